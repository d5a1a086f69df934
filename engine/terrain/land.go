package terrain

import (
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

// offMapZ is the height that the client gives to a corner beyond the map.
const offMapZ = -125

// ground is the land of one tile, shaped as the client draws it.
type ground struct {
	id             clientfiles.LandID
	flags          clientfiles.Flags
	nw, ne, se, sw int
}

func (t *Terrain) groundAt(x, y int) ground {
	land := t.m.Land(x, y)
	tile := t.tiles.Land(land.ID)
	g := ground{land.ID, tile.Flags, land.Z, land.Z, land.Z, land.Z}
	if !tile.Flat {
		g.ne, g.se, g.sw = t.cornerZ(x+1, y), t.cornerZ(x+1, y+1), t.cornerZ(x, y+1)
	}
	return g
}

// cornerZ returns the height of a corner. The client numbers blocks down each
// column, so past the south edge it reads the top of the next column.
func (t *Terrain) cornerZ(x, y int) int {
	size := t.m.Size()
	if y == size.Y {
		x, y = x+8, 0
	}
	if x >= size.X {
		return offMapZ
	}
	return t.m.Land(x, y).Z
}

// void reports land that is not there, such as the mouth of a cave.
func (g *ground) void() bool {
	return g.id == 2 || g.id == 0x1DB || g.id >= 0x1AE && g.id <= 0x1B5
}

func (g *ground) lowest() int  { return min(g.nw, g.ne, g.se, g.sw) }
func (g *ground) highest() int { return max(g.nw, g.ne, g.se, g.sw) }

// middle is the height at which one stands: halfway along the flatter diagonal.
func (g *ground) middle() int {
	if abs(g.nw-g.se) <= abs(g.ne-g.sw) {
		return (g.nw + g.se) >> 1
	}
	return (g.ne + g.sw) >> 1
}

// exit is the height at which a walker leaves: a corner or the middle of an edge.
func (g *ground) exit(d uo.Direction) int {
	corners := [...]int{g.nw, g.ne, g.se, g.sw, g.nw}
	before, after := corners[d/2], corners[d/2+1]
	if diagonal(d) {
		return after
	}
	return (before + after) >> 1
}

func diagonal(d uo.Direction) bool { return d%2 == 1 }
