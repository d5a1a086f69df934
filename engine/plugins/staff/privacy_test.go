package staff_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// finds reports whether a member of staff can reach an item by its ID, and checks that all commands agree.
func finds(t *testing.T, p *shardtest.Player, it *world.Item) bool {
	id := it.ID().String()
	found := say(p, "[where "+id) != say(p, "[where 0x4FFFFFFF")
	require.Equal(t, found, say(p, "[on "+id+" get name") != say(p, "[on 0x4FFFFFFF get name"))
	p.Say("[props " + id)
	require.Equal(t, found, len(p.Gumps()) > 0)
	if found {
		p.CloseGump()
	} else {
		require.Contains(t, say(p, "[go "+id), "is no place")
		require.NotContains(t, aimAt(p, it, "[get name"), "Name =")
	}
	return found
}

func TestAnIDOpensNoContainer(t *testing.T) {
	s := boot(t)
	helper, gm, anna := join(s, "Carl", world.AccessCounselor), join(s, "Gwen", world.AccessGameMaster), s.Join("Anna")
	inside := func(kind string, at world.Place) *world.Item { _, lamp := filled(s, kind, at); return lamp }
	held := s.NewItem(lampKind, 1, anna.Near(1, 0))
	anna.Send(&packet.Lift{Serial: held.Serial(), Amount: 1})
	require.Same(t, held, anna.Mobile.Held())
	peers := inside("box.pack", world.WornBy(join(s, "Greg", world.AccessGameMaster).Mobile))
	for name, c := range map[string]struct {
		it         *world.Item
		helper, gm bool
	}{
		"a player's pack":     {inside("box.pack", world.WornBy(anna.Mobile)), false, true},
		"a bank box":          {inside("box.bank", world.WornBy(anna.Mobile)), false, true},
		"a cursor":            {held, false, true},
		"a distant chest":     {inside("box.pack", anna.Near(40, 0)), false, true},
		"a game master's":     {peers, false, false},
		"a chest in reach":    {inside("box.pack", helper.Near(1, 0)), true, true},
		"the counselor's own": {inside("box.bank", world.WornBy(helper.Mobile)), true, true},
	} {
		require.Equal(t, c.helper, finds(t, helper, c.it), name)
		require.Equal(t, c.gm, finds(t, gm, c.it), name)
	}
	s.World().Account("Greg").SetAccess(world.AccessOwner)
	require.Contains(t, s.Command("on "+peers.ID().String()+" get name"), "lantern")
}
