package guilds_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func write(p player, to uo.SpeechType, text string, keywords ...uo.Keyword) {
	p.Send(&packet.Say{Type: to, Text: text, Keywords: keywords})
}

// jaedan/Outlands#31: alliance chat did not work.
func TestChatReachesItsGroupAndNoBystander(t *testing.T) {
	s := newTown(t)
	s.bruno.Teleport(s.bruno.Near(500, 0))
	journals := func() [4]string {
		return [4]string{s.anna.Journal(), s.bruno.Journal(), s.cleo.Journal(), s.dirk.Journal()}
	}
	write(s.anna, uo.SpeechAlliance, "hail")
	write(s.dirk, uo.SpeechGuild, "hail")
	require.Equal(t, [4]string{"Your guild has no allies.", "", "", "You are not in a guild."}, journals())

	s.knights.SetStance(s.orcs, guilds.Alliance)
	s.forget()
	write(s.anna, uo.SpeechGuild, "hail")
	require.Equal(t, [4]string{"hail", "hail", "", ""}, journals())
	write(s.anna, uo.SpeechAlliance, "hail")
	require.Equal(t, [4]string{"hail", "hail", "hail", ""}, journals())
	lines := shardtest.Received[*packet.Message](s.cleo)
	require.Equal(t, "Anna", lines[len(lines)-1].Name)
	require.Equal(t, uo.SpeechAlliance, lines[len(lines)-1].Type)
}

func TestChatIsNoOrder(t *testing.T) {
	s := newTown(t)
	const line = "bank, guards, I must consider my sins, I resign from my guild"
	s.NewMobile("townsfolk.banker", s.bruno.Near(1, 0))
	write(s.bruno, uo.SpeechGuild, line, 0x02, 0x07, 0x2A, 0x32)
	require.Equal(t, line, s.bruno.Journal())
	require.Equal(t, s.knights, guilds.Of(s.bruno.Mobile))
}

func TestHooksAndSquelchesApplyToChat(t *testing.T) {
	s := newTown(t)
	world.On(s.World(), func(e *world.Speak) { e.Text += "," })
	world.On(s.World(), func(e *world.Chat) {
		e.Text += " says one of the " + e.Name
		if e.By == s.anna.Mobile {
			e.Deny("Not from jail.")
		}
	})
	write(s.anna, uo.SpeechGuild, "Help")
	write(s.bruno, uo.SpeechGuild, "No")
	require.Equal(t, "Not from jail.\nNo, says one of the Knights", s.anna.Journal())
	s.Command("on Bruno squelch")
	write(s.bruno, uo.SpeechGuild, "No")
	require.Empty(t, s.anna.Journal())
}

func TestTheMapShowsMembersToThoseAboveRecruits(t *testing.T) {
	s := newTown(t)
	require.NoError(t, s.knights.Add(s.dirk.Mobile, guilds.Recruit))
	require.NoError(t, s.knights.Add(s.sleeper(0), guilds.Member))
	s.crash()
	require.Len(t, shardtest.Received[*packet.PositionsSupported](s.anna), 1)
	s.dirk.Mobile.SetHidden(true)
	s.bruno.Teleport(s.bruno.Near(500, 0))
	ask := func(p player) []*packet.GuildPositions {
		p.Send(&packet.GuildPositionsRequest{WithPositions: true})
		return shardtest.Received[*packet.GuildPositions](p)
	}
	at := s.bruno.Mobile.Position()
	want := []packet.Position{{Serial: s.bruno.Mobile.Serial(), X: at.X, Y: at.Y, PercentHits: 100}}
	require.Equal(t, want, ask(s.anna)[0].Members)
	require.Empty(t, ask(s.anna))
	require.Empty(t, ask(s.dirk))
	s.Advance(time.Second)
	require.Len(t, ask(s.anna), 1)
}
