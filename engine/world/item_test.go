package world_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// inWorld runs a test that needs no clients and no time.
func inWorld(t *testing.T, fn func(*testing.T, *rig.Shard, *world.World)) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) { s.With(func(w *world.World) { fn(t, s, w) }) })
}

func TestNewItemRefusesWhatCannotBe(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		here := rig.Ground(w, 0, 0)
		_, err := w.NewItem("glod", 1, here)
		require.ErrorIs(t, err, world.ErrUnknownKind)
		require.ErrorContains(t, err, `did you mean "gold"`)
		for kind, amount := range map[string]int{"gold": world.MaxAmount + 1, "ore": 0, "sword": 2} {
			_, err = w.NewItem(kind, amount, here)
			require.ErrorIs(t, err, world.ErrBadAmount)
		}
		anvil := s.Item(w, "ANVIL", 1, here)
		for _, at := range []world.Place{{}, rig.Ground(w, 9000, 0), world.Inside(anvil), world.Inside(nil), world.WornBy(s.Person(w, 0, 0))} {
			_, err = w.NewItem("gold", 1, at)
			require.ErrorIs(t, err, world.ErrBadPlace, at)
		}
		require.Equal(t, 2, w.Counts().Items)
	})
}

func TestAnItemDiffersFromItsKindOnlyWhereItIsSet(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		a, b := s.Item(w, "gold", 1, rig.Ground(w, 0, 0)), s.Item(w, "gold", 1, rig.Ground(w, 0, 0))
		for _, toggle := range []func(on bool){
			func(on bool) { a.SetHue(map[bool]uo.Hue{true: 33}[on]) },
			func(on bool) { a.SetName(map[bool]string{true: "fool's gold"}[on]) },
			func(on bool) { a.SetGraphic(map[bool]uo.Graphic{true: 7, false: 0x0EED}[on]) },
			func(on bool) { a.SetMovable(!on) },
			a.SetHidden,
		} {
			toggle(true)
			require.False(t, a.StacksWith(b))
			toggle(false)
			require.True(t, a.StacksWith(b))
		}
		require.Equal(t, "gold", a.Name())
	})
}

func TestLimitsCountEverythingInside(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		pouch := s.Item(w, "pouch", 1, rig.Ground(w, 0, 0)) // 3 items, 20 stones
		bag := s.Item(w, "bag", 1, world.Inside(pouch))
		ore := s.Item(w, "ore", 9, world.Inside(bag))
		require.Equal(t, 21.0, pouch.Weight())

		_, err := w.NewItem("gold", 1, world.Inside(bag))
		require.ErrorIs(t, err, world.ErrTooHeavy)
		require.NoError(t, ore.MoveTo(world.Inside(pouch)), "a move within a full container adds nothing to it")
		require.NoError(t, ore.SetAmount(1))
		s.Item(w, "gold", 50, world.Inside(bag))
		_, err = w.NewItem("gold", 1, world.Inside(bag))
		require.ErrorIs(t, err, world.ErrFull)

		s.Item(w, "anvil", 1, world.Inside(bag).Overfill())
		require.Equal(t, 4, pouch.Count())
		require.Equal(t, 206.0, pouch.Weight())
		require.Len(t, slices.Collect(pouch.AllContents()), 4)
		require.Equal(t, []*world.Item{bag, ore}, slices.Collect(pouch.Contents()))
	})
}

func TestContainersCannotHoldThemselvesOrNestWithoutEnd(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		outer := s.Item(w, "bag", 1, rig.Ground(w, 0, 0))
		inner := outer
		for range world.MaxNesting - 1 {
			inner = s.Item(w, "bag", 1, world.Inside(inner))
		}
		require.ErrorIs(t, outer.MoveTo(world.Inside(outer)), world.ErrBadPlace)
		require.ErrorIs(t, outer.MoveTo(world.Inside(inner)), world.ErrBadPlace)
		_, err := w.NewItem("bag", 1, world.Inside(inner))
		require.ErrorIs(t, err, world.ErrBadPlace)
		require.ErrorIs(t, outer.MoveTo(world.Inside(s.Item(w, "bag", 1, rig.Ground(w, 0, 0)))), world.ErrBadPlace)
		require.Equal(t, rig.Start, s.Item(w, "gold", 1, world.Inside(inner)).Position())
	})
}

func TestALayerHoldsOneItem(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		sword := s.Item(w, "sword", 1, world.WornBy(m))
		for _, kind := range []string{"sword", "bow", "pack"} {
			_, err := w.NewItem(kind, 1, world.WornBy(m).Overfill())
			require.ErrorIs(t, err, world.ErrLayerTaken, kind)
		}
		require.NoError(t, sword.MoveTo(world.CarriedBy(m)))
		s.Item(w, "bow", 1, world.WornBy(m))
		require.ErrorIs(t, sword.MoveTo(world.WornBy(m)), world.ErrLayerTaken)

		s.Item(w, "ore", 1000, world.Inside(s.Item(w, "bank", 1, world.WornBy(m))))
		require.Equal(t, 15.0, m.Weight(), "the pack, the sword and the bow")
		require.Equal(t, m.Feet(), s.Item(w, "ore", 1000, world.CarriedBy(m)).Place(), "too heavy for the pack")
	})
}

