package world_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type knock struct {
	world.Veto
	heardBy []string
}

type knockHook interface{ OnKnock(*knock) }

func TestTheOrderOfAnEventsRound(t *testing.T) {
	note := func(name string) func(*knock) { return func(e *knock) { e.heardBy = append(e.heardBy, name) } }
	doors := engine.Plugin{Name: "doors", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "door", Graphic: 1, Hooks: []world.Hook{
			world.Handle(func(*world.Use) { t.Error("a hook for another event was called") }), world.Handle(note("kind")),
		}})
		world.OnPriority(s.World(), 5, note("late"))
		world.On(s.World(), note("first"))
		world.On(s.World(), note("second"))
		world.OnPriority(s.World(), -1, note("early"))
		return nil
	}}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		s.With(func(w *world.World) {
			door := s.Item(w, "door", 1, rig.Ground(w, 0, 0))
			require.Equal(t, []string{"early", "first", "second", "kind", "late"}, world.EmitTo(door, knock{}, knockHook.OnKnock).heardBy)
			require.Equal(t, []string{"early", "first", "second", "late"}, world.Emit(w, knock{}).heardBy)

			// A region is asked first about what can be denied, and has the later word on the rest.
			type echo struct{ heardBy []string }
			world.On(w, func(e *echo) { e.heardBy = append(e.heardBy, "first") })
			world.OnPriority(w, 1, func(e *echo) { e.heardBy = append(e.heardBy, "late") })
			hall := addRegion(t, w, world.RegionSpec{Areas: rows(0, 1), Hooks: []world.Hook{
				world.Handle(note("region")), world.Handle(func(e *echo) { e.heardBy = append(e.heardBy, "region") }),
			}})
			require.Equal(t, []string{"early", "region", "first", "second", "kind", "late"}, world.EmitTo(door, knock{}, knockHook.OnKnock).heardBy)
			require.Equal(t, []string{"early", "region", "first", "second", "late"}, world.EmitAt(door.Map(), knock{}, door.Position()).heardBy)
			require.Equal(t, []string{"first", "region", "late"}, world.EmitAt(door.Map(), echo{}, door.Position()).heardBy)
			hall.Remove()

			world.On(w, func(e *knock) { e.Deny("Go away.") })
			answer := world.EmitTo(door, knock{}, knockHook.OnKnock)
			require.Equal(t, []string{"early", "first", "second"}, answer.heardBy)
			require.EqualError(t, answer.Err(), "denied: Go away.")
		})
	}, doors)
}

func TestAnEntityIsDeletedFromItsLastEventOn(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		var answers []bool
		world.On(w, func(e *world.Deleted) { answers = append(answers, e.Entity.(interface{ Deleted() bool }).Deleted()) })
		a, err := w.NewAccount("gone")
		require.NoError(t, err)
		m, gold := s.Person(w, 0, 0), s.Item(w, "gold", 1, rig.Ground(w, 0, 0))
		require.False(t, a.Deleted() || m.Deleted() || gold.Deleted())
		a.Delete()
		m.Delete()
		gold.Delete()
		require.GreaterOrEqual(t, len(answers), 3)
		require.NotContains(t, answers, false)
	})
}

func TestAPanicIsContainedLoggedAndDenies(t *testing.T) {
	clumsy := engine.Plugin{Name: "clumsy", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(*world.Lift) { panic("butterfingers") })
		world.On(s.World(), func(e *world.Moved) {
			world.After(e.Mobile, time.Second, func() { panic("too late") })
			_ = e.Mobile.Teleport(e.FromMap, e.From) // and so on, without end
		})
		return nil
	}}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		s.With(func(w *world.World) {
			m := s.Person(w, 0, 0)
			gold := s.Item(w, "gold", 1, m.Feet())
			for range 50 {
				require.ErrorAs(t, m.Lift(gold, 1), new(*world.DeniedError))
			}
			require.Equal(t, 50, w.Counts().Panics)
			require.NoError(t, m.Teleport(m.Map(), rig.Near(1, 1)))
		})
		time.Sleep(2 * time.Second)
		require.ErrorContains(t, s.Stop(), "panics were contained")
		log := s.Log.String()
		require.Equal(t, 1, strings.Count(log, "plugin=clumsy in=world.Lift panic=butterfingers"), "a flood is logged once")
		require.Contains(t, log, "world_test.go")
		require.Contains(t, log, `plugin=clumsy in=timer panic="too late"`)
		require.Contains(t, log, "one sets itself off")
	}, clumsy)
}

