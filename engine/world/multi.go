package world

import (
	"image"
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

// shape returns the tiles of a multi, or nil if the item is none or the client's files lack it.
func (it *Item) shape() *clientfiles.Multi {
	if f := it.kind.world.opts.Files; it.kind.Multi && f != nil {
		return f.Multi(int(it.Graphic()))
	}
	return nil
}

func (it *Item) tilesAt(x, y int) []clientfiles.MultiTile {
	if shape := it.shape(); shape != nil {
		return shape.At(x-int(it.at.x), y-int(it.at.y))
	}
	return nil
}

// radius is how far a multi reaches from its position. A client adds it to its view range.
func (it *Item) radius() int {
	shape := it.shape()
	if shape == nil {
		return 0
	}
	b := shape.Bounds()
	return max(0, -b.Min.X, -b.Min.Y, b.Max.X-1, b.Max.Y-1)
}

func (it *Item) square(on *Map) area {
	return around(it.at.point(), it.radius()).Intersect(on.bounds())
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
	z, above, below := p.Z-int(it.at.z), false, false
	for _, tile := range it.tilesAt(p.X, p.Y) {
		above, below = above || z >= tile.Offset.Z, below || z < tile.Offset.Z+storey
	}
	return above && below
}

// Footprint returns the smallest rectangle that holds a multi's tiles. It is
// empty for any other item, and without the client's files.
func (it *Item) Footprint() image.Rectangle {
	if shape := it.shape(); shape != nil {
		return shape.Bounds().Add(image.Pt(int(it.at.x), int(it.at.y)))
	}
	return image.Rectangle{}
}
