package engine_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/internal/rig/eras/first"
	"github.com/uokit/uokit/engine/world"
)

func configuring(configure func(*engine.Setup)) engine.Plugin {
	return engine.Plugin{Name: "later", Configure: func(s *engine.Setup) error { configure(s); return nil }}
}

func (d *disk) withContent(fn func(*rig.Shard, *world.World), plugins ...engine.Plugin) string {
	return d.visit(fn, append(plugins, rig.Content())...)
}

func pointsIn(w *world.World, table string) map[string]int {
	points := map[string]int{}
	for name, score := range world.TableOf[string, *rig.Score](w, table).All() {
		points[name] = score.Points()
	}
	return points
}

func (d *disk) saveScores(t *testing.T, table string, points map[string]int) string {
	return d.withContent(func(_ *rig.Shard, w *world.World) {
		for _, name := range slices.Sorted(maps.Keys(points)) {
			require.NoError(t, world.TableOf[string, *rig.Score](w, table).Put(name, rig.NewScore(points[name])))
		}
	})
}

func TestATableDoesNotOpenWithOtherTypes(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		saved := map[string]int{"Anna": 1, "Bo": 2}
		d.saveScores(t, "scores", saved)
		d.withContent(func(_ *rig.Shard, w *world.World) {
			require.NoError(t, world.TableOf[int, *rig.Score](w, "ranks").Put(300, rig.NewScore(1)))
		})
		d.withContent(func(_ *rig.Shard, w *world.World) {
			const cure = "; open it with the types that it has, and move its rows to a table of another name"
			require.PanicsWithError(t, `table scores: it has the key "Anna", which is no int`+cure, func() { world.TableOf[int, *rig.Score](w, "scores") })
			require.PanicsWithError(t, "table ranks: it has the key 300, which is no string"+cure, func() { world.TableOf[string, *rig.Score](w, "ranks") })
			require.PanicsWithError(t, "table ranks: it has the key 300, which is no uint8"+cure, func() { world.TableOf[uint8, *rig.Score](w, "ranks") })
			require.PanicsWithError(t, "table scores: it holds values of type *rig.Score, and is opened for *rig.Motto"+cure,
				func() { world.TableOf[string, *rig.Motto](w, "scores") })
			require.Equal(t, 1, world.TableOf[uint16, world.Part](w, "ranks").Len())

			world.TableOf[int, *rig.Score](w, "empty")
			require.Panics(t, func() { world.TableOf[string, *rig.Score](w, "empty") })
			require.Equal(t, saved, pointsIn(w, "scores"))
		})

		_, err := rig.TryRun(t, d.config(), rig.Content(), configuring(func(s *engine.Setup) { world.TableOf[int, *rig.Score](s.World(), "scores") }))
		require.ErrorContains(t, err, `table scores: it has the key "Anna", which is no int`)
	})
}

func TestPutKeepsAValueOfAnotherType(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		s.With(func(w *world.World) {
			mottoes := world.TableOf[string, *rig.Motto](w, "scores")
			require.NoError(t, world.TableOf[string, *rig.Score](w, "scores").Put("Anna", rig.NewScore(5)))
			require.ErrorContains(t, mottoes.Put("Anna", new(rig.Motto)), "Anna has a value of another type, *rig.Score")
			require.Equal(t, map[string]int{"Anna": 5}, pointsIn(w, "scores"))
		})
	})
}

func TestATableIsRenamed(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		d.saveScores(t, "scores", map[string]int{"Anna": 1, "Bo": 2})
		log := d.saveScores(t, "points", map[string]int{"Bo": 3})
		require.Contains(t, log, `call Setup.RenameTable" plugin=engine new=points saved=scores rows=2`)

		rename := configuring(func(s *engine.Setup) { s.RenameTable("scores", "points") })
		log = d.withContent(func(_ *rig.Shard, w *world.World) {
			require.Equal(t, map[string]int{"Anna": 1, "Bo": 3}, pointsIn(w, "points"))
			require.Panics(t, func() { pointsIn(w, "scores") })
			world.TableOf[string, *rig.Score](w, "points").Delete("Bo")
		}, rename)
		require.Regexp(t, `kept as it is" what="table \\"scores\\"" count=1 .*its new name is points`, log)

		require.NotContains(t, d.withContent(func(*rig.Shard, *world.World) {}, rename), "kept")
		d.withContent(func(_ *rig.Shard, w *world.World) {
			require.Equal(t, map[string]int{"Anna": 1, "Bo": 2}, pointsIn(w, "points"))
			require.Empty(t, pointsIn(w, "scores"))
		})
	})
}

func TestRetiredDataIsDiscardedOnlyWhenAsked(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		d.saveScores(t, "scores", map[string]int{"Anna": 1, "Bo": 2})
		d.withContent(func(s *rig.Shard, w *world.World) {
			require.NoError(t, world.Attach(s.Item(w, "candle", 1, rig.Ground(w, 0, 0)), new(first.Fuel)))
		}, first.Plugin())
		require.Contains(t, d.withContent(func(*rig.Shard, *world.World) {}), "kept as it is")

		discard := configuring(func(s *engine.Setup) {
			s.DiscardPart("lantern.fuel")
			s.DiscardTable("scores")
		})
		log := d.withContent(func(*rig.Shard, *world.World) {}, discard)
		require.Contains(t, log, `discarded, as a plugin asks" what="part \"lantern.fuel\"" count=1`)
		require.Contains(t, log, `discarded, as a plugin asks" what="table \"scores\"" count=2`)

		log = d.withContent(func(_ *rig.Shard, w *world.World) {
			require.Nil(t, world.PartOf[*first.Fuel](w.Item(firstItem)))
			require.Empty(t, pointsIn(w, "scores"))
		}, first.Plugin())
		require.NotContains(t, log, "kept")

		for _, plugins := range [][]engine.Plugin{{first.Plugin(), discard}, {discard, first.Plugin()}} {
			_, err := engine.New(engine.Config{}, plugins...)
			require.ErrorContains(t, err, "part lantern.fuel: ")
		}
	})
}
