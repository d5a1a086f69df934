package world

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A ChatGroup is a sort of group that has a chat. A plugin may use a word of its own.
type ChatGroup string

// The groups of the stock plugins.
const (
	PartyChat    ChatGroup = "party"
	GuildChat    ChatGroup = "guild"
	AllianceChat ChatGroup = "alliance"
	ChannelChat  ChatGroup = "channel"
)

// Chat comes before each line that a player writes to a group, which no bystander hears. It
// goes to the writer. A hook may change the Text.
//
// A line for a guild or an alliance has first been a [Speak] with a Range below 0. So a log
// of all that is said takes each Chat, and each Speak whose Range is 0 or more.
type Chat struct {
	Veto
	By    *Mobile
	Group ChatGroup
	Name  string  // of the guild or the channel
	To    *Mobile // nil for the whole group
	Text  string
}

// ChatHook is a part that answers [Chat].
type ChatHook interface{ OnChat(*Chat) }

// Chat asks the hooks about a line of the mobile's, and returns the text for the caller to
// deliver. It fails with a [*DeniedError], also for a line that is blank or longer than speech.
func (m *Mobile) Chat(e Chat) (text string, err error) {
	e.By, e.Text = m, strings.TrimSpace(e.Text)
	switch {
	case e.Text == "":
		return "", Denied("")
	case utf8.RuneCountInString(e.Text) > longestSpeech:
		return "", Denied(fmt.Sprintf("That is longer than %d characters.", longestSpeech))
	}
	e = EmitTo(m, e, ChatHook.OnChat)
	return e.Text, e.Err()
}
