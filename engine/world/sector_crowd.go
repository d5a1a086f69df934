package world

import (
	"slices"

	"github.com/uokit/uokit/engine/terrain"
)

// A sector with more items than crowded keeps a list for each tile, until fewer than sparse are left.
const crowded, sparse = 512, 128

// A crowd holds the items of a crowded sector, so that a lookup of one tile reads no other.
type crowd struct {
	tiles  [1 << (2 * sectorBits)]*heap
	count  int
	corner spot // the sector's first tile
}

// A heap is what lies on one tile of a crowd. To the terrain a thousand like things are one.
type heap struct {
	items     roster[*Item]
	obstacles []likeObstacles
}

type likeObstacles struct {
	terrain.Obstacle
	count int
}

func (c *crowd) tile(at spot) **heap {
	const within = 1<<sectorBits - 1
	return &c.tiles[at.x&within<<sectorBits|at.y&within]
}

// obstacle leaves out what is hidden, since a client would walk through it.
func (it *Item) obstacle() (terrain.Obstacle, bool) {
	return terrain.Obstacle{Graphic: it.Graphic(), Z: int(it.at.z), Item: true, Movable: it.Movable()}, !it.kind.Multi && !it.Hidden()
}

// tally counts an item among the heap's obstacles, or with -1 takes it out.
func (h *heap) tally(it *Item, n int) {
	o, ok := it.obstacle()
	if !ok {
		return
	}
	if i := slices.IndexFunc(h.obstacles, func(like likeObstacles) bool { return like.Obstacle == o }); i < 0 {
		h.obstacles = append(h.obstacles, likeObstacles{o, n})
	} else if h.obstacles[i].count += n; h.obstacles[i].count == 0 {
		h.obstacles = slices.Delete(h.obstacles, i, i+1)
	}
}

// reshape makes a change to what an item is to the terrain.
func (it *Item) reshape(change func()) {
	if on, grounded := it.parent.(*Map); grounded {
		if c := on.sectorAt(it.at).crowd; c != nil {
			h := *c.tile(it.at)
			h.tally(it, -1)
			defer h.tally(it, 1)
		}
	}
	it.setListed(false)
	change()
	it.setListed(true)
}

func (s *sector) addItem(it *Item) {
	if s.crowd == nil {
		s.items.join(it, it.at)
		s.sortOut()
		return
	}
	h := s.crowd.tile(it.at)
	if *h == nil {
		*h = new(heap)
	}
	(*h).items.join(it, it.at)
	(*h).tally(it, 1)
	s.crowd.count++
}

// sortOut gives a sector its crowd if it has become crowded.
func (s *sector) sortOut() {
	if all := s.items; len(all) > crowded {
		at := all[0].at.spot()
		s.items, s.crowd = nil, &crowd{corner: spot{x: at.x >> sectorBits << sectorBits, y: at.y >> sectorBits << sectorBits}}
		for _, e := range all {
			s.addItem(e.of)
		}
	}
}

func (s *sector) removeItem(it *Item) {
	if s.crowd == nil {
		s.items.leave(it)
		return
	}
	h := s.crowd.tile(it.at)
	(*h).items.leave(it)
	if (*h).tally(it, -1); len((*h).items) == 0 {
		*h = nil
	}
	if s.crowd.count--; s.crowd.count < sparse {
		for r := range s.rosters {
			for _, e := range r {
				s.items.join(e.of, e.of.at)
			}
		}
		s.crowd = nil
	}
}

// rosters yields the lists that hold the sector's items.
func (s *sector) rosters(yield func(roster[*Item]) bool) {
	if s.crowd == nil {
		yield(s.items)
		return
	}
	for _, h := range &s.crowd.tiles {
		if h != nil && !yield(h.items) {
			return
		}
	}
}

// sift appends the items within an area.
func (c *crowd) sift(found []*Item, a area) []*Item {
	const side = 1 << sectorBits
	corner := c.corner
	for x := max(a.Min.X, int(corner.x)); x < min(a.Max.X, int(corner.x)+side); x++ {
		for y := max(a.Min.Y, int(corner.y)); y < min(a.Max.Y, int(corner.y)+side); y++ {
			if h := *c.tile(spot{x: int16(x), y: int16(y)}); h != nil {
				found = h.items.appendTo(slices.Grow(found, len(h.items)))
			}
		}
	}
	return found
}

// appendObstacles appends the items on a tile as the terrain sees them.
func (s *sector) appendObstacles(dst []terrain.Obstacle, at spot) []terrain.Obstacle {
	if s.crowd != nil {
		if h := *s.crowd.tile(at); h != nil {
			for _, like := range h.obstacles {
				dst = append(dst, like.Obstacle)
			}
		}
		return dst
	}
	here := cellOf(at)
	for _, e := range s.items {
		if e.at == here {
			if o, ok := e.of.obstacle(); ok {
				dst = append(dst, o)
			}
		}
	}
	return dst
}
