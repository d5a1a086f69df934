package terrain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

type query struct {
	name string
	ask  func()
}

// queries cycle through places where one can stand.
func queries(tb testing.TB) []query {
	w := newWilderness(tb, 3)
	var places []uo.Point
	for len(places) < 1024 {
		if at, ok := w.Stand(w.point(), terrain.Walker{}, w.clutter); ok && at.X < side-12 && at.Y < side-5 {
			places = append(places, at)
		}
	}
	n := 0
	next := func() uo.Point { n++; return places[n%len(places)] }
	return []query{
		{"Step", func() { w.Step(next(), uo.East, terrain.Walker{}, w.clutter) }},
		{"DiagonalStep", func() { w.Step(next(), uo.SouthEast, terrain.Walker{}, w.clutter) }},
		{"Stand", func() { w.Stand(next(), terrain.Walker{Flies: true}, w.clutter) }},
		{"Rest", func() { w.Rest(next(), bottle, w.clutter) }},
		{"ClearSight12Tiles", func() {
			p := next()
			w.InSight(pt(p.X, p.Y, 70), pt(p.X+12, p.Y+5, 70), w.clutter)
		}},
	}
}

func TestNothingAllocates(t *testing.T) {
	for _, q := range queries(t) {
		assert.Zero(t, testing.AllocsPerRun(20, func() {
			for range 1024 {
				q.ask()
			}
		}), q.name)
	}
}

func TestACrowdedTileAllocatesOnlyOnce(t *testing.T) {
	ground, heap := meadow(t), clutter{}
	for range 1000 {
		heap.add(11, 10, loose(pallet, 0))
	}
	var to uo.Point
	assert.Zero(t, testing.AllocsPerRun(20, func() { to, _ = ground.Step(pt(10, 10, 0), uo.East, terrain.Walker{}, heap) }))
	assert.Equal(t, pt(11, 10, 2), to)
}

func BenchmarkTerrain(b *testing.B) {
	for _, q := range queries(b) {
		b.Run(q.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				q.ask()
			}
		})
	}
}
