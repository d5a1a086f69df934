// Package terrain says where one can stand, walk, put an item and see, over a
// map's land and statics and whatever obstacles the caller adds.
//
// A client decides each step and its height by itself, and the server's
// acknowledgement carries no position. So steps follow ClassicUO exactly,
// quirks included, except where that would let a walker through a wall.
//
// Mobiles are not obstacles here, and neither are the rules of a game: a field
// spell never stops a step, because it does not stop the client.
package terrain

import (
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

const (
	personHeight = 16
	stepHeight   = 2
	lowestZ      = -128
	ceilingZ     = 128
)

// An Obstacle is something on a tile that is not part of the map.
type Obstacle struct {
	Graphic uo.Graphic
	Z       int
	Item    bool // an item on the ground, and not a tile of a multi
	Movable bool // an item that can be lifted; dropped items pile up on it
}

// Obstacles supplies what is on a tile besides the map. Every method of
// [Terrain] accepts nil for none.
type Obstacles interface {
	// AppendObstacles appends the obstacles on a tile to dst, in any order. It
	// must neither keep dst nor call the Terrain.
	AppendObstacles(dst []Obstacle, x, y int) []Obstacle
}

// A Walker says how someone moves. The zero value is a living player on foot.
type Walker struct {
	// Ghost passes through doors, and through items of up to 90 stones.
	Ghost bool
	// Swims crosses water as well as land.
	Swims bool
	// SwimsOnly crosses only water, as a sea horse does.
	SwimsOnly bool
	// Flies is carried by tiles with [clientfiles.HoverOver], as a flying
	// gargoyle is.
	Flies bool
	// CutsCorners needs only one of the two tiles beside a diagonal step to be
	// free, as creatures do. A client needs both.
	CutsCorners bool
}

// A Terrain answers questions about one map. It is not safe for concurrent
// use, but any number of them can share a map. It allocates only to grow its
// scratch space, for a tile that is more crowded than any before.
type Terrain struct {
	m     *clientfiles.Map
	tiles *clientfiles.TileData

	statics   []clientfiles.Static
	obstacles []Obstacle
	things    []thing
	spans     []span
	source    []span // of the tile that a step leaves
}

// New returns the terrain of a map.
func New(m *clientfiles.Map, tiles *clientfiles.TileData) *Terrain {
	const room = 64
	return &Terrain{
		m:         m,
		tiles:     tiles,
		statics:   make([]clientfiles.Static, 0, room),
		obstacles: make([]Obstacle, 0, room),
		things:    make([]thing, 0, room),
		spans:     make([]span, 0, room),
		source:    make([]span, 0, room),
	}
}

func (t *Terrain) contains(p uo.Point) bool {
	size := t.m.Size()
	return p.X >= 0 && p.Y >= 0 && p.X < size.X && p.Y < size.Y
}

func abs(n int) int { return max(n, -n) }
