package firewall

import (
	"cmp"
	"math/bits"
	"net/netip"
	"slices"
)

// A List is a fixed set of addresses, made by [ReadList]. It takes about 9 bytes
// for an IPv4 entry and 34 for an IPv6 one. The zero value is empty.
type List struct {
	v4      index[uint32]
	v6      index[number]
	entries int
}

// Len returns the number of entries that were read.
func (l *List) Len() int { return l.entries }

// Contains reports whether an entry covers addr.
func (l *List) Contains(addr netip.Addr) bool {
	if addr.Unmap().Is4() {
		return l.v4.contains(uint32(numberOf(addr).low), rank4)
	}
	return addr.IsValid() && l.v6.contains(numberOf(addr), rank6)
}

// A draft gathers the entries of a list.
type draft struct {
	v4 []span[uint32]
	v6 []span[number]
}

type span[T uint32 | number] struct{ first, last T }

func (d *draft) add(r Range) {
	if first, last := numberOf(r.first), numberOf(r.last); r.first.Is4() {
		d.v4 = append(d.v4, span[uint32]{uint32(first.low), uint32(last.low)})
	} else {
		d.v6 = append(d.v6, span[number]{first, last})
	}
}

func (d *draft) list() *List {
	return &List{
		v4:      newIndex(d.v4, cmp.Compare),
		v6:      newIndex(d.v6, func(a, b number) int { return cmp.Or(cmp.Compare(a.high, b.high), cmp.Compare(a.low, b.low)) }),
		entries: len(d.v4) + len(d.v6),
	}
}

// An index is a stack of sorted levels. The first has both ends of each span, of
// which none overlap, and each other has every sixteenth value of the one before.
//
// A binary search of a million entries waits for memory at most of its steps.
// Counting through sixteen values, with no branch, fetches them all at once.
type index[T uint32 | number] [][]T

const fan = 16

func newIndex[T uint32 | number](spans []span[T], compare func(a, b T) int) index[T] {
	slices.SortFunc(spans, func(a, b span[T]) int { return compare(a.first, b.first) })
	ends := make([]T, 0, 2*len(spans))
	for _, s := range spans {
		if last := len(ends) - 1; last < 0 || compare(ends[last], s.first) < 0 {
			ends = append(ends, s.first, s.last)
		} else if compare(ends[last], s.last) < 0 {
			ends[last] = s.last
		}
	}
	levels := index[T]{ends}
	for below := ends; len(below) > fan; below = levels[len(levels)-1] {
		level := make([]T, (len(below)+fan-1)/fan)
		for i := range level {
			level[i] = below[i*fan]
		}
		levels = append(levels, level)
	}
	return levels
}

// contains takes a function that counts the values that are at most n.
func (x index[T]) contains(n T, rank func(values []T, n T) int) bool {
	at := 0 // of the greatest value that is at most n
	for _, level := range slices.Backward(x) {
		at *= fan
		if at += rank(level[at:min(at+fan, len(level))], n) - 1; at < 0 {
			return false
		}
	}
	return len(x) > 0 && (at%2 == 0 || x[0][at] == n)
}

func rank4(values []uint32, n uint32) int {
	rank := len(values)
	for _, v := range values {
		rank -= int((uint64(n) - uint64(v)) >> 63)
	}
	return rank
}

func rank6(values []number, n number) int {
	rank := len(values)
	for _, v := range values {
		_, borrow := bits.Sub64(n.low, v.low, 0)
		_, borrow = bits.Sub64(n.high, v.high, borrow)
		rank -= int(borrow)
	}
	return rank
}
