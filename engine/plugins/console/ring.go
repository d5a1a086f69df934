package console

import "sync"

// A ring keeps the latest values that were added, and numbers them from zero. It is safe for concurrent use.
type ring[T any] struct {
	mu     sync.Mutex
	values []T
	size   int
	added  int
}

func newRing[T any](size int) *ring[T] { return &ring[T]{size: size} }

func (r *ring[T]) add(value T) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.values) < r.size {
		r.values = append(r.values, value)
	} else {
		r.values[r.added%r.size] = value
	}
	r.added++
}

func (r *ring[T]) count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.added
}

// since returns the values that it still has from a number on, and the number of the next.
func (r *ring[T]) since(first int) (values []T, next int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	values = []T{}
	for i := max(first, r.added-len(r.values)); i < r.added; i++ {
		values = append(values, r.values[i%r.size])
	}
	return values, r.added
}
