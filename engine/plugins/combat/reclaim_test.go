package combat_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// fallAndRise kills a character and resurrects it, and returns its corpse.
func fallAndRise(t *testing.T, m *world.Mobile) (corpse *world.Item) {
	world.On(m.World(), func(e *combat.Died) { corpse = e.Corpse })
	combat.Kill(m)
	require.NoError(t, combat.Resurrect(m))
	return corpse
}

func TestOpeningOnesOwnCorpsePutsEverythingBack(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	m := anna.Mobile
	goods.Wear(m, "clothing.robe")
	goods.Wear(m, "clothing.cloak")
	s.NewItem("food.apple", 3, world.Inside(s.NewItem("container.bag", 1, world.InsideAt(m.Backpack(), 77, 99))))
	places := func(m *world.Mobile) map[world.ID]string {
		all := map[world.ID]string{}
		for it := range m.World().Items() {
			if it.Carrier() == m {
				all[it.ID()] = it.Place().String()
			}
		}
		return all
	}
	before := places(m)
	corpse := fallAndRise(t, m)
	s.Restart()

	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	corpse = s.Item(corpse)
	bruno.Use(corpse)
	require.Equal(t, 5, corpse.Count(), "the robe, the cloak, the gold, the bag and the apples")
	anna.Use(corpse)
	require.Equal(t, before, places(anna.Mobile))
	require.Contains(t, anna.Journal(), "You quickly gather all of your belongings.")
}

// ServUO#4909: what others dropped in a corpse was taken along, so they could plant things on a player.
func TestWhatWasPutInACorpseLaterStaysThere(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	corpse := fallAndRise(t, anna.Mobile)
	planted := s.NewItem("container.crate", 1, world.Inside(corpse))
	anna.Use(corpse)
	require.Equal(t, 1, corpse.Count())
	require.True(t, planted.Within(corpse))
}

func TestWhatDoesNotFitStaysOnTheCorpseForAnotherTry(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	m := anna.Mobile
	m.SetStat(uo.Str, 100)
	for range 30 {
		anna.Give("weapon.dagger", 1)
	}
	plate := goods.Wear(m, "armour.plate_chest")
	corpse := fallAndRise(t, m)
	m.SetStat(uo.Str, 10)
	filler := s.NewItem("container.bag", 1, world.Inside(m.Backpack()))
	for m.Backpack().Count() < m.Backpack().Kind().Container.MaxItems {
		s.NewItem("gem.ruby", 1, world.Inside(filler))
	}
	anna.Use(corpse)
	require.Contains(t, anna.Journal(), "The rest is still on the corpse.")
	require.NotZero(t, corpse.Count())
	require.Nil(t, m.Held())

	filler.Delete()
	anna.Use(corpse)
	require.Zero(t, corpse.Count())
	require.Nil(t, m.Worn(uo.LayerInnerTorso), "she is too weak for it now")
	require.True(t, plate.Within(m.Backpack()))
}