func TestACloneSharesNothingWithItsOriginal(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		bag := s.Item(w, "bag", 1, rig.Ground(w, 0, 0))
		bag.SetName("a gift")
		original := world.PartOf[*rig.Candle](s.Item(w, "candle", 3, world.Inside(bag)))
		original.SetMarks([]string{"a", "b"})
		original.StartBurn(time.Minute)

		twin, err := bag.Clone(world.Inside(bag))
		require.NoError(t, err)
		require.Equal(t, "a gift", twin.Name())
		copied := world.PartOf[*rig.Candle](slices.Collect(twin.Contents())[0])
		require.Equal(t, []string{"a", "b"}, copied.Marks())
		require.True(t, copied.Burn().Running())

		copied.SetMarksAt(0, "changed")
		copied.StopBurn()
		require.NoError(t, copied.Item().SetAmount(1))
		twin.SetName("another")
		require.Equal(t, []string{"a", "b"}, original.Marks())
		require.True(t, original.Burn().Running())
		require.Equal(t, 3, original.Item().Amount())
		require.Equal(t, "a gift", bag.Name())

		_, err = bag.Clone(world.Inside(s.Item(w, "pouch", 1, rig.Ground(w, 0, 0))))
		require.ErrorIs(t, err, world.ErrFull, "the contents count")
	})
}

func TestADeletedItemIsHarmless(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		bag := s.Item(w, "bag", 1, world.CarriedBy(m))
		gold := s.Item(w, "gold", 5, world.Inside(bag))
		ref := world.RefTo(gold)
		bag.Delete()
		bag.Delete()
		require.True(t, gold.Deleted())
		require.Nil(t, ref.Get())
		require.Nil(t, w.Object(gold.Serial()))
		require.Equal(t, world.Place{}, gold.Place())
		require.Equal(t, 3.0, m.Weight())

		gold.SetHue(5)
		require.Zero(t, gold.Hue())
		require.ErrorIs(t, gold.SetAmount(2), world.ErrGone)
		require.ErrorIs(t, gold.MoveTo(m.Feet()), world.ErrGone)
		require.ErrorIs(t, m.Lift(gold, 1), world.ErrGone)
		require.ErrorIs(t, m.Use(gold), world.ErrGone)
		require.ErrorIs(t, m.Backpack().MoveTo(world.Inside(bag)), world.ErrGone)
		require.False(t, world.After(gold, time.Second, t.FailNow).Running())
	})
}

func TestDeletedHooksMayDoAnything(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		outer := s.Item(w, "bag", 1, rig.Ground(w, 0, 0))
		inner := s.Item(w, "bag", 1, world.Inside(outer))
		spilt, lost := s.Item(w, "gold", 1, world.Inside(inner)), s.Item(w, "ore", 1, world.Inside(inner))
		world.On(w, func(e *world.Deleted) {
			if e.Entity == inner {
				require.NoError(t, spilt.MoveTo(rig.Ground(w, 1, 0)))
				require.ErrorIs(t, spilt.MoveTo(world.Inside(inner)), world.ErrGone)
				outer.Delete()
			}
		})
		inner.Delete()
		require.True(t, outer.Deleted() && lost.Deleted())
		require.Equal(t, []*world.Item{spilt}, slices.Collect(w.Items()))
	})
}

func TestItemsOnTheGroundDecay(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		var litter, late, fixed, freed, packed, spared *world.Item
		var timers int
		s.With(func(w *world.World) {
			timers = w.Counts().Timers
			here := rig.Ground(w, 0, 0)
			litter, late, spared = s.Item(w, "bag", 1, here), s.Item(w, "gold", 1, here), s.Item(w, "ore", 1, here)
			fixed, freed = s.Item(w, "anvil", 1, here), s.Item(w, "anvil", 1, here)
			packed = s.Item(w, "gold", 1, world.CarriedBy(s.Person(w, 0, 0)))
			freed.SetMovable(true)
			require.Equal(t, timers+1, w.Counts().Timers, "one for the sector, none for each item")
			world.On(w, func(e *world.Decay) {
				if e.Item == spared {
					e.Deny("")
				}
			})
		})
		time.Sleep(30 * time.Minute)
		s.With(func(w *world.World) { require.NoError(t, late.MoveTo(rig.Ground(w, 1, 0))) })
		gone := func(want ...bool) {
			t.Helper()
			s.With(func(*world.World) {
				require.Equal(t, want, []bool{litter.Deleted(), freed.Deleted(), late.Deleted(), fixed.Deleted() || packed.Deleted() || spared.Deleted()})
			})
		}
		time.Sleep(30*time.Minute - time.Millisecond)
		gone(false, false, false, false)
		time.Sleep(2 * time.Second)
		gone(true, true, false, false)
		time.Sleep(30 * time.Minute)
		gone(true, true, true, false)
		s.With(func(w *world.World) {
			spared.Delete()
			require.Equal(t, timers, w.Counts().Timers)
		})
	})
}
