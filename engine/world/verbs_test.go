package world_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestLiftChecksReach(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m, other := s.Person(w, 0, 0), s.Person(w, 1, 0)
		hidden := s.Item(w, "bag", 1, m.Feet())
		hidden.SetHidden(true)
		carried := s.Item(w, "bag", 1, other.Feet())
		inCarried := s.Item(w, "gold", 1, world.Inside(carried))
		require.NoError(t, other.Lift(carried, 1))
		for it, want := range map[*world.Item]error{
			s.Item(w, "gold", 1, rig.Ground(w, 3, 0)):                                    world.ErrTooFar,
			s.Item(w, "gold", 1, world.Inside(s.Item(w, "bag", 1, rig.Ground(w, 0, 3)))): world.ErrTooFar,
			s.Item(w, "gold", 1, rig.Ground(w, 19, 0)):                                   world.ErrUnseen,
			s.Item(w, "gold", 1, world.Ground(w.Map("Mirror"), rig.Start)):               world.ErrUnseen,
			s.Item(w, "gold", 1, world.Inside(hidden)):                                   world.ErrUnseen,
			hidden: world.ErrUnseen, carried: world.ErrUnseen, inCarried: world.ErrUnseen,
			s.Item(w, "gold", 1, world.CarriedBy(other)):                              world.ErrNotYours,
			s.Item(w, "shirt", 1, world.WornBy(other)):                                world.ErrNotYours,
			s.Item(w, "gold", 1, world.Inside(s.Item(w, "bank", 1, world.WornBy(m)))): world.ErrNotYours,
			s.Item(w, "anvil", 1, m.Feet()):                                           world.ErrImmovable,
			m.Backpack():                                                              world.ErrImmovable,
		} {
			require.ErrorIs(t, m.Lift(it, 1), want, it.Place())
			require.Nil(t, m.Held())
		}
		require.NoError(t, m.Lift(s.Item(w, "gold", 1, rig.Ground(w, 2, -2)), 1))
		require.ErrorIs(t, m.Lift(s.Item(w, "gold", 1, m.Feet()), 1), world.ErrHandsFull)
	})
}

func TestRummageHooksLockAndUnlock(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		chest, bank := s.Item(w, "bag", 1, m.Feet()), s.Item(w, "bank", 1, world.WornBy(m))
		locked := s.Item(w, "gold", 1, world.Inside(s.Item(w, "bag", 1, world.Inside(chest))))
		world.On(w, func(e *world.Rummage) { e.Allowed = e.Container != chest })
		require.ErrorIs(t, m.Lift(locked, 1), world.ErrNotYours)
		require.NoError(t, m.Lift(s.Item(w, "gold", 1, world.Inside(bank)), 1))
		require.ErrorIs(t, m.DropOn(chest), world.ErrNotYours)
		require.Equal(t, 1, bank.Count(), "it bounced")
	})
}

func TestSplittingKeepsTheSerialOnTheCursor(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		pile := s.Item(w, "candle", 10, world.CarriedBy(m))
		world.PartOf[*rig.Candle](pile).SetWax(7)
		spot := pile.Place()
		require.NoError(t, m.Lift(pile, 3))
		require.Same(t, pile, m.Held())
		require.Equal(t, 3, pile.Amount())
		rest := slices.Collect(m.Backpack().Contents())[0]
		require.Equal(t, []int{7, 7}, []int{rest.Amount(), world.PartOf[*rig.Candle](rest).Wax()})
		require.Equal(t, spot, rest.Place())

		m.Bounce()
		require.True(t, pile.Deleted())
		require.Equal(t, 10, rest.Amount())

		require.NoError(t, m.Lift(rest, 65535))
		require.Equal(t, 10, rest.Amount())
	})
}

func TestPilesMergeOnlyWhenAlike(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		lift := func(kind string, amount int) *world.Item {
			it := s.Item(w, kind, amount, m.Feet())
			require.NoError(t, m.Lift(it, amount))
			return it
		}
		pile := s.Item(w, "candle", 2, world.CarriedBy(m))
		lift("candle", 3)
		require.NoError(t, m.DropOn(m))
		require.Equal(t, 5, pile.Amount())

		lift("candle", 1)
		require.NoError(t, m.Drop(world.InsideAt(m.Backpack(), 1000, -5)))
		require.Equal(t, 2, m.Backpack().Count(), "a chosen spot keeps it apart")

		used := lift("candle", 1)
		world.PartOf[*rig.Candle](used).SetWax(1)
		require.ErrorIs(t, m.DropOn(pile), world.ErrBadPlace)
		require.Equal(t, m.Feet(), used.Place())

		hoard := s.Item(w, "gold", world.MaxAmount-1, m.Feet())
		lift("gold", 2)
		require.ErrorIs(t, m.DropOn(hoard), world.ErrBadPlace)
		lift("gold", 1)
		require.NoError(t, m.DropOn(hoard))
		require.Equal(t, world.MaxAmount, hoard.Amount())

		ore := s.Item(w, "ore", 10, world.Inside(s.Item(w, "pouch", 1, m.Feet())))
		lift("ore", 1)
		require.ErrorIs(t, m.DropOn(ore), world.ErrTooHeavy)
	})
}

