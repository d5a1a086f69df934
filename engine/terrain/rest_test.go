package terrain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

func TestRest(t *testing.T) {
	type on = []terrain.Obstacle
	ground := meadow(t)
	for name, c := range map[string]struct {
		feet  int
		item  uo.Graphic
		there on
		want  int
	}{
		"on the ground":              {0, coin, nil, 0},
		"from a height":              {40, coin, nil, 0},
		"not above the head":         {-16, coin, nil, no},
		"on a table":                 {0, bottle, on{part(fakefiles.Table, 0)}, 6},
		"on a loose table":           {0, bottle, on{loose(fakefiles.Table, 0)}, 6},
		"on a coin on a table":       {0, coin, on{loose(coin, 6), fixed(fakefiles.Table, 0)}, 7},
		"on stairs":                  {0, coin, on{part(fakefiles.Stairs, 0)}, 2},
		"on a loose crate":           {0, coin, on{loose(fakefiles.Crate, 0)}, 3},
		"on a fixed bottle":          {0, coin, on{fixed(bottle, 0)}, 4},
		"among grass":                {0, coin, on{part(bottle, 0)}, 0},
		"in the gap in a pile":       {0, coin, on{loose(coin, 3), loose(coin, 0)}, 1},
		"not in too small a gap":     {0, bottle, on{loose(coin, 3), loose(coin, 0)}, 4},
		"under the floor above":      {0, coin, on{part(fakefiles.Floor, 16)}, 0},
		"on one's own floor":         {20, coin, on{part(fakefiles.Floor, 20), loose(coin, 0)}, 20},
		"not through a ceiling":      {0, fence, on{part(fakefiles.Floor, 16)}, no},
		"not in a wall":              {0, coin, on{part(fakefiles.Wall, 0)}, no},
		"not in a door":              {0, coin, on{fixed(fakefiles.Door, 0)}, no},
		"not down through a wall":    {20, coin, on{part(fakefiles.Wall, 20)}, no},
		"not down through the sea":   {10, coin, on{part(sea, 5)}, no},
		"not on a fixed boulder":     {0, coin, on{fixed(boulder, 0)}, no},
		"not above the highest z":    {127, coin, on{part(fakefiles.Floor, 127), loose(coin, 127)}, no},
		"a tall thing on the ground": {0, fakefiles.Wall, nil, 0},
	} {
		near := pt(10, 10, c.feet)
		assert.Equal(t, c.want, height(t, near)(ground.Rest(near, c.item, clutter{}.add(10, 10, c.there...))), name)
	}
}

func TestRestNeedsSupport(t *testing.T) {
	ground := build(t, func(m *fakefiles.Map) {
		m.SetLand(pt(10, 10, 0), fakefiles.Water)
		m.AddStatic(pt(10, 10, -10), fakefiles.Floor) // sunken
		m.SetLand(pt(11, 10, 0), fakefiles.Void)
	})
	for _, near := range []uo.Point{pt(10, 10, 0), pt(11, 10, 0), pt(side, 0, 0)} {
		assert.Equal(t, no, height(t, near)(ground.Rest(near, coin, nil)), "%v", near)
	}
}

func TestAPileIsTwentyHigh(t *testing.T) {
	ground, pile, near := meadow(t), clutter{}, pt(10, 10, 0)
	for _, want := range []int{0, 4, 8, 12, 16, no} {
		z := height(t, near)(ground.Rest(near, bottle, pile))
		assert.Equal(t, want, z)
		pile.add(10, 10, loose(bottle, z))
	}
}
