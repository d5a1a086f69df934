package chat

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// longestName bounds a channel's name and its password.
const longestName = 30

type channel struct {
	name, password string
	lasting        bool // it is the shard's own
	members        []*world.Mobile
}

func validName(name string) bool {
	odd := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(`"{}<>`, r) }
	return name != "" && name == strings.TrimSpace(name) && utf8.RuneCountInString(name) <= longestName && !strings.ContainsFunc(name, odd)
}

func (ch *channel) added() *packet.ChatNews {
	if ch.password != "" {
		return news(packet.ChatAdded, ch.name, "1")
	}
	return news(packet.ChatAdded, ch.name, "0")
}

func (st *state) find(name string) *channel {
	for _, ch := range st.channels {
		if strings.EqualFold(ch.name, name) {
			return ch
		}
	}
	return nil
}

// announce tells all who have the chat open of a channel that has come or gone.
func announce(w *world.World, p *packet.ChatNews) {
	for c := range w.Clients() {
		if u := world.MemoOf[user](c.Mobile()); u != nil && u.open {
			c.Send(p)
			if p.Topic == packet.ChatAdded {
				correct(c.Mobile())
			}
		}
	}
}

func (st *state) create(m *world.Mobile, name, password string) error {
	name = words.SingleSpaced(name)
	switch {
	case !validName(name) || utf8.RuneCountInString(password) > longestName:
		return world.Denied(fmt.Sprintf("A channel's name and password have at most %d characters, without quotes or brackets.", longestName))
	case st.find(name) != nil:
		return world.Denied("There is a channel of that name already.")
	case len(st.channels)-len(st.Channels) >= st.PlayerChannels:
		return world.Denied("There can be no more channels.")
	}
	// All players read the name, so one who may not talk cannot make a channel.
	switch allowed, err := m.Chat(world.Chat{Group: world.ChannelChat, Name: name, Text: name}); {
	case err != nil:
		return err
	case allowed != name:
		return world.Denied("A channel cannot have that name.")
	}
	ch := &channel{name: name, password: password}
	st.channels = append(st.channels, ch)
	announce(m.World(), ch.added())
	st.enter(m, ch)
	return nil
}

func (st *state) join(m *world.Mobile, name, password string) error {
	switch ch := st.find(name); {
	case ch == nil:
		return world.Denied("There is no channel of that name.")
	case ch == world.EnsureMemo[user](m).in:
		return world.Denied("You are in that channel already.")
	case password == "" && ch.password != "": // ClassicUO's window has no field for one
		m.Client().Prompt("Type the channel's password.", func(typed string, err error) {
			if typed = strings.TrimSpace(typed); err == nil && typed != "" {
				m.Explain(st.join(m, name, typed))
			}
		})
	case ch.password != "" && password != ch.password:
		return world.Denied("That is not the channel's password.")
	default:
		st.enter(m, ch)
	}
	return nil
}

func (st *state) enter(m *world.Mobile, ch *channel) {
	st.exit(m)
	world.EnsureMemo[user](m).in, ch.members = ch, append(ch.members, m)
	m.Client().Send(news(packet.ChatJoined, ch.name, ""))
	if h, err := world.EnsurePart[*habit](m); err == nil {
		h.setChannel(ch.name)
	}
}

// exit takes a player out of their channel, if they are in one. A player's channel ends with its last member.
func (st *state) exit(m *world.Mobile) {
	u := world.EnsureMemo[user](m)
	ch := u.in
	if ch == nil {
		return
	}
	u.in, ch.members = nil, slices.DeleteFunc(ch.members, func(other *world.Mobile) bool { return other == m })
	if len(ch.members) == 0 && !ch.lasting {
		st.channels = slices.DeleteFunc(st.channels, func(other *channel) bool { return other == ch })
		announce(m.World(), news(packet.ChatRemoved, ch.name, ""))
	}
}

func channelOf(m *world.Mobile) (*channel, error) {
	if ch := world.EnsureMemo[user](m).in; ch != nil {
		return ch, nil
	}
	return nil, world.Denied("You are in no channel. The Chat button lists them.")
}

func (st *state) leave(m *world.Mobile) error {
	ch, err := channelOf(m)
	if err != nil {
		return err
	}
	st.exit(m)
	if h := world.PartOf[*habit](m); h != nil {
		world.Detach(h)
	}
	m.Client().Send(news(packet.ChatLeft, ch.name, ""))
	correct(m)
	return nil
}

// A client drops what is between braces.
var unbraced = strings.NewReplacer("{", "(", "}", ")")

// say shows the writer's true name, so that a disguise is no cover for abuse.
func say(m *world.Mobile, text string) error {
	ch, err := channelOf(m)
	if err != nil {
		return err
	}
	if text, err = m.Chat(world.Chat{Group: world.ChannelChat, Name: ch.name, Text: text}); err != nil {
		return err
	}
	const plainColour = "0"
	line := news(packet.ChatLine, plainColour+m.Name(), unbraced.Replace(text))
	for _, to := range ch.members {
		to.Client().Send(line)
	}
	return nil
}
