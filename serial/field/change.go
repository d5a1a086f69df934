package field

import (
	"iter"
	"maps"
	"reflect"
	"slices"
)

// An Owner is told before one of its fields changes. It is nil for a plain struct.
//
// The functions that take one report whether they changed anything. Those that
// compare take nil for values that share memory, which may have been changed
// through that memory, and so never count as equal. None is inlined, since the
// copies would take most of the time in which generated code compiles.
type Owner interface{ Touch() }

func touch(o Owner) {
	if o != nil {
		o.Touch()
	}
}

// Same is the equality of values that == compares as they are saved.
func Same[T comparable](a, b T) bool { return a == b }

// Set assigns a value that == compares.
//
//go:noinline
func Set[T comparable](o Owner, p *T, x T) bool {
	if *p == x {
		return false
	}
	touch(o)
	*p = x
	return true
}

// SetFunc assigns any value.
//
//go:noinline
func SetFunc[T any](o Owner, p *T, x T, equal func(a, b T) bool) bool {
	if equal != nil && equal(*p, x) {
		return false
	}
	touch(o)
	*p = x
	return true
}

// SetSlice assigns a copy of a slice. The field's own may have been changed in place.
//
//go:noinline
func SetSlice[S ~[]E, E any](o Owner, p *S, x S, equal func(a, b E) bool) bool {
	own := len(x) > 0 && len(*p) > 0 && &x[0] == &(*p)[0]
	if len(x)+len(*p) == 0 || !own && equal != nil && slices.EqualFunc(*p, x, equal) {
		return false
	}
	touch(o)
	*p = slices.Clone(x)
	return true
}

// SetMap assigns a copy of a map or a set. The field's own may have been changed in place.
//
//go:noinline
func SetMap[M ~map[K]V, K comparable, V any](o Owner, p *M, x M, equal func(a, b V) bool) bool {
	own := x != nil && reflect.ValueOf(x).UnsafePointer() == reflect.ValueOf(*p).UnsafePointer()
	if !own && (len(x)+len(*p) == 0 || equal != nil && maps.EqualFunc(*p, x, equal)) {
		return false
	}
	touch(o)
	*p = maps.Clone(x)
	return true
}

// Insert makes x element i of a slice.
//
//go:noinline
func Insert[S ~[]E, E any](o Owner, p *S, i int, x E) bool {
	touch(o)
	*p = slices.Insert(*p, i, x)
	return true
}

// Remove removes the first element of a slice that equals x.
//
//go:noinline
func Remove[S ~[]E, E any](o Owner, p *S, x E, equal func(a, b E) bool) bool {
	i := slices.IndexFunc(*p, func(e E) bool { return equal(e, x) })
	return i >= 0 && RemoveAt(o, p, i)
}

// RemovePointer removes x itself from a slice, or else the first pointer to an equal value.
//
//go:noinline
func RemovePointer[S ~[]E, E comparable](o Owner, p *S, x E, equal func(a, b E) bool) bool {
	return Remove(o, p, x, Same) || Remove(o, p, x, equal)
}

// RemoveAt removes element i of a slice.
//
//go:noinline
func RemoveAt[S ~[]E, E any](o Owner, p *S, i int) bool {
	touch(o)
	*p = slices.Delete(*p, i, i+1)
	return true
}

// Put gives a key a value.
//
//go:noinline
func Put[M ~map[K]V, K comparable, V any](o Owner, p *M, k K, x V, equal func(a, b V) bool) bool {
	if e, ok := (*p)[k]; ok && equal != nil && equal(e, x) {
		return false
	}
	touch(o)
	if *p == nil {
		*p = M{}
	}
	(*p)[k] = x
	return true
}

// Delete removes a key.
//
//go:noinline
func Delete[M ~map[K]V, K comparable, V any](o Owner, p *M, k K) bool {
	_, ok := (*p)[k]
	if ok {
		touch(o)
		delete(*p, k)
	}
	return ok
}

// Clear empties a slice, a map or a set of the given length.
//
//go:noinline
func Clear[C any](o Owner, p *C, length int) bool {
	return length > 0 && SetFunc(o, p, *new(C), nil)
}

// Prune removes the elements that are gone from a slice, and reports whether there were any.
func Prune[S ~[]E, E any](p *S, gone func(E) bool) bool {
	before := len(*p)
	if *p = slices.DeleteFunc(*p, gone); len(*p) == 0 {
		*p = nil
	}
	return len(*p) < before
}

// PruneMap is as Prune, for a map or a set.
func PruneMap[M ~map[K]V, K comparable, V any](p *M, gone func(K, V) bool) bool {
	before := len(*p)
	if maps.DeleteFunc(*p, gone); len(*p) == 0 {
		*p = nil
	}
	return len(*p) < before
}

// Entries yields a map's entries in order, and the loop's body may change the
// map. An owner is told before each, as the body may write to what it is given.
//
//go:noinline
func Entries[M ~map[K]V, K comparable, V any](o Owner, p *M, order func(a, b K) int) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for _, k := range sortedKeys(*p, order) {
			if e, ok := (*p)[k]; ok {
				if touch(o); !yield(k, e) {
					return
				}
			}
		}
	}
}

// Keys is as Entries, for a set.
//
//go:noinline
func Keys[M ~map[K]struct{}, K comparable](p *M, order func(a, b K) int) iter.Seq[K] {
	return func(yield func(K) bool) {
		Entries(nil, p, order)(func(k K, _ struct{}) bool { return yield(k) })
	}
}