func TestABouncedItemReturnsOnlyWithinReach(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(w *world.World, s *rig.Shard, m *world.Mobile, pouch *world.Item) error
		returns   bool
	}{
		"nothing changed": {func(*world.World, *rig.Shard, *world.Mobile, *world.Item) error { return nil }, true},
		"the container moved a little": {func(w *world.World, _ *rig.Shard, _ *world.Mobile, pouch *world.Item) error {
			return pouch.MoveTo(rig.Ground(w, 2, 2))
		}, true},
		"the container moved away": {func(w *world.World, _ *rig.Shard, _ *world.Mobile, pouch *world.Item) error {
			return pouch.MoveTo(rig.Ground(w, 3, 0))
		}, false},
		"another took the container": {func(w *world.World, s *rig.Shard, _ *world.Mobile, pouch *world.Item) error {
			return pouch.MoveTo(world.CarriedBy(s.Person(w, 0, 0)))
		}, false},
		"another holds the container": {func(w *world.World, s *rig.Shard, _ *world.Mobile, pouch *world.Item) error {
			return s.Person(w, 0, 0).Lift(pouch, 1)
		}, false},
		"the container is deleted": {func(_ *world.World, _ *rig.Shard, _ *world.Mobile, pouch *world.Item) error {
			pouch.Delete()
			return nil
		}, false},
		"the container was filled": {func(w *world.World, _ *rig.Shard, _ *world.Mobile, pouch *world.Item) error {
			_, err := w.NewItem("ore", 10, world.Inside(pouch))
			return err
		}, false},
		"the lifter left": {func(w *world.World, _ *rig.Shard, m *world.Mobile, _ *world.Item) error {
			return m.Teleport(w.Map("Mirror"), rig.Start)
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
				m := s.Person(w, 0, 0)
				pouch := s.Item(w, "pouch", 1, rig.Ground(w, 1, 0))
				sword := s.Item(w, "sword", 1, world.Inside(pouch))
				want := sword.Place()
				require.NoError(t, m.Lift(sword, 1))
				require.NoError(t, c.meanwhile(w, s, m, pouch))
				require.ErrorIs(t, m.Drop(rig.Ground(w, 9, 9)), world.ErrTooFar)
				require.Equal(t, c.returns, want == sword.Place())
				require.Equal(t, !c.returns, sword.Place().Container() == m.Backpack())
			})
		})
	}
}

func TestWhatCameFromAnOverfullPackBouncesBackIntoIt(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		ore := s.Item(w, "ore", 1000, world.CarriedBy(m).Overfill())
		require.NoError(t, m.Lift(ore, 1000))
		require.ErrorIs(t, m.DropOn(m), world.ErrTooHeavy)
		require.True(t, ore.Within(m.Backpack()))
	})
}

func TestEquip(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m, other := s.Person(w, 0, 0), s.Person(w, 1, 0)
		sword := s.Item(w, "sword", 1, world.CarriedBy(m))
		require.ErrorIs(t, m.Equip(m), world.ErrHandsEmpty)
		require.NoError(t, m.Lift(sword, 1))
		require.ErrorIs(t, m.Equip(other), world.ErrNotYours)
		require.NoError(t, m.Lift(sword, 1))
		require.NoError(t, m.Equip(m))
		require.Same(t, sword, m.Worn(uo.LayerOneHand))

		require.NoError(t, m.Lift(sword, 1))
		m.Bounce()
		require.Same(t, sword, m.Worn(uo.LayerOneHand))
		require.NoError(t, m.Lift(sword, 1))
		s.Item(w, "bow", 1, world.WornBy(m))
		require.ErrorIs(t, m.Equip(m), world.ErrLayerTaken)
		require.True(t, sword.Within(m.Backpack()), "its hand is taken now")

		require.NoError(t, m.Lift(s.Item(w, "bank", 1, m.Feet()), 1))
		require.ErrorIs(t, m.Equip(m), world.ErrBadPlace)
	})
}

