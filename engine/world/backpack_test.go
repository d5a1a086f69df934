package world_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// pockets has a backpack and a bank box of three items each. The bank box is always open.
func pockets() engine.Plugin {
	return engine.Plugin{Name: "pockets", Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "pack", Name: "backpack", Graphic: 0xE75, Layer: uo.LayerBackpack, Container: &world.Container{MaxItems: 3, MaxWeight: 10}},
			world.ItemKind{
				ID: "vault", Name: "bank box", Graphic: 0xE7C, Layer: uo.LayerBank, Container: &world.Container{MaxItems: 3},
				Hooks: []world.Hook{world.Handle(func(e *world.Rummage) { e.Allowed = !e.By.WarMode() })},
			},
			world.ItemKind{ID: "bag", Name: "bag", Graphic: 0xE76, Container: &world.Container{MaxItems: 100}},
			world.ItemKind{ID: "ring", Name: "ring", Graphic: 0x108A},
			world.ItemKind{ID: "ore", Name: "ore", Graphic: 0x19B9, Weight: 1, Stackable: true},
		)
		s.Mobile(world.MobileKind{ID: "mule", Body: 0x123})
		return nil
	}}
}

func withPockets(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.New(t, pockets())
	anna := s.Join("Anna")
	s.NewItem("pack", 1, world.WornBy(anna.Mobile))
	return s, anna
}

func TestWhatIsGivenGoesToThePackThenToTheBankAndIsThenRefused(t *testing.T) {
	s, anna := withPockets(t)
	m := anna.Mobile
	for range 6 {
		anna.Give("ring", 1)
	}
	require.Equal(t, []int{3, 3}, []int{m.Backpack().Count(), m.Bank().Count()})
	require.Equal(t, 1, strings.Count(anna.Journal(), "(ring) has gone to your bank box"))

	loose := s.NewItem("ring", 1, anna.Near(1, 0))
	err := loose.MoveTo(world.CarriedBy(m))
	require.ErrorIs(t, err, world.ErrNoRoom)
	require.ErrorIs(t, err, world.ErrFull)
	require.Equal(t, anna.Near(1, 0), loose.Place())
	m.Explain(err)
	require.Contains(t, anna.Journal(), "no room in your backpack or your bank box")

	mule := s.NewMobile("mule", anna.Near(2, 0))
	s.NewItem("pack", 1, world.WornBy(mule))
	require.Equal(t, mule.Feet(), s.NewItem("ore", 11, world.CarriedBy(mule)).Place())
	require.Nil(t, mule.Bank())
}

func TestANoticeWaitsForTheNextLogin(t *testing.T) {
	s, anna := withPockets(t)
	anna.Quit()
	for i := range 30 {
		anna.Mobile.Notify(fmt.Sprint("Line ", i, "."))
		anna.Mobile.Notify(fmt.Sprint("Line ", i, "."))
	}
	s.Restart()
	anna = s.Join("Anna")
	journal := anna.Journal()
	require.Equal(t, 20, strings.Count(journal, "Line "))
	require.Contains(t, journal, "Line 10.\nLine 11.")
	anna.Quit()
	require.NotContains(t, s.Join("Anna").Journal(), "Line ")
}

func TestWhatIsHeldAtTheEndIsPutAwayAndThePlayerIsTold(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*shardtest.Shard, *shardtest.Player)
		want string
	}{
		"disconnect": {func(_ *shardtest.Shard, p *shardtest.Player) { p.Quit() }, "bank box"},
		"restart":    {func(s *shardtest.Shard, _ *shardtest.Player) { s.Restart() }, "bank box"},
		"crash":      {func(s *shardtest.Shard, _ *shardtest.Player) { s.Crash(); s.Start() }, "backpack"},
	} {
		t.Run(name, func(t *testing.T) {
			s, anna := withPockets(t)
			m := anna.Mobile
			ring := s.NewItem("ring", 1, world.Inside(m.Bank()))
			require.NoError(t, m.Lift(ring, 1))
			for range 6 { // which leaves no room anywhere
				anna.Give("ore", 1)
			}
			m.SetWarMode(true) // which shuts the bank box
			c.end(s, anna)
			require.Equal(t, c.want, s.Item(ring).Place().Container().Name())
			require.Contains(t, s.Join("Anna").Journal(), "What you were holding (ring) is in your "+c.want+".")
		})
	}
}

