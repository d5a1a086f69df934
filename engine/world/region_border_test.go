package world_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestAnEventAboutPointsReachesEachOfTheirRegionsOnce(t *testing.T) {
	type survey struct{ heard []string }
	w := shardtest.New(t).World()
	on := w.Map("Felucca")
	add := func(name string, parent *world.Region, area image.Rectangle) *world.Region {
		r, err := on.AddRegion(world.RegionSpec{
			Parent: parent, Areas: []world.Area{{Rectangle: area}},
			Hooks: []world.Hook{world.Handle(func(e *survey) { e.heard = append(e.heard, name) })},
		})
		require.NoError(t, err)
		return r
	}
	town := add("town", nil, image.Rect(0, 0, 50, 50))
	add("inn", town, image.Rect(0, 0, 5, 5))
	add("mill", town, image.Rect(10, 10, 15, 15))
	add("farm", nil, image.Rect(60, 60, 70, 70))
	world.On(w, func(e *survey) { e.heard = append(e.heard, "world") })

	got := world.EmitAt(on, survey{}, uo.Point{X: 1, Y: 1}, uo.Point{X: 2, Y: 2}, uo.Point{X: 11, Y: 11}, uo.Point{X: -1})
	require.Equal(t, []string{"world", "inn", "town", "mill"}, got.heard)
}
