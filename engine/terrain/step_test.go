package terrain_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

func TestStepOntoObstacles(t *testing.T) {
	var (
		living = terrain.Walker{}
		ghost  = terrain.Walker{Ghost: true}
		flier  = terrain.Walker{Flies: true}
	)
	type on = []terrain.Obstacle
	ground, from := meadow(t), pt(10, 10, 0)
	for name, c := range map[string]struct {
		walker terrain.Walker
		there  on
		want   int
	}{
		"open ground":                 {living, nil, 0},
		"a wall":                      {living, on{part(fakefiles.Wall, 0)}, no},
		"an unknown graphic":          {living, on{fixed(0xFFFE, 0)}, 0},
		"a table":                     {living, on{fixed(fakefiles.Table, 0)}, no},
		"a coin":                      {living, on{loose(coin, 0)}, 0},
		"a loose crate":               {living, on{loose(fakefiles.Crate, 0)}, no},
		"a loose pallet":              {living, on{loose(pallet, 0)}, 2},
		"a floor 2 up":                {living, on{part(fakefiles.Floor, 2)}, 2},
		"a floor 3 up":                {living, on{part(fakefiles.Floor, 3)}, no},
		"a floor 15 up":               {living, on{part(fakefiles.Floor, 15)}, no},
		"a floor 16 up":               {living, on{part(fakefiles.Floor, 16)}, 0},
		"stairs that start 2 up":      {living, on{part(fakefiles.Stairs, 2)}, 4},
		"stairs that start 3 up":      {living, on{part(fakefiles.Stairs, 3)}, no},
		"a closed door":               {living, on{fixed(fakefiles.Door, 0)}, no},
		"an energy field":             {living, on{fixed(energy, 0)}, 0},
		"a wall of stone":             {living, on{fixed(stoneField, 0)}, 0},
		"a field's graphic in a hull": {living, on{part(stoneField, 0)}, no},
		"a gate":                      {living, on{part(gate, 0)}, no},

		"a ghost at a door":          {ghost, on{fixed(fakefiles.Door, 0)}, 0},
		"a ghost at a multi's door":  {ghost, on{part(fakefiles.Door, 0)}, no},
		"a ghost at a gate":          {ghost, on{part(gate, 0)}, 0},
		"a ghost at a light item":    {ghost, on{fixed(fakefiles.Crate, 0)}, 0},
		"a ghost at a heavy item":    {ghost, on{loose(boulder, 0)}, no},
		"a ghost at a wall":          {ghost, on{fixed(fakefiles.Wall, 0)}, no},
		"a ghost at a light surface": {ghost, on{loose(pallet, 0)}, 0},

		"a walker under a hover tile":   {living, on{part(hoverTile, 25)}, 0},
		"a flier 25 under a hover tile": {flier, on{part(hoverTile, 25)}, 25},
		"a flier 26 under a hover tile": {flier, on{part(hoverTile, 26)}, 0},
		"a flier over a boulder":        {flier, on{part(boulder, 0), part(hoverTile, 1)}, 1},
		"a flier over a wall":           {flier, on{part(fakefiles.Wall, 0), part(hoverTile, 20)}, 20},
		"a flier into a wall":           {flier, on{part(fakefiles.Wall, 0), part(hoverTile, 5)}, no},
	} {
		t.Run(name, func(t *testing.T) {
			got := height(t, from)(ground.Step(from, uo.East|uo.Running, c.walker, clutter{}.add(11, 10, c.there...)))
			assert.Equal(t, c.want, got)
		})
	}
}

func TestDiagonalsNeedTheirSides(t *testing.T) {
	ground, from, wall := meadow(t), pt(10, 10, 0), part(fakefiles.Wall, 0)
	for d := uo.NorthEast; d <= uo.NorthWest; d += 2 {
		for walls := range 8 {
			c := clutter{}
			for bit, turn := range []int{-1, 1, 0} {
				if p := from.Step(d.Turn(turn)); walls>>bit&1 != 0 {
					c.add(p.X, p.Y, wall)
				}
			}
			_, ok := ground.Step(from, d, terrain.Walker{}, c)
			assert.Equal(t, walls == 0, ok, "a player, %v, walls %03b", d, walls)
			_, ok = ground.Step(from, d, terrain.Walker{CutsCorners: true}, c)
			assert.Equal(t, walls < 3, ok, "a creature, %v, walls %03b", d, walls)
		}
	}
}

