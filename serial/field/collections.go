package field

import (
	"cmp"
	"slices"

	"github.com/uokit/uokit/net/uo"
)

// length codes the length of a collection.
func (c *Codec) length(n, length int) int {
	switch {
	case c.W != nil && c.writes(n, length > 0):
		c.W.Len(length)
		return length
	case c.W == nil && c.has(n):
		return c.R.Len()
	}
	return 0
}

// Slice begins a slice, and returns its length. Its elements are to follow.
//
//go:noinline
func Slice[S ~[]E, E any](c *Codec, n int, p *S) int {
	length := c.length(n, len(*p))
	if c.W == nil {
		if *p = nil; length > 0 {
			*p = make(S, length)
		}
	}
	return length
}

// Pointer begins a pointer, and reports whether it is set. Its value is then to follow.
//
//go:noinline
func Pointer[P ~*E, E any](c *Codec, n int, p *P) bool {
	set := *p != nil
	if Bool(c, n, &set, false); c.W == nil {
		if *p = nil; set {
			*p = new(E)
		}
	}
	return set
}

// A Cursor goes through a map or a set. After each call of Next that returns
// true, Key and then Value are to be coded.
type Cursor[K comparable, V any] struct {
	Key   K
	Value V

	entries map[K]V
	keys    []K  // in writing, those that are to come
	left    int  // in reading, how many are
	filled  bool // Key and Value have been read
}

// Map begins a map or a set, whose keys are saved in the given order.
//
//go:noinline
func Map[M ~map[K]V, K comparable, V any](c *Codec, n int, p *M, order func(a, b K) int) Cursor[K, V] {
	length := c.length(n, len(*p))
	if c.W != nil {
		return Cursor[K, V]{entries: *p, keys: sortedKeys(*p, order)}
	}
	if *p = nil; length > 0 {
		*p = make(M, length)
	}
	return Cursor[K, V]{entries: *p, left: length}
}

// Next passes on to the next entry, and reports whether there is one.
//
//go:noinline
func (m *Cursor[K, V]) Next() bool {
	if len(m.keys) > 0 {
		m.Key, m.Value, m.keys = m.keys[0], m.entries[m.keys[0]], m.keys[1:]
		return true
	}
	if m.filled {
		m.entries[m.Key] = m.Value
	}
	m.filled, m.left = m.left > 0, m.left-1
	return m.filled
}

func sortedKeys[K comparable, V any](m map[K]V, order func(a, b K) int) []K {
	keys := make([]K, 0, len(m))
	for k := range m {
		keys = append(keys, k)
	}
	slices.SortFunc(keys, order)
	return keys
}

// ComparePoints orders points as keys are saved.
func ComparePoints(a, b uo.Point) int {
	return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z))
}
