package guilds

import (
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func hear(e *world.Speak) {
	const sayResign = 0x2A
	switch {
	case e.Type == uo.SpeechGuild, e.Type == uo.SpeechAlliance:
		e.By.Explain(chat(e.By, e.Speech))
	case e.By.Account() != nil && e.Means(sayResign, "I resign from my guild"):
		resign(e.By)
	}
}

func errNoGuild() error { return world.Denied("You are not in a guild.") }

// chat shows the writer's true name, as the list of members does.
func chat(by *world.Mobile, s world.Speech) error {
	g := Of(by)
	if g == nil {
		return errNoGuild()
	}
	group, audience := world.GuildChat, []*Guild{g}
	if s.Type == uo.SpeechAlliance {
		group, audience = world.AllianceChat, append(audience, g.others(Alliance)...)
		if len(audience) == 1 {
			return world.Denied("Your guild has no allies.")
		}
	}
	text, err := by.Chat(world.Chat{Group: group, Name: g.name, Text: s.Text})
	if err != nil {
		return err
	}
	voice := packet.Voice{Serial: uo.NoSerial, Body: packet.SystemBody, Type: s.Type, Hue: s.Hue, Font: packet.DefaultFont, Name: by.Name()}
	line := &packet.Message{Voice: voice, Language: "ENU", Text: text}
	for _, to := range audience {
		for _, mb := range to.members {
			mb.Mobile().Client().Send(line)
		}
	}
	return nil
}

func (mb *member) OnConnected(e *world.Connected) {
	e.Mobile.Client().Send(&packet.PositionsSupported{})
}

// locate answers ClassicUO's world map, which asks four times a second, once a second.
func locate(c *world.Client, _ *packet.GuildPositionsRequest) {
	by := c.Mobile()
	own, now := memberOf(by), by.World().Now()
	if own == nil || own.rank < Member || now < own.located {
		return
	}
	own.located = now.Add(time.Second)
	list := packet.GuildPositions{WithPositions: true}
	for _, mb := range own.guild.members {
		if m := mb.Mobile(); m != by && m.Client() != nil && !m.Hidden() {
			list.Members = append(list.Members, packet.Position{
				Serial: m.Serial(), X: m.Position().X, Y: m.Position().Y, Map: int(m.Map().Spec().Facet),
				PercentHits: 100 * m.Vital(uo.Hits) / m.MaxVital(uo.Hits),
			})
		}
	}
	c.Send(&list)
}
