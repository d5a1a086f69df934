package disguise_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/disguise"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
)

func TestTwoGuisesThroughADeathARestartAndTheRemovalOfThePlugin(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), disguise.Plugin())
	anna := s.Join("Anna")
	own := anna.Mobile.Looks()
	stranger := own
	stranger.Name, stranger.Hair, stranger.Beard = "a stranger", world.Hair{Graphic: 0x2044, Hue: 0x455}, world.Hair{}
	both := stranger
	both.Body = 0x11
	// seenAs checks what a newcomer's client is told, too.
	seenAs := func(want world.Looks) {
		t.Helper()
		require.Equal(t, want, anna.Mobile.Looks())
		require.Equal(t, []any{"Anna", own.Body}, []any{anna.Mobile.Name(), anna.Mobile.Body()})
		bruno := s.Join("Bruno")
		bruno.See(func(p *client.Picture) {
			require.True(t, slices.ContainsFunc(p.Mobiles(), func(m client.Mobile) bool { return m.Serial == anna.Mobile.Serial() && m.Body == want.Body }))
		})
		require.Contains(t, bruno.Tooltip(anna.Mobile), want.Name)
		bruno.Quit()
	}

	anna.Use(anna.Give("disguise.kit", 1))
	s.Advance(5 * time.Second)
	seenAs(stranger)
	anna.Equip(anna.Give("disguise.mask", 1))
	seenAs(both)
	s.Restart()
	anna = s.Join("Anna")
	seenAs(both)

	var corpse *world.Item
	world.On(s.World(), func(e *combat.Died) { corpse = e.Corpse })
	combat.Kill(anna.Mobile)
	require.Equal(t, "the corpse of a stranger", corpse.Name())
	s.Restart()
	anna = s.Join("Anna")
	anna.Send(&packet.WarMode{On: true})
	ghost := stranger
	ghost.Body = 0x192
	seenAs(ghost)
	require.NoError(t, combat.Resurrect(anna.Mobile))
	seenAs(stranger) // the mask is on the corpse
	anna.Equip(anna.Give("disguise.mask", 1))
	seenAs(both)

	s.Stop()
	s.Start(standard.Plugin())
	anna = s.Join("Anna")
	seenAs(stranger) // the mask does nothing without its plugin, and the kit's guise runs out
	s.Advance(2 * time.Hour)
	seenAs(own)
}
