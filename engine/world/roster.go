package world

import (
	"math/bits"
	"slices"
)

// A roster is a sector's unordered list of one sort of thing. Each thing knows its
// index, so leaving takes constant time.
type roster[T listed] []entry[T]

// An entry repeats its thing's tile, so that a search reads the memory of no
// thing that it passes over.
type entry[T listed] struct {
	of   T
	x, y int16
}

type listed interface{ index() *int32 }

func (it *Item) index() *int32  { return &it.slot }
func (m *Mobile) index() *int32 { return &m.slot }
func (c *Client) index() *int32 { return &c.slot }

func (r *roster[T]) join(v T, at spot) {
	*v.index() = int32(len(*r))
	*r = append(*r, entry[T]{v, at.x, at.y})
}

func (r *roster[T]) leave(v T) {
	l, at := *r, *v.index()
	last := l[len(l)-1]
	l[at], *last.of.index() = last, at
	l[len(l)-1] = entry[T]{}
	*r = l[:len(l)-1]
}

// move takes a thing to a tile of this roster or of another.
func (r *roster[T]) move(v T, to *roster[T], at spot) {
	if to != r {
		r.leave(v)
		to.join(v, at)
		return
	}
	e := &(*r)[*v.index()]
	e.x, e.y = at.x, at.y
}

// lists reports whether entry i is right about its thing, which is at a spot.
func (r roster[T]) lists(i int, at spot) bool {
	return int(*r[i].of.index()) == i && r[i].x == at.x && r[i].y == at.y
}

func (r roster[T]) appendTo(list []T) []T {
	for _, e := range r {
		list = append(list, e.of)
	}
	return list
}

// sift appends the things within an area. Each is written after the last hit, and
// kept by counting it: a branch that no processor can predict would cost more.
func (r roster[T]) sift(found []T, a area) []T {
	if len(r) == 0 {
		return found
	}
	n := len(found)
	room := slices.Grow(found, len(r)+1)[:n+len(r)+1]
	left, top, right, bottom := a.Min.X, a.Min.Y, a.Max.X-1, a.Max.Y-1
	for i := range r {
		x, y := int(r[i].x), int(r[i].y)
		room[n] = r[i].of
		n += int(^uint((x-left)|(y-top)|(right-x)|(bottom-y)) >> (bits.UintSize - 1))
	}
	var none T
	room[n] = none
	return room[:n]
}
