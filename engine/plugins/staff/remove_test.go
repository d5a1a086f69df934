package staff_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

// filled makes a container with a bag in it, and a lamp in that.
func filled(s *shardtest.Shard, kind string, at world.Place) (box, lamp *world.Item) {
	box = s.NewItem(kind, 1, at)
	return box, s.NewItem(lampKind, 1, world.Inside(s.NewItem("box.pack", 1, world.Inside(box))))
}

func TestRemoveSaysWhatWouldBeLostAndAsksFirst(t *testing.T) {
	s := boot(t)
	anna := s.Join("Anna")
	cat := s.NewMobile("animal.cat", anna.Near(1, 1))
	chest, _ := filled(s, "box.pack", anna.Near(1, 0))
	bank, _ := filled(s, "box.bank", world.WornBy(anna.Mobile))
	filled(s, "box.pack", world.WornBy(cat))
	require.Contains(t, s.Command("deleteaccount Anna"), "its characters: Anna with 3 items.")
	for o, question := range map[world.Object]string{
		chest: `delete backpack \(\w+\) and the 2 items in it`,
		bank:  `delete Anna's bank box \(\w+\) and the 2 items in it`,
		cat:   `delete a tabby \(\w+\) and the 2 items in its backpack`,
		s.NewItem("box.bank", 1, world.WornBy(s.Join("Bert").Mobile)): `delete Bert's bank box \(\w+\) and the 0 items`,
	} {
		id := o.ID().String()
		require.Regexp(t, question, s.Command("remove "+id))
		require.Regexp(t, question, s.Command("on "+id+" delete"))
		require.False(t, o.Deleted())
		require.Contains(t, s.Command("remove "+id+" confirm"), "Removed")
		require.True(t, o.Deleted())
	}
	require.Contains(t, s.Command("remove "+s.NewItem("box.pack", 1, anna.Near(1, 0)).ID().String()), "Removed")
}

func TestRemoveComparesRanksAgainAfterItsQuestion(t *testing.T) {
	s := boot(t)
	gm, anna := join(s, "Gwen", world.AccessGameMaster), s.Join("Anna")
	bank, _ := filled(s, "box.bank", world.WornBy(anna.Mobile))
	for _, rank := range []world.Access{world.AccessGameMaster, world.AccessPlayer} {
		gm.Say("[remove " + bank.ID().String())
		anna.Mobile.Account().SetAccess(rank)
		gm.Press("Okay")
		require.Equal(t, rank == world.AccessPlayer, bank.Deleted())
		anna.Mobile.Account().SetAccess(world.AccessPlayer)
	}
}

func TestACharacterKeepsItsPack(t *testing.T) {
	s := boot(t)
	gm, anna := join(s, "Gwen", world.AccessGameMaster), s.Join("Anna").Mobile
	pack, lamp := filled(s, "box.pack", world.WornBy(anna))
	for _, box := range []*world.Item{pack, s.NewItem("box.bank", 1, world.WornBy(anna))} {
		for _, command := range []string{"bring", "set x 5", "set map Trammel"} {
			require.Contains(t, say(gm, "[on "+box.ID().String()+" "+command), "keeps its backpack and its bank box", command)
		}
	}
	require.Contains(t, s.Command("remove "+pack.ID().String()), "the 2 items in Anna's backpack")
	require.Contains(t, s.Command("on "+pack.ID().String()+" remove confirm"), "Emptied")
	require.True(t, lamp.Deleted())
	require.Contains(t, s.Command("remove "+pack.ID().String()), "keeps its backpack")
	s.Command("global remove where items confirm")
	require.Same(t, pack, anna.Backpack())
}
