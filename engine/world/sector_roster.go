package world

import "slices"

// A roster is a sector's unordered list of one sort of thing. Each thing knows its
// index, so leaving takes constant time.
type roster[T listed] []entry[T]

// An entry repeats its thing's tile, so that a search reads the memory of no
// thing that it passes over.
type entry[T listed] struct {
	of T
	at cell
}

// A cell is a tile with x in its high half and y in its low half, so that one subtraction
// compares both. Neither reaches its half's top bit.
type cell uint32

func cellOf(s spot) cell  { return cell(s.x)<<16 | cell(s.y) }
func (t cell) spot() spot { return spot{x: int16(t >> 16), y: int16(t)} }

// A window is the tiles from one corner to the other, with both.
type window struct{ first, last cell }

// count returns 1 for a tile within, and otherwise 0, without a branch. A borrow
// from the high half comes only with a low half that is out already.
func (w window) count(t cell) int {
	return int((uint64(((t-w.first)|(w.last-t))&0x8000_8000) - 1) >> 63)
}

type listed interface{ index() *int32 }

func (it *Item) index() *int32  { return &it.slot }
func (m *Mobile) index() *int32 { return &m.slot }
func (c *Client) index() *int32 { return &c.slot }

func (r *roster[T]) join(v T, at spot) {
	*v.index() = int32(len(*r))
	*r = append(*r, entry[T]{v, cellOf(at)})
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
	(*r)[*v.index()].at = cellOf(at)
}

// lists reports whether entry i is right about its thing, which is at a spot.
func (r roster[T]) lists(i int, at spot) bool {
	return int(*r[i].of.index()) == i && r[i].at == cellOf(at)
}

func (r roster[T]) appendTo(list []T) []T {
	for _, e := range r {
		list = append(list, e.of)
	}
	return list
}

// covers reports whether it has the whole sector of a cell.
func (w window) covers(t cell) bool {
	const within = (1<<sectorBits - 1) * 0x1_0001
	return w.count(t&^within)&w.count(t|within) == 1
}

// sift appends the things within a window. Each is written after the last hit, and
// kept by counting it: a branch that no processor can predict would cost more.
func (r roster[T]) sift(found []T, w window) []T {
	if len(r) == 0 {
		return found
	}
	n := len(found)
	room := slices.Grow(found, len(r)+1)[:n+len(r)+1]
	if w.covers(r[0].at) {
		for i := range r {
			room[n+i] = r[i].of
		}
		return room[:n+len(r)]
	}
	for i := range r {
		room[n] = r[i].of
		n += w.count(r[i].at)
	}
	var none T
	room[n] = none
	return room[:n]
}
