package uring

import (
	"os"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// workPerCall is how many waiting operations recent kernels finish in one call.
const workPerCall = 20

// A Ring queues operations without limit, submits them and reports their completions.
type Ring struct {
	fd       int
	mappings [][]byte
	sq       queue[sqe]
	cq       queue[cqe]
	in       recvSlab
	out      sendSlab
	queued   []sqe   // not yet in sq
	flags    uintptr // of every enter
}

// A queue is shared with the kernel. One side adds at the tail, and the other
// takes from the head.
type queue[T sqe | cqe] struct {
	head, tail *atomic.Uint32
	entries    []T
}

func newQueue[T sqe | cqe](rings []byte, head, tail uint32, entries []T) queue[T] {
	word := func(offset uint32) *atomic.Uint32 { return (*atomic.Uint32)(unsafe.Pointer(&rings[offset])) }
	return queue[T]{word(head), word(tail), entries}
}

func (q *queue[T]) len() int           { return int(q.tail.Load() - q.head.Load()) }
func (q *queue[T]) at(index uint32) *T { return &q.entries[index&uint32(len(q.entries)-1)] }

// Sending reports whether any Send is still to be reported. Its completion is sure to come at once.
func (r *Ring) Sending() bool { return r.out.sends > 0 }

// Submit starts the queued operations and gathers completions. If wait is set
// it blocks until there is one, or until a signal comes. After an error the
// ring is of no more use.
func (r *Ring) Submit(wait bool) error {
	seen := r.cq.len() + r.out.sends
	for {
		full := r.fill()
		least := 0
		if wait && !full {
			least = 1
		}
		if err := r.enter(least, enterGetEvents); err != nil {
			return err
		}
		if !full || r.sq.len() > 0 { // the kernel wants completions taken first
			break
		}
	}
	// Or a loop that makes hundreds of sends a turn would fall behind with input.
	for n := r.cq.len(); n-seen >= workPerCall && n+workPerCall <= len(r.in.table)+r.out.sends; seen, n = n, r.cq.len() {
		if err := r.enter(0, enterGetEvents); err != nil {
			return err
		}
	}
	return nil
}

// Start starts as many queued operations as one call takes. Only those that need
// not wait complete: the kernel keeps the rest for the next Submit.
func (r *Ring) Start() error {
	r.fill()
	return r.enter(0, 0)
}

// fill moves queued operations to the kernel's queue, and reports whether any are left.
func (r *Ring) fill() (left bool) {
	n := min(len(r.queued), len(r.sq.entries)-r.sq.len())
	tail := r.sq.tail.Load()
	for i, e := range r.queued[:n] {
		*r.sq.at(tail + uint32(i)) = e
	}
	r.sq.tail.Store(tail + uint32(n))
	r.queued = r.queued[:copy(r.queued, r.queued[n:])]
	return len(r.queued) > 0
}

// enter, with enterGetEvents, also moves in the completions that were kept aside while the queue was full.
func (r *Ring) enter(least int, flags uintptr) error {
	_, _, errno := unix.Syscall6(unix.SYS_IO_URING_ENTER, uintptr(r.fd), uintptr(r.sq.len()), uintptr(least), r.flags|flags, 0, 0)
	switch errno {
	case 0, unix.EINTR, unix.EAGAIN, unix.EBUSY: // the next call makes up for these
		return nil
	}
	return os.NewSyscallError("io_uring_enter", errno)
}

// Completions yields the completions that Submit has gathered.
func (r *Ring) Completions(yield func(Completion) bool) {
	for head, tail, more := r.cq.head.Load(), r.cq.tail.Load(), true; head != tail && more; head++ {
		e := *r.cq.at(head)
		r.cq.head.Store(head + 1)
		c := Completion{Op: Op(e.userData), FD: int(e.userData >> 8), N: int(e.res), More: e.flags&cqeMore != 0}
		if e.res < 0 {
			c.N, c.Err = 0, unix.Errno(-e.res)
		}
		if c.Op == Send {
			r.out.done()
		}
		if e.flags&cqeBuffer == 0 {
			more = yield(c)
			continue
		}
		id := uint16(e.flags >> cqeBufferShift)
		c.Data = r.in.buffer(id)[:c.N]
		more = yield(c)
		r.in.offer(id)
	}
}
