package decorations

import (
	"image"
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const personHeight = 16

// fit returns why a mobile cannot place the form at a place on the ground, or nil.
func (f Form) fit(by *world.Mobile, at world.Place) error {
	on, origin, hangs := at.Map(), at.Point(), f.Wall != image.Point{}
	var points []uo.Point
	for _, p := range f.Pieces {
		floor := origin.Add(uo.Point{X: p.Offset.X, Y: p.Offset.Y})
		if stand, ok := on.StandingPoint(floor); !ok || stand != floor || taken(on, floor, hangs) {
			return world.Denied("There is no room for it there.")
		}
		points = append(points, origin.Add(p.Offset))
	}
	if hangs && !hasWall(on, origin.Add(uo.Point{X: f.Wall.X, Y: f.Wall.Y})) {
		return world.Denied("It must hang on a wall to the north or the west.")
	}
	return Arrange{By: by, Map: on, At: points, Placing: true}.ask()
}

// taken reports whether another add-on is on a tile's floor or, for one that stands there, a mobile.
func taken(on *world.Map, floor uo.Point, hangs bool) bool {
	level := func(o world.Object) bool { return o.Position().SameFloor(floor) }
	for it := range on.Items(floor, 0) {
		if pieceOf(it) != nil && level(it) {
			return true
		}
	}
	for m := range on.Mobiles(floor, 0) {
		if !hangs && level(m) && (!m.Hidden() || m.Access() == world.AccessPlayer) {
			return true
		}
	}
	return false
}

func hasWall(on *world.Map, at uo.Point) bool {
	if _, known := on.Land(at.X, at.Y); !known {
		return true
	}
	return slices.ContainsFunc(on.Scenery(at.X, at.Y), func(s world.Scenery) bool {
		return s.Flags.Has(clientfiles.Wall) && s.Z < at.Z+personHeight && at.Z < s.Z+s.Height
	})
}
