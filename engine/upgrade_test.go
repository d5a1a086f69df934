package engine_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/internal/rig/eras/first"
	"github.com/uokit/uokit/engine/internal/rig/eras/second"
	"github.com/uokit/uokit/engine/internal/rig/eras/third"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

const firstItem = uo.FirstItemSerial

func TestSavesFromEachOfThreeVersionsLoad(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		d.visit(func(s *rig.Shard, w *world.World) {
			fuel := world.PartOf[*first.Fuel](s.Item(w, "lantern", 1, rig.Ground(w, 0, 0)))
			fuel.SetCharges(3)
			fuel.SetMaker("Iolo")
		}, first.Plugin())
		skipping := d.afterPowerCut(0)
		d.visit(func(s *rig.Shard, w *world.World) {
			require.Equal(t, 30*time.Minute, world.PartOf[*second.Fuel](w.Item(firstItem)).Oil())
			s.Item(w, "lantern", 1, rig.Ground(w, 0, 0))
		}, second.Plugin())

		describe := func(it *world.Item) []any {
			fuel := world.PartOf[*third.Fuel](it)
			return []any{it.Kind().ID, fuel.Drams(), fuel.Smith(), fuel.Wicks(), world.PartOf[*third.Shade](it).Colour()}
		}
		for _, from := range []*disk{skipping, d, d} {
			log := from.visit(func(_ *rig.Shard, w *world.World) {
				require.Equal(t, []any{"lamp", 30, "Iolo", 1, "green"}, describe(w.Item(firstItem)))
				if from == d {
					require.Equal(t, []any{"lamp", 60, "", 1, "green"}, describe(w.Item(firstItem+1)))
				}
			}, third.Plugin())
			require.NotContains(t, log, "kept")
		}
		records, _ := d.records()
		ofLamp := 0
		for key := range records {
			if key.ID == uint64(firstItem) {
				ofLamp++
			}
		}
		require.Equal(t, 3, ofLamp, "the item and its two parts, with no old version left behind")
	})
}

func TestARecordThatCannotBeReadIsKeptAndReturnsWithItsCode(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		d.visit(func(s *rig.Shard, w *world.World) {
			world.PartOf[*second.Fuel](s.Item(w, "lantern", 1, rig.Ground(w, 0, 0))).SetOil(-time.Minute)
		}, second.Plugin())

		log := d.visit(func(_ *rig.Shard, w *world.World) {
			it := w.Item(firstItem)
			require.Nil(t, world.PartOf[*first.Fuel](it), "a new part would overwrite the kept one")
			require.ErrorContains(t, world.Attach(it, new(first.Fuel)), "could not be loaded")
			_, err := it.Clone(it.Place())
			require.ErrorContains(t, err, "cannot be copied")
			require.NoError(t, it.MoveTo(rig.Ground(w, 5, 5)))
		}, first.Plugin())
		require.Regexp(t, `kept as it is" what="part \\"lantern.fuel\\"" count=1 first=0x40000000 why=.*saved as v2`, log)

		// The third release's migration panics on this record.
		failing := d.afterPowerCut(0)
		s := rig.Run(t, failing.config(), third.Plugin())
		s.With(func(w *world.World) { require.Nil(t, world.PartOf[*third.Fuel](w.Item(firstItem))) })
		require.ErrorContains(t, s.Stop(), "1 panics")
		require.Contains(t, s.Log.String(), "its decoder panicked")

		aliased := second.Plugin()
		aliased.Configure = func(s *engine.Setup) error {
			s.Item(world.ItemKind{ID: "lantern", Aliases: []string{"lamp"}, Graphic: 1})
			return nil
		}
		for _, from := range []*disk{d, failing} {
			from.visit(func(_ *rig.Shard, w *world.World) {
				require.Equal(t, -time.Minute, world.PartOf[*second.Fuel](w.Item(firstItem)).Oil())
				require.Equal(t, rig.Near(5, 5), w.Item(firstItem).Position())
			}, aliased)
		}
	})
}

