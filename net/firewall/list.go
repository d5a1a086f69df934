package firewall

import (
	"cmp"
	"net/netip"
	"slices"
)

// A List is a fixed set of addresses, made by [ReadList]. It takes about 9 bytes
// for an IPv4 entry and 34 for an IPv6 one. The zero value is empty.
type List struct {
	v4      spans[uint32]
	v6      spans[number]
	entries int
}

// Len returns the number of entries that were read.
func (l *List) Len() int { return l.entries }

// Contains reports whether an entry covers addr.
func (l *List) Contains(addr netip.Addr) bool {
	if addr.Unmap().Is4() {
		return l.v4.contain(uint32(numberOf(addr).low), cmp.Less)
	}
	return addr.IsValid() && l.v6.contain(numberOf(addr), number.less)
}

func (l *List) add(r Range) {
	first, last := numberOf(r.first), numberOf(r.last)
	if l.entries++; r.first.Is4() {
		l.v4.all = append(l.v4.all, span[uint32]{uint32(first.low), uint32(last.low)})
	} else {
		l.v6.all = append(l.v6.all, span[number]{first, last})
	}
}

// seal readies the list for lookups, once all is added.
func (l *List) seal() {
	l.v4.seal(cmp.Compare)
	l.v6.seal(func(a, b number) int { return cmp.Or(cmp.Compare(a.high, b.high), cmp.Compare(a.low, b.low)) })
}

type span[T uint32 | number] struct{ first, last T }

// spans are searched through levels of index. A binary search of a million would
// wait for memory at most of its steps; a short scan fetches its lines together.
type spans[T uint32 | number] struct {
	all    []span[T] // once sealed, sorted and with no overlap
	levels [][]T     // each has the first of every fan entries of the one before, or of all
}

const fan = 8

func (s *spans[T]) seal(compare func(a, b T) int) {
	slices.SortFunc(s.all, func(a, b span[T]) int { return compare(a.first, b.first) })
	merged := s.all[:0]
	for _, next := range s.all {
		if n := len(merged) - 1; n < 0 || compare(merged[n].last, next.first) < 0 {
			merged = append(merged, next)
		} else if compare(merged[n].last, next.last) < 0 {
			merged[n].last = next.last
		}
	}
	s.all = slices.Clone(merged) // without the room that append left over
	for stride := fan; stride < len(s.all); stride *= fan {
		level := make([]T, (len(s.all)+stride-1)/stride)
		for i := range level {
			level[i] = s.all[i*stride].first
		}
		s.levels = append(s.levels, level)
	}
}

func (s *spans[T]) contain(n T, less func(a, b T) bool) bool {
	at := 0
	for _, level := range slices.Backward(s.levels) {
		for end := min(at+fan, len(level)) - 1; at < end && !less(n, level[at+1]); {
			at++
		}
		at *= fan
	}
	for _, candidate := range s.all[at:min(at+fan, len(s.all))] {
		if !less(candidate.last, n) {
			return !less(n, candidate.first)
		}
	}
	return false
}
