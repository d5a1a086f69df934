package world

import (
	"image"
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

// shape returns the tiles of a multi, or nil if the item is none or the client's files lack it.
func (it *Item) shape() *clientfiles.Multi {
	if f := it.kind.world.opts.Files; it.kind.Multi && f != nil {
		return f.Multi(int(it.Graphic()))
	}
	return nil
}

// appendTiles appends a multi's tiles at a point of the map.
func (it *Item) appendTiles(dst []terrain.Obstacle, x, y int) []terrain.Obstacle {
	dx, dy, z := x-int(it.at.x), y-int(it.at.y), int(it.at.z)
	if l := it.layout(); l != nil {
		return l.appendColumn(dst, dx, dy, z)
	}
	if shape := it.shape(); shape != nil {
		for _, tile := range shape.At(dx, dy) {
			dst = append(dst, terrain.Obstacle{Graphic: tile.Graphic, Z: z + tile.Offset.Z})
		}
	}
	return dst
}

// radius is how far a multi's graphic reaches from its position. A client adds it to its view range, whatever the design.
func (it *Item) radius() int {
	if shape := it.shape(); shape != nil {
		return radiusOf(shape.Bounds())
	}
	return 0
}

func radiusOf(b image.Rectangle) int { return max(0, -b.Min.X, -b.Min.Y, b.Max.X-1, b.Max.Y-1) }

// square holds a multi's radius and all its tiles.
func (it *Item) square(on *Map) area {
	radius := it.radius()
	if l := it.layout(); l != nil {
		radius = max(radius, radiusOf(l.bounds))
	}
	return around(it.at.point(), radius).Intersect(on.bounds())
}

// setListed enters a multi on the ground in each sector within its radius, or takes it out.
func (it *Item) setListed(listed bool) {
	on, grounded := it.parent.(*Map)
	if !grounded || !it.kind.Multi {
		return
	}
	a := it.square(on)
	for x := sectorOf(a.Min.X); x <= sectorOf(a.Max.X-1); x++ {
		for y := sectorOf(a.Min.Y); y <= sectorOf(a.Max.Y-1); y++ {
			if s := on.sectorAt(spot{x: int16(x << sectorBits), y: int16(y << sectorBits)}); listed {
				s.multis = append(s.multis, it)
			} else {
				s.multis = without(s.multis, it)
			}
		}
	}
}

// appendMultis appends the multis whose radius reaches into an area.
func (m *Map) appendMultis(found []*Item, a area) []*Item {
	m.eachSector(a, func(s *sector) {
		for _, it := range s.multis {
			// Of the sectors that list it, only the one at the overlap's corner counts.
			if both := it.square(m).Intersect(a); !both.Empty() && m.sectorAt(spot{x: int16(both.Min.X), y: int16(both.Min.Y)}) == s {
				found = append(found, it)
			}
		}
	})
	return found
}

// MultiAt returns the house or ship that something at a point would be in or on, or nil.
func (m *Map) MultiAt(p uo.Point) *Item {
	if !m.Contains(p) {
		return nil
	}
	multis := m.sectorAt(spotOf(p)).multis
	if i := slices.IndexFunc(multis, func(it *Item) bool { return it.bearsPoint(p) }); i >= 0 {
		return multis[i]
	}
	return nil
}

// storey is the height of a floor. Whatever is that far above a multi's highest tile is not on it.
const storey = 20

func (it *Item) bearsPoint(p uo.Point) bool {
	var room [16]terrain.Obstacle
	above, below := false, false
	for _, tile := range it.appendTiles(room[:0], p.X, p.Y) {
		above, below = above || p.Z >= tile.Z, below || p.Z < tile.Z+storey
	}
	return above && below
}

// Footprint returns the smallest rectangle that holds a multi's tiles. It is
// empty for any other item, and without the client's files unless it has a [Design].
func (it *Item) Footprint() image.Rectangle {
	if l := it.layout(); l != nil {
		return l.bounds.Add(image.Pt(int(it.at.x), int(it.at.y)))
	}
	if shape := it.shape(); shape != nil {
		return shape.Bounds().Add(image.Pt(int(it.at.x), int(it.at.y)))
	}
	return image.Rectangle{}
}
