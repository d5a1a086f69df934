package terrain

import (
	"cmp"
	"math"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

const (
	sightRange = 25
	// blackLand fills the space between the rooms of dungeons.
	blackLand clientfiles.LandID = 0x244
)

// InSight reports whether the straight line between two points is clear. The
// answer is the same in both directions. A mobile's eyes are 14 above its feet,
// and an item is seen at half its height plus 1.
//
// Land blocks sight, and so do things with [clientfiles.NoShoot] or
// [clientfiles.Window], unless they enclose one of the points or are a door on
// its tile. Points off the map or more than 25 tiles apart are never in sight.
func (t *Terrain) InSight(from, to uo.Point, o Obstacles) bool {
	if !t.viewable(from) || !t.viewable(to) || from.Distance(to) > sightRange {
		return false
	}
	if cmp.Or(cmp.Compare(from.X, to.X), cmp.Compare(from.Y, to.Y), cmp.Compare(from.Z, to.Z)) > 0 {
		from, to = to, from // both directions must round alike
	}
	dx, dy, dz := float64(to.X-from.X), float64(to.Y-from.Y), float64(to.Z-from.Z)
	length := math.Sqrt(dx*dx + dy*dy + dz*dz)

	// Sample the line at intervals of 1, and test each tile once, with all the
	// heights at which the line crosses it.
	c := crossing{from: from, to: to, x: from.X, y: from.Y, low: from.Z, high: from.Z}
	for along := 1.0; along < length+1; along++ {
		p := to
		if along < length {
			p = uo.Point{
				X: from.X + int(math.RoundToEven(dx*along/length)),
				Y: from.Y + int(math.RoundToEven(dy*along/length)),
				Z: from.Z + int(math.RoundToEven(dz*along/length)),
			}
		}
		if p.X != c.x || p.Y != c.y {
			if t.blocks(&c, o) {
				return false
			}
			c.x, c.y, c.low, c.high = p.X, p.Y, p.Z, p.Z
		}
		c.low, c.high = min(c.low, p.Z), max(c.high, p.Z)
	}
	return from == to || !t.blocks(&c, o)
}

// viewable bounds the heights too, and with them the length of a line. The
// middle of a tall thing can be above the highest place to put one.
func (t *Terrain) viewable(p uo.Point) bool {
	return t.contains(p) && p.Z >= 2*lowestZ && p.Z <= 2*ceilingZ
}

// A crossing is the part of a line of sight that is over one tile.
type crossing struct {
	from, to  uo.Point // the ends of the whole line
	x, y      int
	low, high int
}

func (c *crossing) holds(end uo.Point) bool { return end.X == c.x && end.Y == c.y }

// hits reports whether the line meets something between two heights that
// encloses neither end. The line is 1 thick.
func (c *crossing) hits(bottom, top int) bool {
	meets := func(low, high int) bool { return bottom <= high+1 && top >= low }
	encloses := func(end uo.Point) bool { return c.holds(end) && meets(end.Z, end.Z) }
	return meets(c.low, c.high) && !encloses(c.from) && !encloses(c.to)
}

func (t *Terrain) blocks(c *crossing, o Obstacles) bool {
	land := t.groundAt(c.x, c.y)
	if !land.void() && c.hits(land.lowest(), land.highest()) {
		return true
	}
	things, atEnd := t.thingsAt(c.x, c.y, o), c.holds(c.from) || c.holds(c.to)
	for i := range things {
		th := &things[i]
		opaque := th.flags.Has(clientfiles.Window|clientfiles.NoShoot) && (!atEnd || !th.flags.Has(clientfiles.Door))
		if opaque && c.hits(th.Z, th.stand()) {
			return true
		}
	}
	return land.id == blackLand && len(things) == 0
}
