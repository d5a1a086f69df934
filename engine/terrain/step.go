package terrain

import (
	"cmp"
	"math"
	"slices"

	"github.com/uokit/uokit/net/uo"
)

// hoverRange is how far above or below a flier a tile can take it.
const hoverRange = 25

// Step returns where a step in a direction leads. If the way is blocked or
// leaves the map, it returns from and false.
func (t *Terrain) Step(from uo.Point, d uo.Direction, w Walker, o Obstacles) (to uo.Point, ok bool) {
	if !t.contains(from) {
		return from, false
	}
	d %= 8
	g := t.groundAt(from.X, from.Y)
	t.source = appendSpans(t.source[:0], &g, t.thingsAt(from.X, from.Y, o), w)
	slices.SortStableFunc(t.source, func(a, b span) int { return cmp.Compare(a.order, b.order) })
	try := func(d uo.Direction) (uo.Point, bool) {
		return t.enter(from.Step(d), leave(t.source, &g, from.Z, d), w, o)
	}

	to, ok = try(d)
	if ok && diagonal(d) {
		// One side settles it if it is open to a corner-cutter or shut to anyone else.
		if _, ok = try(d.Turn(1)); ok != w.CutsCorners {
			_, ok = try(d.Turn(-1))
		}
	}
	if !ok {
		return from, false
	}
	return to, true
}

// Stand returns the place to stand on near's tile that is closest in height to
// near, however far that is. If there is none, it returns near and false.
func (t *Terrain) Stand(near uo.Point, w Walker, o Obstacles) (at uo.Point, ok bool) {
	if !t.contains(near) {
		return near, false
	}
	spans := t.stackAt(near, w, o)
	best := nearest{to: min(max(near.Z, lowestZ), ceilingZ)}
	best.offerFooting(spans, stride{low: lowestZ, reach: math.MaxInt})
	for i := range spans {
		if canHover(spans, i) {
			best.offer(spans[i].stand)
		}
	}
	return best.on(near)
}

// A stride is the limits that the tile left behind sets on a step.
type stride struct {
	z     int // the walker's height
	low   int // a gap must have room for a person standing this high
	reach int // nothing higher can be stepped on
}

// leave works out the stride from the spans of a tile, in drawing order.
func leave(spans []span, g *ground, z int, d uo.Direction) stride {
	s := stride{z: z, low: lowestZ, reach: z}
	for _, under := range spans {
		switch {
		case under.stand > z:
		case under.is(isLand):
			exit := g.exit(d)
			s.low, s.reach = max(s.low, exit), max(s.reach, exit)
		case under.is(ramp) && under.stand == z:
			if under.is(solid) {
				s.low = max(s.low, z)
			}
			s.low, s.reach = min(s.low, under.bottom), max(s.reach, under.top)
		case under.is(solid):
			s.low = max(s.low, under.stand)
		}
	}
	s.z, s.reach = max(z, s.low), s.reach+stepHeight
	return s
}

// enter finds the height at which a stride ends on a tile.
func (t *Terrain) enter(tile uo.Point, s stride, w Walker, o Obstacles) (uo.Point, bool) {
	if !t.contains(tile) {
		return tile, false
	}
	spans := t.stackAt(tile, w, o)
	for i := range spans {
		if canHover(spans, i) && abs(spans[i].stand-s.z) <= hoverRange {
			tile.Z = spans[i].stand
			return tile, true
		}
	}
	best := nearest{to: s.z}
	best.offerFooting(spans, s)
	return best.on(tile)
}

// stackAt returns a tile's spans from the bottom up, and then the ceiling of
// the world. The next call overwrites them.
func (t *Terrain) stackAt(tile uo.Point, w Walker, o Obstacles) []span {
	g := t.groundAt(tile.X, tile.Y)
	t.spans = appendSpans(t.spans[:0], &g, t.thingsAt(tile.X, tile.Y, o), w)
	t.spans = append(t.spans, span{bottom: ceilingZ, stand: ceilingZ, top: ceilingZ, role: solid})
	slices.SortStableFunc(t.spans, func(a, b span) int {
		return cmp.Or(cmp.Compare(a.bottom, b.bottom), cmp.Compare(a.top, b.top))
	})
	return t.spans
}

// canHover reports whether span i carries a flier. The client does not look
// for a wall in the way.
func canHover(spans []span, i int) bool {
	z := spans[i].stand
	return spans[i].is(hover) && z > lowestZ && z < ceilingZ && !slices.ContainsFunc(spans, func(s span) bool {
		return s.is(wall) && s.stand > z && s.bottom < z+personHeight
	})
}

// nearest keeps the first of the offered heights that is closest to another.
type nearest struct {
	to, z int
	found bool
}

func (n *nearest) offer(z int) {
	if !n.found || abs(z-n.to) < abs(n.z-n.to) {
		n.z, n.found = z, true
	}
}

// offerFooting offers each height in a stack that a stride can end on. Those
// lie in the gaps, under a solid span and clear of all the solid ones below it.
func (n *nearest) offerFooting(stack []span, s stride) {
	floor := lowestZ + 1 // the client takes the lowest height to mean no footing
	for i, roof := range stack {
		if !roof.is(solid) {
			continue
		}
		if highest := roof.bottom - personHeight; highest >= max(s.low, floor) {
			for _, under := range slices.Backward(stack[:i]) {
				inReach := under.is(surface) && under.stand <= s.reach || under.is(ramp) && under.bottom <= s.reach
				if inReach && under.stand >= floor && under.stand <= highest {
					n.offer(under.stand)
				}
			}
		}
		if floor = max(floor, roof.stand); floor >= ceilingZ {
			return
		}
	}
}

// on returns a point moved to the height that was found, if any was.
func (n *nearest) on(p uo.Point) (uo.Point, bool) {
	if n.found {
		p.Z = n.z
	}
	return p, n.found
}
