package terrain_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

// Graphics and land beyond those of every fake folder.
const (
	sea        uo.Graphic = 0x1797
	hoverTile  uo.Graphic = 0x1800
	window     uo.Graphic = 0x0081
	stoneField uo.Graphic = 0x0082
	fence      uo.Graphic = 0x0835
	gate       uo.Graphic = 0x0846 // a door without the flag
	boulder    uo.Graphic = 0x1363
	coin       uo.Graphic = 0x0EED
	bottle     uo.Graphic = 0x099B
	energy     uo.Graphic = 0x3946
	pallet     uo.Graphic = 0x1BD7

	bareLand  uint16 = 0x10 // passable, with no texture
	blackLand uint16 = 0x244
)

// side is the width and the height of the test map.
const side = 64

func newFolder() (*fakefiles.Folder, *fakefiles.Map) {
	f := fakefiles.New()
	blocking := func(flags fakefiles.Flags, height, weight uint8) fakefiles.ItemTile {
		return fakefiles.ItemTile{Flags: fakefiles.Impassable | flags, Height: height, Weight: weight}
	}
	f.Items[sea] = blocking(fakefiles.Wet, 0, 255)
	f.Items[window] = blocking(fakefiles.Window, 20, 255)
	f.Items[stoneField] = blocking(0, 20, 255)
	f.Items[energy] = blocking(0, 20, 255)
	f.Items[fence] = blocking(0, 20, 255)
	f.Items[gate] = blocking(0, 20, 255)
	f.Items[boulder] = blocking(0, 5, 91)
	f.Items[hoverTile] = fakefiles.ItemTile{Flags: fakefiles.HoverOver}
	f.Items[coin] = fakefiles.ItemTile{}
	f.Items[bottle] = fakefiles.ItemTile{Height: 4}
	f.Items[pallet] = fakefiles.ItemTile{Flags: fakefiles.Surface, Height: 2, Weight: 5}
	f.Land[blackLand] = fakefiles.LandTile{Texture: 1}
	return f, f.Map(0, image.Pt(side, side))
}

func open(tb testing.TB, f *fakefiles.Folder, size image.Point) (*terrain.Terrain, *clientfiles.Files) {
	files, err := clientfiles.Open(f.Write(tb))
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, files.Close()) })
	m, err := files.Map(0, size)
	require.NoError(tb, err)
	return terrain.New(m, files.TileData()), files
}

func build(tb testing.TB, shape func(m *fakefiles.Map)) *terrain.Terrain {
	f, m := newFolder()
	shape(m)
	ground, _ := open(tb, f, image.Pt(side, side))
	return ground
}

func meadow(tb testing.TB) *terrain.Terrain { return build(tb, func(*fakefiles.Map) {}) }

func pt(x, y, z int) uo.Point { return uo.Point{X: x, Y: y, Z: z} }

// clutter holds obstacles by their tile.
type clutter map[image.Point][]terrain.Obstacle

func (c clutter) AppendObstacles(dst []terrain.Obstacle, x, y int) []terrain.Obstacle {
	return append(dst, c[image.Pt(x, y)]...)
}

func (c clutter) add(x, y int, o ...terrain.Obstacle) clutter {
	c[image.Pt(x, y)] = append(c[image.Pt(x, y)], o...)
	return c
}

// part is a tile of a multi, fixed is an item that cannot be lifted, and loose
// is one that can.
func part(g uo.Graphic, z int) terrain.Obstacle { return terrain.Obstacle{Graphic: g, Z: z} }
func fixed(g uo.Graphic, z int) terrain.Obstacle {
	return terrain.Obstacle{Graphic: g, Z: z, Item: true}
}

func loose(g uo.Graphic, z int) terrain.Obstacle {
	return terrain.Obstacle{Graphic: g, Z: z, Item: true, Movable: true}
}

// no stands for a refusal where a test expects a height.
const no = -999

// height returns a function that reduces an answer to its height or to no.
func height(t *testing.T, asked uo.Point) func(uo.Point, bool) int {
	return func(p uo.Point, ok bool) int {
		if !ok {
			require.Equal(t, asked, p, "a refusal returns the point that was given")
			return no
		}
		return p.Z
	}
}