func TestTimersEndWithTheirOwners(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		fired := map[string]int{}
		count := func(name string) func() { return func() { fired[name]++ } }
		s.With(func(w *world.World) {
			before := w.Counts().Timers
			m := s.Person(w, 0, 0)
			candle := s.Item(w, "candle", 1, world.CarriedBy(m))
			account, err := w.NewAccount("a")
			require.NoError(t, err)
			score := rig.NewScore(1)
			require.NoError(t, world.Attach(w, score))
			require.NoError(t, m.Use(candle))
			for _, owner := range []world.Owner{m, candle, world.PartOf[*rig.Candle](candle), account, score} {
				for range 20 {
					world.Every(owner, time.Second, count("orphan"))
				}
			}
			require.Equal(t, before+101, w.Counts().Timers)
			m.Delete()
			account.Delete()
			world.Detach(score)
			require.Equal(t, before, w.Counts().Timers)

			world.After(w, time.Second, count("once"))
			world.Repeat(w, time.Second, 3, count("thrice"))
			world.Repeat(w, time.Second, 0, count("never"))
			world.Every(w, time.Second, count("always"))
		})
		time.Sleep(10*time.Second + 50*time.Millisecond)
		s.With(func(*world.World) { require.Equal(t, map[string]int{"once": 1, "thrice": 3, "always": 10}, fired) })
	})
}

func TestAttachRefusesWhatCouldNotBeSaved(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m, purse := s.Person(w, 0, 0), new(rig.Purse)
		require.Nil(t, world.PartOf[*rig.Purse](m))
		require.ErrorContains(t, world.Attach(m.Backpack(), purse), "not for a *world.Item")
		require.ErrorContains(t, world.Attach(m, new(struct{ rig.Purse })), "only embeds it")
		require.NoError(t, world.Attach(m, purse))
		require.Same(t, m, world.PartOf[*rig.Purse](m).Mobile())
		require.ErrorContains(t, world.Attach(m, new(rig.Purse)), "has one already")
		require.ErrorContains(t, world.Attach(s.Person(w, 0, 0), purse), "attached before")
		world.Detach(purse)
		require.Empty(t, world.Parts(m))
	})
	shard, err := engine.New(engine.Config{})
	require.NoError(t, err)
	require.ErrorContains(t, shard.Edit(func(w *world.World) error { return world.Attach(w, rig.NewScore(1)) }), "no plugin lists it")
}

func TestEnsurePartAttachesOnlyWhatIsMissing(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		first, err := world.EnsurePart[*rig.Purse](m)
		require.NoError(t, err)
		require.Same(t, m, first.Mobile())
		again, err := world.EnsurePart[*rig.Purse](m)
		require.NoError(t, err)
		require.Same(t, first, again)

		none, err := world.EnsurePart[*rig.Purse](m.Backpack())
		require.ErrorContains(t, err, "not for a *world.Item")
		require.Nil(t, none)
	})
}

func TestServicesAreFoundByType(t *testing.T) {
	inWorld(t, func(t *testing.T, _ *rig.Shard, w *world.World) {
		_, ok := world.Service[*strings.Builder](w)
		require.False(t, ok)
		want := new(strings.Builder)
		world.Provide(w, want)
		got, _ := world.Service[*strings.Builder](w)
		require.Same(t, want, got)
	})
}

func TestRangeQueriesAgreeWithAScanOfEverything(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		r, land := rand.New(rand.NewPCG(3, 4)), w.Map("Felucca")
		point := func() uo.Point { return uo.Point{X: r.IntN(70), Y: 4095 - r.IntN(70)} } // in a corner
		for range 300 {
			s.Item(w, "anvil", 1, world.Ground(land, point()))
			require.NoError(t, s.Person(w, 0, 0).Teleport(land, point()))
		}
		for range 200 {
			center, within := point(), r.IntN(40)-2
			inRange := func(o world.Object) bool { return within == world.AnyRange || o.Position().Distance(center) <= within }
			items := slices.DeleteFunc(slices.Collect(w.Items()), func(it *world.Item) bool { return it.Carrier() != nil || !inRange(it) })
			mobiles := slices.DeleteFunc(slices.Collect(w.Mobiles()), func(m *world.Mobile) bool { return !inRange(m) })
			require.True(t, sameSet(items, slices.Collect(land.Items(center, within))))
			require.True(t, sameSet(mobiles, slices.Collect(land.Mobiles(center, within))))
			for it := range land.Items(center, within/4) { // a body may move and delete what it is given
				require.NoError(t, it.MoveTo(world.Ground(land, point())))
			}
			for m := range land.Mobiles(center, 1) {
				for other := range land.Mobiles(center, 1) {
					other.Delete()
				}
				require.True(t, m.Deleted())
			}
		}
	})
}

