package terrain_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

// A wilderness is rough land strewn with statics and obstacles.
type wilderness struct {
	*terrain.Terrain
	*rand.Rand
	tiles   *clientfiles.TileData
	m       *clientfiles.Map
	clutter clutter
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func newWilderness(tb testing.TB, seed uint64) *wilderness {
	w := &wilderness{Rand: rand.New(rand.NewPCG(seed, 1)), clutter: clutter{}}
	f, m := newFolder()
	for n := range side * side {
		x, y := n%side, n/side
		land := fakefiles.Grass
		if w.IntN(4) == 0 {
			land = pick(w.Rand, fakefiles.Water, fakefiles.Rock, fakefiles.Void, bareLand)
		}
		m.SetLand(pt(x, y, w.IntN(7)-3), land)
		for w.IntN(2) == 0 {
			if g, z := w.graphic(), pick(w.Rand, -5, 0, 0, 2, 5, 7, 20, 22, 40); w.IntN(2) == 0 {
				m.AddStatic(pt(x, y, z), g)
			} else {
				w.clutter.add(x, y, pick(w.Rand, part, fixed, loose)(g, z))
			}
		}
	}
	ground, files := open(tb, f, image.Pt(side, side))
	var err error
	w.m, err = files.Map(0, image.Pt(side, side))
	require.NoError(tb, err)
	w.Terrain, w.tiles = ground, files.TileData()
	return w
}

func (w *wilderness) graphic() uo.Graphic {
	return pick(w.Rand, fakefiles.Wall, fakefiles.Floor, fakefiles.Floor, fakefiles.Stairs, fakefiles.Stairs,
		fakefiles.Door, fakefiles.Table, fakefiles.Crate, sea, hoverTile, coin, bottle, pallet, energy)
}

func (w *wilderness) point() uo.Point { return pt(w.IntN(side), w.IntN(side), w.IntN(60)-10) }

func (w *wilderness) walker() terrain.Walker {
	sometimes := func() bool { return w.IntN(4) == 0 }
	return terrain.Walker{Ghost: sometimes(), Swims: sometimes(), SwimsOnly: sometimes(), Flies: sometimes(), CutsCorners: sometimes()}
}

// all returns the statics and the obstacles on a tile.
func (w *wilderness) all(p uo.Point) []terrain.Obstacle {
	all := w.clutter.AppendObstacles(nil, p.X, p.Y)
	for _, s := range w.m.AppendStatics(nil, p.X, p.Y) {
		all = append(all, part(s.Graphic, s.Z))
	}
	return all
}

// trials runs a check many times. It must meet its case in a fair share of them.
func trials(t *testing.T, check func(w *wilderness) (met bool)) {
	const seeds, each = 2, 3000
	met := 0
	for seed := range uint64(seeds) {
		w := newWilderness(t, seed)
		for range each {
			if check(w) {
				met++
			}
		}
	}
	require.Greater(t, met, seeds*each/20)
}

func TestAStepEndsWhereOneCanStandAndNeverInAWall(t *testing.T) {
	trials(t, func(w *wilderness) bool {
		walker, d := w.walker(), uo.Direction(w.IntN(8))
		from, _ := w.Stand(w.point(), walker, w.clutter)
		to, ok := w.Step(from, d, walker, w.clutter)
		if !ok {
			return false
		}
		require.Equal(t, 1, from.Distance(to))
		require.Equal(t, d, from.Toward(to))
		at, ok := w.Stand(to, walker, w.clutter)
		require.True(t, ok)
		require.Equal(t, to, at, "%+v from %v", walker, from)
		for _, o := range w.all(to) {
			require.False(t, o.Graphic == fakefiles.Wall && o.Z < to.Z+16 && o.Z+20 > to.Z, "%+v at %v", walker, to)
		}
		return true
	})
}

func TestCuttingCornersOnlyAddsSteps(t *testing.T) {
	trials(t, func(w *wilderness) bool {
		from, d := w.point(), uo.Direction(w.IntN(8))
		want, ok := w.Step(from, d, terrain.Walker{}, w.clutter)
		if ok {
			got, _ := w.Step(from, d, terrain.Walker{CutsCorners: true}, w.clutter)
			require.Equal(t, want, got)
		}
		return ok
	})
}

func TestSightIsSymmetricAndObstaclesNeverImproveIt(t *testing.T) {
	trials(t, func(w *wilderness) bool {
		a := w.point()
		b := pt(a.X+w.IntN(17)-8, a.Y+w.IntN(17)-8, w.point().Z)
		seen := w.InSight(a, b, w.clutter)
		require.Equal(t, seen, w.InSight(b, a, w.clutter), "%v and %v", a, b)
		require.True(t, !seen || w.InSight(a, b, nil), "%v and %v", a, b)
		return seen
	})
}

func TestNoLineCrossesAnUnbrokenWallOrFloor(t *testing.T) {
	ground := build(t, func(m *fakefiles.Map) {
		for n := range side * side {
			m.AddStatic(pt(n%side, n/side, 20), fakefiles.Floor)
		}
		for y := range side {
			m.AddStatic(pt(20, y, 0), fakefiles.Wall)
		}
	})
	r := rand.New(rand.NewPCG(7, 7))
	room := func(x, z int) uo.Point { return pt(x+r.IntN(10), 10+r.IntN(20), z+1+r.IntN(18)) }
	for range 2000 {
		eye, same, beside, above := room(10, 0), room(10, 0), room(21, 0), room(10, 20)
		require.True(t, ground.InSight(eye, same, nil), "%v and %v", eye, same)
		require.False(t, ground.InSight(eye, beside, nil), "%v and %v", eye, beside)
		require.False(t, ground.InSight(eye, above, nil), "%v and %v", eye, above)
	}
}

func TestAnItemRestsClearOfAllElseInAnyOrder(t *testing.T) {
	trials(t, func(w *wilderness) bool {
		near, g := w.point(), w.graphic()
		at, ok := w.Rest(near, g, w.clutter)
		slices.Reverse(w.clutter[image.Pt(near.X, near.Y)])
		again, _ := w.Rest(near, g, w.clutter)
		require.Equal(t, at, again)
		if !ok {
			return false
		}
		top := at.Z + max(w.tiles.Item(g).Height, 1)
		for _, o := range w.all(at) {
			tile := w.tiles.Item(o.Graphic)
			if o.Graphic != fakefiles.Stairs && (o.Item || tile.Flags.Has(clientfiles.Impassable|clientfiles.Surface)) {
				require.False(t, o.Z < top && o.Z+tile.Height > at.Z, "%#x at %v is inside %+v", g, at, o)
			}
		}
		return true
	})
}