func TestWater(t *testing.T) {
	// From west to east: grass, two tiles of wet land, and sea over a rocky bed.
	ground := build(t, func(m *fakefiles.Map) {
		m.SetLand(pt(11, 10, 0), fakefiles.Water)
		m.SetLand(pt(12, 10, 0), fakefiles.Water)
		m.SetLand(pt(13, 10, -15), fakefiles.Rock)
		m.AddStatic(pt(13, 10, 0), sea)
	})
	for name, c := range map[string]struct {
		walker                terrain.Walker
		enter, sea, leave, on int
	}{
		"on foot":     {terrain.Walker{}, no, no, 0, no},
		"a ghost":     {terrain.Walker{Ghost: true}, no, no, 0, no},
		"an otter":    {terrain.Walker{Swims: true}, 0, 0, 0, 0},
		"a sea horse": {terrain.Walker{SwimsOnly: true}, 0, 0, no, 0},
	} {
		step := func(x int, d uo.Direction, o terrain.Obstacles) int {
			return height(t, pt(x, 10, 0))(ground.Step(pt(x, 10, 0), d, c.walker, o))
		}
		assert.Equal(t, c.enter, step(10, uo.East, nil), name)
		assert.Equal(t, c.sea, step(12, uo.East, nil), name)
		assert.Equal(t, c.leave, step(11, uo.West, nil), name)
		assert.Equal(t, c.on, step(13, uo.West, nil), name)
		assert.Equal(t, no, step(11, uo.East, clutter{}.add(12, 10, part(fakefiles.Wall, 0))), name)
	}

	jetty := clutter{}.add(11, 10, part(fakefiles.Floor, 2))
	to, _ := ground.Step(pt(10, 10, 0), uo.East, terrain.Walker{}, jetty)
	assert.Equal(t, pt(11, 10, 2), to, "a walker crosses by the jetty")
	to, _ = ground.Step(pt(12, 10, 0), uo.West, terrain.Walker{SwimsOnly: true}, jetty)
	assert.Equal(t, pt(11, 10, 0), to, "a sea horse passes under it")
}

func TestLandWithoutTextureIsLevel(t *testing.T) {
	for id, want := range map[uint16]int{fakefiles.Grass: 5, bareLand: 0, fakefiles.Void: no} {
		ground := build(t, func(m *fakefiles.Map) {
			m.SetLand(pt(11, 10, 0), id)
			m.SetLand(pt(12, 10, 10), fakefiles.Grass)
			m.SetLand(pt(12, 11, 10), fakefiles.Grass)
		})
		from := pt(10, 10, 0)
		assert.Equal(t, want, height(t, from)(ground.Step(from, uo.East, terrain.Walker{}, nil)), "land %#x", id)
	}
}

func TestEdgesOfTheMap(t *testing.T) {
	ground := build(t, func(m *fakefiles.Map) {
		m.SetLand(pt(18, 0, -8), fakefiles.Grass)
		m.SetLand(pt(19, 0, -8), fakefiles.Grass)
	})
	for _, c := range []struct {
		from uo.Point
		d    uo.Direction
		want int
	}{
		{pt(0, 5, 0), uo.West, no},
		{pt(5, 0, 0), uo.NorthEast, no},
		{pt(side-1, 5, 0), uo.East, no},
		{pt(5, side-1, 0), uo.South, no},
		{pt(-1, 5, 0), uo.East, no},
		{pt(1, 1, 0), uo.NorthWest, 0},
		{pt(side-2, 5, 0), uo.East, -63},  // the client puts the corners beyond at -125
		{pt(side-1, 5, -63), uo.West, 0},  // and lets the walker back
		{pt(10, side-2, 0), uo.South, -4}, // it takes these from the north edge
	} {
		assert.Equal(t, c.want, height(t, c.from)(ground.Step(c.from, c.d, terrain.Walker{}, nil)), "%v, %v", c.from, c.d)
	}
}

// placed is a multi at a position.
type placed struct {
	*clientfiles.Multi
	at uo.Point
}

func (p placed) AppendObstacles(dst []terrain.Obstacle, x, y int) []terrain.Obstacle {
	for _, tile := range p.At(x-p.at.X, y-p.at.Y) {
		dst = append(dst, terrain.Obstacle{Graphic: tile.Graphic, Z: p.at.Z + tile.Offset.Z})
	}
	return dst
}

func TestWalkThroughAHouse(t *testing.T) {
	f, _ := newFolder()
	ground, files := open(t, f, image.Pt(side, side))
	house := placed{files.Multi(fakefiles.House), pt(20, 20, 0)}
	walk := func(at uo.Point, d uo.Direction) (end uo.Point, heights []int) {
		for range 6 {
			var ok bool
			if at, ok = ground.Step(at, d, terrain.Walker{}, house); ok {
				heights = append(heights, at.Z)
			}
		}
		return at, heights
	}
	end, heights := walk(pt(20, 25, 0), uo.North)
	require.Equal(t, []int{2, 4, 7, 7, 7, 7}, heights)
	_, heights = walk(end, uo.North)
	assert.Empty(t, heights, "the back wall")
	_, heights = walk(end, uo.South)
	assert.Equal(t, []int{7, 7, 7, 4, 2, 0}, heights)
	end, _ = walk(pt(25, 20, 0), uo.West)
	assert.Equal(t, pt(23, 20, 0), end)
}

func TestStand(t *testing.T) {
	ground := build(t, func(m *fakefiles.Map) {
		for _, z := range []int{20, 40, 50, 113} {
			m.AddStatic(pt(10, 10, z), fakefiles.Floor)
		}
		m.AddStatic(pt(11, 10, 0), fakefiles.Wall)
	})
	// There is no headroom at 40 or at 113.
	for near, want := range map[int]int{-1 << 30: 0, 9: 0, 10: 0, 11: 20, 40: 50, 113: 50, 1 << 30: 50} {
		at := pt(10, 10, near)
		assert.Equal(t, want, height(t, at)(ground.Stand(at, terrain.Walker{}, nil)), "near %d", near)
	}
	for _, at := range []uo.Point{pt(11, 10, 0), pt(-1, 0, 0), pt(0, side, 0)} {
		assert.Equal(t, no, height(t, at)(ground.Stand(at, terrain.Walker{}, nil)), "%v", at)
	}
}
