// Package fifo has a queue that allocates nothing once it has reached its size.
package fifo

// A Queue yields values in the order in which they came. The zero value is empty.
type Queue[T any] struct {
	values []T
	first  int
}

// Len returns the number of values.
func (q *Queue[T]) Len() int { return len(q.values) - q.first }

// Push adds a value.
func (q *Queue[T]) Push(v T) { q.values = append(q.values, v) }

// First returns the oldest value, and panics if there is none.
func (q *Queue[T]) First() T { return q.values[q.first] }

// Pop is like First, and removes the value.
func (q *Queue[T]) Pop() T {
	v := q.First()
	clear(q.values[q.first:][:1])
	if q.first++; q.first > q.Len() {
		n := copy(q.values, q.values[q.first:])
		clear(q.values[n:])
		q.values, q.first = q.values[:n], 0
	}
	return v
}