func TestRollingBackARenameAndForwardAgainKeepsTheRealPart(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		d.visit(func(s *rig.Shard, w *world.World) { s.Item(w, "lantern", 1, rig.Ground(w, 0, 0)) }, second.Plugin())
		d.visit(func(_ *rig.Shard, w *world.World) { world.PartOf[*third.Fuel](w.Item(firstItem)).SetDrams(777) }, third.Plugin())

		// This release does not know the part by its new name, and gives the item a fresh one.
		rolledBack := second.Plugin()
		rolledBack.Configure = func(s *engine.Setup) error {
			s.Item(world.ItemKind{ID: "lamp", Graphic: 1, Parts: func() []world.Part { return []world.Part{new(second.Fuel)} }})
			return nil
		}
		d.visit(func(*rig.Shard, *world.World) {}, rolledBack)
		for range 2 {
			log := d.visit(func(_ *rig.Shard, w *world.World) {
				require.Equal(t, 777, world.PartOf[*third.Fuel](w.Item(firstItem)).Drams())
			}, third.Plugin())
			require.Contains(t, log, "has one already", "the other is kept, and reported")
		}
	})
}

func TestARunWithoutAPluginLosesNothing(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		b := newBrawl(d.run(), 1)
		for range 150 {
			b.With(b.tinker)
			b.With(b.meddle)
		}
		var want map[string]string
		b.With(func(w *world.World) {
			b.Person(w, 1, 1)
			w.Account("Anna").SetAccess(world.AccessPlayer)
			require.NoError(t, b.players[0].Mobile.Teleport(w.Map("Felucca"), rig.Start))
			b.Item(w, "gold", 5, world.Ground(w.Map("Isle"), rig.Start))
		})
		time.Sleep(3 * time.Minute) // for the candles to burn down, and the wounds to heal
		require.NoError(t, b.Stop())
		d.visit(func(_ *rig.Shard, w *world.World) { want = portrait(w) }, rig.Content())

		bare := rig.Run(t, d.config())
		anna := bare.Join("Anna")
		anna.See(func(pic *client.Picture) { require.Empty(t, pic.Ground()) })
		bare.With(func(w *world.World) {
			for it := range w.Items() {
				require.False(t, it.Movable() || !it.Hidden(), "it is inert")
			}
			require.Nil(t, w.Map("Isle"))
			require.Equal(t, []*world.Mobile{anna.Mobile}, slices.Collect(w.Map("Felucca").Mobiles(rig.Start, 100)))
		})
		time.Sleep(2 * time.Hour) // past the time of decay
		require.NoError(t, bare.Stop())
		for _, what := range []string{`item kind \"gold\"`, `mobile kind \"person\"`, `part \"rig.candle\"`, `things on the map \"Isle\"`} {
			require.Contains(t, bare.Log.String(), what)
		}

		d.visit(func(_ *rig.Shard, w *world.World) {
			got := portrait(w)
			require.Len(t, got, len(want))
			for it := range w.Items() {
				if at, decays := it.DecaysAt(); decays {
					require.Equal(t, time.Hour, at.Sub(w.Now()).Round(time.Minute), "its time has started again")
					delete(got, it.String()+" decays")
					delete(want, it.String()+" decays")
				}
			}
			account := w.Account("Anna").String()
			got[account] = want[account] // it has logged in since
			require.Equal(t, want, got)
		}, rig.Content())
	})
}

func TestKeptPartsGoWithTheirOwner(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		d.visit(func(s *rig.Shard, w *world.World) {
			s.Item(w, "candle", 1, rig.Ground(w, 0, 0))
			require.NoError(t, world.TableOf[world.ID, *rig.Score](w, "t").Put(7, rig.NewScore(1)))
		}, rig.Content())
		d.visit(func(_ *rig.Shard, w *world.World) { w.Item(firstItem).Delete() })
		records, _ := d.records()
		for key := range records {
			require.NotEqual(t, uint64(firstItem), key.ID)
		}
		d.visit(func(_ *rig.Shard, w *world.World) {
			require.Equal(t, 1, world.TableOf[world.ID, *rig.Score](w, "t").Get(7).Points())
		}, rig.Content())
	})
}

func TestAPlayerOnAMapThatIsGoneStartsAtTheFirstCity(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		s := d.run()
		anna := s.Join("Anna")
		s.With(func(w *world.World) {
			require.NoError(t, anna.Mobile.Teleport(w.Map("Isle"), uo.Point{X: 900, Y: 900}))
		})
		require.NoError(t, s.Stop())

		shrunk := plugin("shrunk", func(s *engine.Setup) { s.Map(world.MapSpec{Name: "Isle", Width: 10, Height: 10}) })
		_, err := rig.TryRun(t, d.config(), shrunk)
		require.ErrorContains(t, err, "beyond the edge of Isle: register that map with its former size")

		require.Equal(t, rig.Start, rig.Run(t, d.config()).Join("Anna").Self().At)
	})
}