func sameSet[O world.Object](a, b []O) bool {
	ids := func(list []O) (all []world.ID) {
		for _, o := range list {
			all = append(all, o.ID())
		}
		slices.Sort(all)
		return all
	}
	return slices.Equal(ids(a), ids(b))
}

func TestVitalsRegenerateWithoutTimers(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		var m *world.Mobile
		hitsAfter := func(d time.Duration) (hits int) {
			time.Sleep(d)
			s.With(func(*world.World) { hits = m.Vital(uo.Hits) })
			return hits
		}
		s.With(func(w *world.World) {
			timers := w.Counts().Timers
			m = s.Person(w, 0, 0)
			m.SetRegeneration(uo.Hits, 10*time.Second)
			require.Equal(t, timers, w.Counts().Timers)
		})
		require.Equal(t, 50, hitsAfter(time.Hour+5*time.Second))
		s.With(func(*world.World) { m.SetVital(uo.Hits, 20) })
		require.Equal(t, 20, hitsAfter(9*time.Second), "time at full health is not banked")
		s.With(func(*world.World) { m.SetVital(uo.Hits, 10) })
		require.Equal(t, 11, hitsAfter(time.Second), "a wound does not restart the count")
		require.Equal(t, 50, hitsAfter(time.Hour))
		s.With(func(*world.World) { m.SetStat(uo.Str, 60) })
		require.Equal(t, 50, hitsAfter(0), "a higher maximum is filled from now on")
		s.With(func(*world.World) { m.SetMaxVital(uo.Hits, 30) })
		require.Equal(t, 30, hitsAfter(time.Minute))
	})
}

func TestAccountNames(t *testing.T) {
	inWorld(t, func(t *testing.T, _ *rig.Shard, w *world.World) {
		a, err := w.NewAccount("Jörg K.")
		require.NoError(t, err)
		require.Same(t, a, w.Account("jÖRG k."))
		_, err = w.NewAccount("JÖRG K.")
		require.ErrorIs(t, err, world.ErrAccountExists)
		for _, name := range []string{"", " ", "a\nb", "世界", strings.Repeat("a", 31), "a\u00ad"} {
			_, err = w.NewAccount(name)
			require.ErrorIs(t, err, world.ErrBadAccountName, name)
		}
	})
}

func TestTablesKeepTheirKeysInOrder(t *testing.T) {
	inWorld(t, func(t *testing.T, _ *rig.Shard, w *world.World) {
		scores := world.TableOf[int, *rig.Score](w, "scores")
		for _, key := range []int{5, -2, 9, 5, 0} {
			require.NoError(t, scores.Put(key, rig.NewScore(key*10)))
		}
		require.Equal(t, 4, scores.Len())
		require.Nil(t, scores.Get(1))
		require.Zero(t, world.TableOf[int, *rig.Score](w, "others").Len())
		var seen []int
		for key, score := range scores.All() {
			seen = append(seen, key, score.Points())
			scores.Delete(key)
			scores.Delete(5)
		}
		require.Equal(t, []int{-2, -20, 0, 0, 9, 90}, seen)
	})
}

func TestHotPathsAllocateNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		candle, found, tick := s.Item(w, "candle", 1, m.Feet()), 0, func() {}
		world.On(w, func(*world.Walk) { found++ })
		for name, fn := range map[string]func(){
			"an event": func() { world.EmitTo(candle, world.Walk{}, world.WalkHook.OnWalk) },
			"a step":   func() { _, _, _, _ = m.Walk(uo.North), m.Walk(uo.North), m.Walk(uo.South), m.Walk(uo.South) },
			"a timer":  func() { world.After(m, time.Second, tick).Stop() },
			"a range query": func() {
				for range m.Map().Items(m.Position(), 18) {
					for range m.Map().Mobiles(m.Position(), 18) {
						found++
					}
				}
			},
		} {
			require.Zero(t, testing.AllocsPerRun(100, fn), name)
		}
		require.Equal(t, 4*101, found)
	})
}