func TestVerbsCheckAgainAfterTheirHooks(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		var meddle func()
		once := func() {
			if fn := meddle; fn != nil {
				meddle = nil
				fn()
			}
		}
		world.On(w, func(*world.Lift) { once() })
		world.On(w, func(*world.Drop) { once() })
		world.On(w, func(*world.Equip) { once() })
		world.On(w, func(*world.Walk) { once() })

		gold := s.Item(w, "gold", 10, m.Feet())
		meddle = func() { require.NoError(t, gold.SetAmount(2)) }
		require.ErrorIs(t, m.Lift(gold, 5), world.ErrInterrupted)
		meddle = func() { require.NoError(t, s.Person(w, 0, 0).Lift(gold, 2)) }
		require.Error(t, m.Lift(gold, 2))

		sword, bag := s.Item(w, "sword", 1, m.Feet()), s.Item(w, "bag", 1, m.Feet())
		require.NoError(t, m.Lift(sword, 1))
		meddle = bag.Delete
		require.ErrorIs(t, m.DropOn(bag), world.ErrGone)
		require.Equal(t, m.Feet(), sword.Place())

		require.NoError(t, m.Lift(sword, 1))
		meddle = func() { s.Item(w, "sword", 1, world.WornBy(m)) }
		require.ErrorIs(t, m.Equip(m), world.ErrLayerTaken)

		meddle = func() { require.NoError(t, m.Teleport(m.Map(), rig.Near(9, 9))) }
		require.ErrorIs(t, m.Walk(m.Direction()), world.ErrInterrupted)
		require.Equal(t, rig.Near(9, 9), m.Position())
	})
}

func TestAReceiveHookTakesRedirectsOrRefuses(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m, beggar := s.Person(w, 0, 0), s.Person(w, 1, 0)
		world.On(w, func(e *world.Receive) {
			switch {
			case e.Item.Is("gold"):
				e.Into = beggar.Backpack()
			case e.Item.Is("candle"):
				e.Item.Delete()
			case e.Item.Is("sword"):
				e.Deny("I am no fighter.")
			}
		})
		give := func(kind string) (*world.Item, error) {
			it := s.Item(w, kind, 1, m.Feet())
			require.NoError(t, m.Lift(it, 1))
			return it, m.DropOn(beggar)
		}
		gold, err := give("gold")
		require.NoError(t, err)
		require.Same(t, beggar, gold.Carrier())
		_, err = give("candle")
		require.NoError(t, err)
		sword, err := give("sword")
		require.Equal(t, &world.DeniedError{Reason: "I am no fighter."}, err)
		require.Equal(t, m.Feet(), sword.Place())
		_, err = give("ore")
		require.ErrorIs(t, err, world.ErrBadPlace)
	})
}

func TestAContainerIsAskedAboutADropOnAPileInsideIt(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		box := s.Item(w, "bag", 1, m.Feet())
		pile, shut := s.Item(w, "gold", 5, world.Inside(box)), true
		world.On(w, func(e *world.Receive) {
			if e.Target == box && shut {
				e.Deny("No deposits.")
			}
		})
		coin := s.Item(w, "gold", 1, m.Feet())
		require.NoError(t, m.Lift(coin, 1))
		require.EqualError(t, m.DropOn(pile), "denied: No deposits.")
		shut = false
		require.NoError(t, m.Lift(coin, 1))
		require.NoError(t, m.DropOn(pile))
		require.Equal(t, 6, pile.Amount())
	})
}

func TestWalkTurnsFirstAndStopsAtTheEdge(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		require.NoError(t, m.Teleport(m.Map(), uo.Point{X: 1, Y: 5}))
		var moves []uo.Point
		world.On(w, func(e *world.Moved) { moves = append(moves, e.From, e.Mobile.Position()) })
		require.NoError(t, m.Walk(uo.West))
		require.Empty(t, moves)
		require.NoError(t, m.Walk(uo.West|uo.Running))
		require.ErrorIs(t, m.Walk(uo.West), world.ErrBlocked)
		m.SetFrozen(true)
		require.ErrorIs(t, m.Walk(uo.East), world.ErrBlocked)
		require.Equal(t, []uo.Point{{X: 1, Y: 5}, {X: 0, Y: 5}}, moves)
	})
}

func TestSpeechIsHeardByRangeWithItsKeywords(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		const bank = 2
		m := s.Person(w, 0, 0)
		for _, dx := range []int{1, 2, 15, 16, 18, 19} {
			s.Person(w, dx, 0)
		}
		s.Item(w, "candle", 1, rig.Ground(w, -3, 0))
		var heard []int
		world.On(w, func(e *world.Heard) {
			require.True(t, e.Has(bank))
			heard = append(heard, e.Listener.Position().X-rig.Start.X)
		})
		for how, want := range map[uo.SpeechType][]int{
			uo.SpeechWhisper: {1}, uo.SpeechNormal: {-3, 1, 2, 15}, uo.SpeechYell: {-3, 1, 2, 15, 16, 18}, uo.SpeechGuild: nil,
		} {
			heard = nil
			require.NoError(t, m.Speak(world.Speech{Text: "Bank!", Type: how, Keywords: []uo.Keyword{bank}}))
			require.ElementsMatch(t, want, heard)
		}
		for _, bad := range []world.Speech{{Text: " "}, {Text: string(make([]rune, 129))}, {Text: "a", Keywords: make([]uo.Keyword, 51)}} {
			require.ErrorIs(t, m.Speak(bad), world.ErrBadSpeech)
		}
	})
}
