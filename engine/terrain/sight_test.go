package terrain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

func TestSightPastObstacles(t *testing.T) {
	ground, eye := meadow(t), pt(10, 10, 14)
	for name, c := range map[string]struct {
		to    uo.Point
		x     int
		there terrain.Obstacle
		want  bool
	}{
		"a wall":                   {pt(14, 10, 14), 12, part(fakefiles.Wall, 0), false},
		"over a wall":              {pt(14, 10, 50), 12, part(fakefiles.Wall, 0), true},
		"a wall beyond":            {pt(14, 10, 14), 15, part(fakefiles.Wall, 0), true},
		"a window":                 {pt(14, 10, 14), 12, part(window, 0), false},
		"a fence":                  {pt(14, 10, 14), 12, part(fence, 0), true},
		"a closed door":            {pt(14, 10, 14), 12, fixed(fakefiles.Door, 0), false},
		"the door itself":          {pt(14, 10, 11), 14, fixed(fakefiles.Door, 0), true},
		"a sign above a door":      {pt(11, 10, 22), 11, fixed(fakefiles.Door, 0), true},
		"a torch on a wall":        {pt(14, 10, 10), 14, part(fakefiles.Wall, 0), true},
		"an item on a floor":       {pt(12, 10, 8), 12, part(fakefiles.Floor, 7), true},
		"straight up past a floor": {pt(10, 10, 34), 10, part(fakefiles.Floor, 20), false},
		"a floor that is an item":  {pt(10, 10, 34), 10, fixed(fakefiles.Floor, 20), false},
		"an item upstairs":         {pt(11, 10, 21), 11, part(fakefiles.Floor, 20), false},
		"oneself":                  {eye, 10, part(fakefiles.Wall, 0), true},
	} {
		o := clutter{}.add(c.x, 10, c.there)
		assert.Equal(t, c.want, ground.InSight(eye, c.to, o), name)
		assert.Equal(t, c.want, ground.InSight(c.to, eye, o), name)
	}
}

func TestSightOverLand(t *testing.T) {
	ground := build(t, func(m *fakefiles.Map) {
		m.SetLand(pt(12, 10, 30), fakefiles.Grass)
		m.SetLand(pt(12, 20, 0), blackLand)
		m.SetLand(pt(11, 30, 0), fakefiles.Void)
		m.SetLand(pt(12, 30, 30), fakefiles.Void)
	})
	across := func(y, z int, o terrain.Obstacles) bool { return ground.InSight(pt(8, y, z), pt(16, y, z), o) }
	assert.False(t, across(10, 14, nil), "through a hill")
	assert.True(t, across(10, 31, nil), "over it")
	assert.False(t, across(20, 14, nil), "through the black between rooms")
	assert.True(t, across(20, 14, clutter{}.add(12, 20, part(fakefiles.Floor, 0))), "where a floor covers it")
	assert.True(t, across(30, 14, nil), "through void land")
	assert.False(t, ground.InSight(pt(30, 30, 14), pt(32, 30, -20), nil), "into a cellar")
}

func TestSightHasLimits(t *testing.T) {
	ground, eye := meadow(t), pt(1, 1, 14)
	assert.True(t, ground.InSight(eye, pt(26, 26, 1), nil))
	for _, far := range []uo.Point{pt(27, 1, 14), pt(-1, 1, 14), pt(1, 1, 1<<30)} {
		assert.False(t, ground.InSight(eye, far, nil), "%v", far)
	}
}