func TestTheDeepestBagsCanBePutAway(t *testing.T) {
	s, anna := withPockets(t)
	outer := s.NewItem("bag", 1, anna.Near(1, 0))
	for in := outer; outer.Count() < world.MaxNesting-1; {
		in = s.NewItem("bag", 1, world.Inside(in))
	}
	require.NoError(t, anna.Mobile.Lift(outer, 1))
	anna.Teleport(anna.Near(30, 0))
	anna.Quit()
	require.Same(t, anna.Mobile.Backpack(), outer.Place().Container())
	require.Equal(t, world.MaxNesting-1, outer.Count())
}

func TestNothingReturnsToAHouseThatIsGone(t *testing.T) {
	s, anna := withPockets(t)
	at, m := anna.Near(1, 0), anna.Mobile
	house, err := at.Map().AddRegion(world.RegionSpec{Areas: []world.Area{{Rectangle: image.Rect(0, 0, 6000, 2000)}}})
	require.NoError(t, err)
	ring := s.NewItem("ring", 1, at)
	require.NoError(t, m.Lift(ring, 1))
	m.Bounce()
	require.Equal(t, at, ring.Place())
	require.NoError(t, m.Lift(ring, 1))
	house.Remove()
	m.Bounce()
	require.True(t, ring.Within(m.Backpack()))
}

func TestNoSequenceOfLiftsOverfillsAPackWithoutBound(t *testing.T) {
	for name, round := range map[string]func(*shardtest.Shard, *shardtest.Player, *world.Item){
		"lift and leave": func(s *shardtest.Shard, p *shardtest.Player, _ *world.Item) {
			_ = p.Mobile.Lift(s.NewItem("ring", 1, p.Near(1, 0)), 1)
			p.Teleport(p.Near(30, 0))
		},
		"split, and move the rest": func(_ *shardtest.Shard, p *shardtest.Player, pile *world.Item) {
			for it := range pile.Place().Container().Contents() {
				if it.Amount() > 1 && p.Mobile.Lift(it, 1) == nil {
					it.SetHue(it.Hue() + 1)
				}
			}
		},
	} {
		for _, from := range []uo.Layer{uo.LayerBackpack, uo.LayerBank} {
			t.Run(fmt.Sprint(name, " ", from), func(t *testing.T) {
				s, anna := withPockets(t)
				m := anna.Mobile
				m.Bank()
				anchor := s.NewItem("ring", 1, world.Inside(m.Worn(from)))
				s.NewItem("ore", 300, world.Inside(m.Worn(from)).Overfill())
				for range 20 {
					round(s, anna, anchor)
					m.Bounce()
				}
				require.LessOrEqual(t, max(m.Backpack().Count(), m.Bank().Count()), 4)
			})
		}
	}
}

func TestAnOverfullPackCanBeEmptied(t *testing.T) {
	s, anna := withPockets(t)
	ore, ring := s.NewItem("ore", 50, world.CarriedBy(anna.Mobile).Overfill()), s.NewItem("ring", 1, anna.Near(1, 0))
	anna.Drop(ring, anna.Mobile)
	require.Contains(t, anna.Journal(), "Your backpack is overfull")
	require.NoError(t, anna.Mobile.Lift(ore, 45))
	require.NoError(t, anna.Mobile.Drop(anna.Near(0, 1)))
	anna.Drop(ring, anna.Mobile)
	require.True(t, ring.Within(anna.Mobile.Backpack()))
}

func TestAContainerCountsTheChangesInIt(t *testing.T) {
	s, anna := withPockets(t)
	outer := s.NewItem("bag", 1, anna.Near(1, 0))
	ore := s.NewItem("ore", 5, world.Inside(s.NewItem("bag", 1, world.Inside(outer))))
	for _, change := range []func(){func() { ore.SetHue(3) }, func() { _ = ore.SetAmount(4) }, ore.Delete} {
		before := outer.Changes()
		outer.SetHue(outer.Hue() + 1)
		require.Equal(t, before, outer.Changes())
		change()
		require.NotEqual(t, before, outer.Changes())
	}
}

func TestWhatAPlayerOffersInATradeWeighsButAVendorsStockDoesNot(t *testing.T) {
	s := shardtest.New(t, rig.Content(), engine.Plugin{Name: "boxes", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "offer", Graphic: 0x1E5E, Layer: uo.LayerVendorSell, Container: &world.Container{}})
		return nil
	}})
	anna := s.Join("Anna")
	for m, added := range map[*world.Mobile]float64{anna.Mobile: 10, s.NewMobile("person", anna.Near(1, 0)): 0} {
		before := m.Weight()
		for _, box := range []string{"offer", "bank"} {
			s.NewItem("ore", 5, world.Inside(s.NewItem(box, 1, world.WornBy(m))))
		}
		require.InDelta(t, before+added, m.Weight(), 0)
	}
}
