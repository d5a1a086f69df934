package world

import (
	"image"

	"github.com/uokit/uokit/net/uo"
)

// A sector is a square of a map, with lists of what is in it.
type sector struct {
	items   roster[*Item]
	multis  []*Item // whose radius reaches it; each is also among the items of one sector
	mobiles roster[*Mobile]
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
	if within < 0 {
		return area{}
	}
	within = min(within, 2*longestSide)
	return image.Rect(p.X-within, p.Y-within, p.X+within+1, p.Y+within+1)
}

func (m *Map) indexAt(s spot) int { return sectorOf(int(s.x))*m.rows + sectorOf(int(s.y)) }

func (m *Map) sectorAt(s spot) *sector {
	slot := &m.sectors[m.indexAt(s)]
	if *slot == nil {
		*slot = new(sector)
	}
	return *slot
}

// eachSector calls fn for the sectors in use that overlap an area.
func (m *Map) eachSector(a area, fn func(*sector)) {
	if a = a.Intersect(m.bounds()); a.Empty() {
		return
	}
	top, bottom := sectorOf(a.Min.Y), sectorOf(a.Max.Y-1)+1
	for column := sectorOf(a.Min.X); column <= sectorOf(a.Max.X-1); column++ {
		for _, s := range m.sectors[column*m.rows+top : column*m.rows+bottom] {
			if s != nil {
				fn(s)
			}
		}
	}
}

func (m *Map) appendItems(found []*Item, a area) []*Item {
	m.eachSector(a, func(s *sector) { found = s.items.sift(found, a) })
	return found
}

func (m *Map) appendMobiles(found []*Mobile, a area) []*Mobile {
	m.eachSector(a, func(s *sector) { found = s.mobiles.sift(found, a) })
	return found
}

func (m *Map) appendClients(found []*Client, a area) []*Client {
	m.eachSector(a, func(s *sector) { found = s.clients.sift(found, a) })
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
