package terrain

import (
	"cmp"
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

// pileHeight is how high items can be piled on one support.
const pileHeight = 20

// Rest returns where an item comes to rest on near's tile, if someone whose
// feet are at near.Z drops it there. That is on the highest land, floor or
// table below their head, in the lowest gap between the items already on it.
// If there is no support or no room, it returns near and false.
//
// The item itself must not be among the obstacles.
func (t *Terrain) Rest(near uo.Point, g uo.Graphic, o Obstacles) (at uo.Point, ok bool) {
	if !t.contains(near) {
		return near, false
	}
	land, things := t.groundAt(near.X, near.Y), t.thingsAt(near.X, near.Y, o)
	base, ok := support(&land, things, near.Z+personHeight)
	if !ok {
		return near, false
	}

	height := max(t.tiles.Item(g).Height, 1)
	z := base
	slices.SortFunc(things, func(a, b thing) int { return cmp.Compare(a.Z, b.Z) })
	for i := range things {
		th := &things[i]
		top := th.stand()
		if !th.flags.Has(clientfiles.Surface) {
			top = max(top, th.Z+1) // so that each item of a pile is drawn over the last
		}
		if th.piles() && top > z && th.Z < z+height {
			z = top
		}
	}
	if z > base && z+height > base+pileHeight || z < lowestZ || z >= ceilingZ {
		return near, false
	}

	// The way down from the dropper's feet must be as clear as the place itself.
	top := max(z+height, near.Z+1)
	if !land.void() && land.middle() > z && land.lowest() < top {
		return near, false
	}
	for i := range things {
		th := &things[i]
		if !th.piles() && th.substantial() && th.stand() > base && th.Z < top {
			return near, false
		}
	}
	return uo.Point{X: near.X, Y: near.Y, Z: z}, true
}

// support returns the highest place below a limit on which an item can lie.
func support(land *ground, things []thing, limit int) (z int, ok bool) {
	if !land.void() && !land.flags.Has(clientfiles.Impassable) && land.middle() < limit {
		z, ok = land.middle(), true
	}
	for i := range things {
		if top := things[i].stand(); things[i].flags.Has(clientfiles.Surface) && top < limit && (!ok || top > z) {
			z, ok = top, true
		}
	}
	return z, ok
}

func (th *thing) substantial() bool {
	return th.flags.Has(clientfiles.Impassable | clientfiles.Surface)
}

// piles reports whether a dropped item goes on top of the thing, instead of
// being stopped by it or ignoring it.
func (th *thing) piles() bool { return th.Item && (th.Movable || !th.substantial()) }
