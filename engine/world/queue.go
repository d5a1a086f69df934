package world

// A queue is first in, first out. It grows by chunks, so a push never copies
// what it holds, however long it is. The zero value is empty.
type queue[T any] struct {
	head, tail *chunk[T]
}

type chunk[T any] struct {
	values      [256]T
	taken, used int
	next        *chunk[T]
}

func (q *queue[T]) empty() bool { return q.head == nil || q.head.taken == q.head.used }

func (q *queue[T]) push(v T) {
	switch {
	case q.tail == nil:
		q.tail = new(chunk[T])
		q.head = q.tail
	case q.tail.used == len(q.tail.values):
		q.tail.next = new(chunk[T])
		q.tail = q.tail.next
	}
	q.tail.values[q.tail.used] = v
	q.tail.used++
}

// peek and pop need a queue that is not empty.
func (q *queue[T]) peek() T { return q.head.values[q.head.taken] }

func (q *queue[T]) pop() T {
	var zero T
	c := q.head
	v := c.values[c.taken]
	c.values[c.taken] = zero
	if c.taken++; c.taken == c.used {
		if c.next != nil {
			q.head = c.next
		} else {
			c.taken, c.used = 0, 0
		}
	}
	return v
}
