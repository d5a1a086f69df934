package fishing

import (
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// deepTag marks a source of fish that counts as deep water.
const deepTag = "deep_water"

// isWet reports whether the client's files have water on a tile: as its land or, along a shore, as a static.
func isWet(on *world.Map, p uo.Point) bool {
	land, _ := on.Land(p.X, p.Y)
	return land.Flags&clientfiles.Wet != 0 ||
		slices.ContainsFunc(on.Scenery(p.X, p.Y), func(s world.Scenery) bool { return s.Flags&clientfiles.Wet != 0 })
}

// isDeep reports whether a player has pointed at the sea, and not at a river or a pond.
func isDeep(t world.Target) bool {
	if t.Object != nil {
		it := t.Item()
		return it != nil && it.Kind().HasTag(deepTag) && it.Place().Map() != nil
	}
	if !isWet(t.Map, t.At) {
		return false
	}
	sides := 0
	for d := range uo.Direction(8) {
		if isOpen(t.Map, t.At, d) {
			sides++
		}
	}
	return sides >= settingsOf(t.Map.World()).OpenSides
}

// isOpen reports whether water stretches from a point in a direction.
func isOpen(on *world.Map, from uo.Point, d uo.Direction) bool {
	const stretch = 25
	for tiles := 1; tiles <= stretch; tiles++ {
		if !isWet(on, ahead(from, d, tiles)) {
			return false
		}
	}
	return true
}

func ahead(from uo.Point, d uo.Direction, tiles int) uo.Point {
	step := uo.Point{}.Step(d)
	return uo.Point{X: from.X + tiles*step.X, Y: from.Y + tiles*step.Y}
}

// atSea is the fit of a point that is on water.
func atSea(on *world.Map, p uo.Point) (uo.Point, bool) { return p, isWet(on, p) }

// offCoast is the fit of a point on water from which land lies ahead, in a direction of chance. It returns the water just off that land.
func offCoast(on *world.Map, p uo.Point) (uo.Point, bool) {
	const stride, strides = 16, 24
	if !isWet(on, p) {
		return p, false
	}
	d := uo.Direction(on.World().Rand().IntN(8))
	for range strides {
		next := ahead(p, d, stride)
		if !isWet(on, next) {
			_, beach := on.StandingPoint(next)
			return p, beach
		}
		p = next
	}
	return p, false
}

// splash shows something strike the water.
func splash(at world.Place) {
	at.Map().ShowEffect(at.Point(), world.Effect{Graphic: 0x352D})
	at.Map().PlaySound(at.Point(), 0x364)
}
