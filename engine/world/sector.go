package world

import (
	"image"

	"github.com/uokit/uokit/net/uo"
)

// A sector is a square of a map, with lists of what is in it.
type sector struct {
	items   roster[*Item] // unless it has a crowd
	crowd   *crowd
	multis  []*Item // whose radius reaches it; each is also among the items of one sector
	mobiles roster[*Mobile]
	absent  roster[*Mobile] // out of the world, and would come back here
	clients roster[*Client]
	decay   decay
}

const sectorBits = 4 // 16 tiles to a side

func sectorOf(tile int) int { return tile >> sectorBits }

// A spot is a point as entities keep it.
type spot struct {
	x, y int16
	z    int8
}

func spotOf(p uo.Point) spot   { return spot{int16(p.X), int16(p.Y), int8(p.Z)} }
func (s spot) point() uo.Point { return uo.Point{X: int(s.x), Y: int(s.y), Z: int(s.z)} }

// An area is a rectangle of tiles.
type area = image.Rectangle

func around(p uo.Point, within int) area {
	switch {
	case within == AnyRange || within > 2*longestSide:
		return image.Rect(0, 0, longestSide, longestSide)
	case within < 0:
		return area{}
	}
	return image.Rect(p.X-within, p.Y-within, p.X+within+1, p.Y+within+1)
}

func (m *Map) indexAt(s spot) int { return sectorOf(int(s.x))*m.rows + sectorOf(int(s.y)) }

func (m *Map) sectorAt(s spot) *sector {
	column := &m.columns[sectorOf(int(s.x))]
	if *column == nil {
		*column = make([]*sector, m.rows)
	}
	slot := &(*column)[sectorOf(int(s.y))]
	if *slot == nil {
		*slot = new(sector)
	}
	return *slot
}

// usedSector returns the sector of a tile that is on the map, or nil if nothing has been there.
func (m *Map) usedSector(x, y int) *sector {
	if column := m.columns[sectorOf(x)]; column != nil {
		return column[sectorOf(y)]
	}
	return nil
}

// sectors yields all that are in use.
func (m *Map) sectors(yield func(*sector) bool) {
	for _, column := range m.columns {
		for _, s := range column {
			if s != nil && !yield(s) {
				return
			}
		}
	}
}

// eachSector calls fn for the sectors in use that overlap an area.
func (m *Map) eachSector(a area, fn func(*sector)) {
	if a = a.Intersect(m.bounds()); a.Empty() {
		return
	}
	top, bottom := sectorOf(a.Min.Y), sectorOf(a.Max.Y-1)+1
	for _, column := range m.columns[sectorOf(a.Min.X) : sectorOf(a.Max.X-1)+1] {
		if column == nil {
			continue
		}
		for _, s := range column[top:bottom] {
			if s != nil {
				fn(s)
			}
		}
	}
}

// windowOf returns the part of an area that is on the map. It means nothing if there is none.
func (m *Map) windowOf(a area) window {
	size := m.bounds().Max
	return window{
		cellOf(spot{x: int16(max(a.Min.X, 0)), y: int16(max(a.Min.Y, 0))}),
		cellOf(spot{x: int16(min(a.Max.X, size.X) - 1), y: int16(min(a.Max.Y, size.Y) - 1)}),
	}
}

func (m *Map) appendItems(found []*Item, a area) []*Item {
	w := m.windowOf(a)
	m.eachSector(a, func(s *sector) {
		if s.crowd != nil {
			found = s.crowd.sift(found, a)
		} else {
			found = s.items.sift(found, w)
		}
	})
	return found
}

func (m *Map) appendMobiles(found []*Mobile, a area) []*Mobile {
	w := m.windowOf(a)
	m.eachSector(a, func(s *sector) { found = s.mobiles.sift(found, w) })
	return found
}

func (m *Map) appendAbsent(found []*Mobile, a area) []*Mobile {
	w := m.windowOf(a)
	m.eachSector(a, func(s *sector) { found = s.absent.sift(found, w) })
	return found
}

func (m *Map) appendClients(found []*Client, a area) []*Client {
	w := m.windowOf(a)
	m.eachSector(a, func(s *sector) { found = s.clients.sift(found, w) })
	return found
}

// scratch holds lists for queries to fill. Queries nest, so each takes its own.
type scratch struct {
	items   spares[*Item]
	mobiles spares[*Mobile]
	clients spares[*Client]
}

type spares[T any] [][]T

func (s *spares[T]) take() []T {
	n := len(*s)
	if n == 0 {
		return nil
	}
	list := (*s)[n-1]
	*s = (*s)[:n-1]
	return list
}

func (s *spares[T]) give(list []T) {
	const worthKeeping = 1 << 14
	if 0 < cap(list) && cap(list) <= worthKeeping {
		clear(list)
		*s = append(*s, list[:0])
	}
}
