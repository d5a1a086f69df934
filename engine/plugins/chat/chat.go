// Package chat has the client's own chat: channels that players make, join and talk in, wherever they are.
//
// The shard's own channels come from the settings, and a player's lasts while anyone is
// in it. Each line, and the name of each new channel, passes [world.Chat].
//
// Its section of the settings is [chat].
package chat

import (
	"fmt"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "chat"

type settings struct {
	Channels       []string      `help:"The channels that are always there."`
	PlayerChannels int           `help:"The most channels that players can have made." min:"0" max:"500"`
	AutoJoin       bool          `help:"Lets ClassicUO join the channel General by itself at each login."`
	Pause          time.Duration `help:"The time between a player's lines and joins, after a few at once." min:"0s" max:"1h"`
}

type state struct {
	settings
	channels []*channel // the shard's own first
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	st := &state{settings: settings{Channels: []string{"General", "Help", "Trade"}, PlayerChannels: 50, Pause: 2 * time.Second}}
	engine.HandlePacket(s, packet.ID{Code: 0xB5}, st.open)
	engine.HandlePacket(s, packet.ID{Code: 0xB3}, func(c *world.Client, p *packet.ChatAction) { c.Mobile().Explain(st.obey(c.Mobile(), p)) })
	world.On(s.World(), func(e *world.Disconnected) { st.close(e.Mobile) })
	if err := engine.LoadSettings(s, &st.settings); err != nil {
		return err
	}
	for _, name := range st.Channels {
		if !validName(name) || st.find(name) != nil {
			return fmt.Errorf("chat.channels: %q is there twice, or is no name of 1 to %d characters without quotes and brackets", name, longestName)
		}
		st.channels = append(st.channels, &channel{name: name, lasting: true})
	}
	return nil
}

// A user is the memo of a player who has had the chat open.
type user struct {
	open      bool
	greeting  bool // the chat has just been opened, which ClassicUO answers by itself
	classicUO bool
	in        *channel
	rested    world.Time // when all that the player has done is paid for by pauses
}

// A habit is on a character who has joined a channel and not left it, for the next login.
//
//uokit:saved chat.habit v1
type habit struct {
	world.MobilePart
	channel string
}

// open tells no one else, and says nothing, since ClassicUO asks at each login.
func (st *state) open(c *world.Client, _ *packet.OpenChat) {
	m := c.Mobile()
	u := world.EnsureMemo[user](m)
	if u.open {
		return
	}
	u.open, u.greeting = true, true
	c.Send(news(packet.ChatOpened, m.Name(), ""))
	for _, ch := range st.channels {
		c.Send(ch.added())
	}
	if h := world.PartOf[*habit](m); h != nil {
		if ch := st.find(h.channel); ch != nil && ch.password == "" {
			st.enter(m, ch)
		}
	}
}

func (st *state) close(m *world.Mobile) {
	if u := world.MemoOf[user](m); u != nil {
		st.exit(m)
		*u = user{rested: u.rested}
	}
}

// ownJoin is the text with which ClassicUO joins a channel by itself.
const ownJoin = `"General`

func (st *state) obey(m *world.Mobile, p *packet.ChatAction) error {
	u := world.EnsureMemo[user](m)
	automatic := u.greeting && p.Verb == packet.ChatJoin && p.Text == ownJoin
	u.open, u.greeting, u.classicUO = true, false, u.classicUO || automatic
	switch {
	case automatic && (!st.AutoJoin || u.in != nil || st.find(ownJoin[1:]) == nil):
		correct(m)
		return nil
	case p.Verb == packet.ChatClose:
		st.close(m)
		return nil
	case p.Verb == packet.ChatLeave:
		return st.leave(m)
	case !st.pace(m):
		return world.Denied("You are chatting too fast.")
	case p.Verb == packet.ChatSay:
		return say(m, p.Text)
	case p.Verb == packet.ChatJoin:
		name, password, _ := strings.Cut(strings.TrimPrefix(p.Text, `"`), `"`)
		return st.join(m, name, strings.TrimSpace(password))
	case p.Verb == packet.ChatCreate:
		name, password, _ := strings.Cut(p.Text, "{")
		return st.create(m, name, strings.TrimSpace(strings.TrimSuffix(password, "}")))
	}
	return world.Denied("The chat has no such command.")
}

// pace reports whether a player may do one more thing now, and counts it if so.
func (st *state) pace(m *world.Mobile) bool {
	const burst = 5
	u, now := world.EnsureMemo[user](m), m.World().Now()
	rested := max(u.rested, now).Add(st.Pause)
	if rested.Sub(now) > burst*st.Pause {
		return false
	}
	u.rested = rested
	return true
}

func news(topic packet.ChatTopic, name, text string) *packet.ChatNews {
	return &packet.ChatNews{Topic: topic, Language: "ENU", Name: name, Text: text}
}

// correct follows news of a channel, since ClassicUO shows the last that was added as the player's own.
func correct(m *world.Mobile) {
	switch u := world.EnsureMemo[user](m); {
	case !u.classicUO:
	case u.in != nil:
		m.Client().Send(u.in.added())
	default:
		m.Client().Send(news(packet.ChatAdded, "", "0"))
		m.Client().Send(news(packet.ChatRemoved, "", ""))
	}
}
