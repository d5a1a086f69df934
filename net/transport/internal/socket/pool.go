package socket

import "sync"

const (
	firstCapacity = 512
	largestKept   = 64 << 10
	poolBudget    = 16 << 20
)

// A Pool lends buffers, so that a connection holds one only while it has bytes
// on the move. Unlike a sync.Pool it loses nothing to the collector, but keeps
// at most 16 MiB, and no buffer that a stalled client has swollen. It is safe for
// concurrent use, and the zero value works.
type Pool struct {
	mu   sync.Mutex
	free [][]byte
	held int
}

// Get returns an empty buffer.
func (p *Pool) Get() []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.free) - 1
	if last < 0 {
		return make([]byte, 0, firstCapacity)
	}
	buf := p.free[last]
	p.free[last], p.free = nil, p.free[:last]
	p.held -= cap(buf)
	return buf
}

// Put takes over buf, which may be nil.
func (p *Pool) Put(buf []byte) {
	if buf == nil || cap(buf) > largestKept {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.held+cap(buf) <= poolBudget {
		p.held += cap(buf)
		p.free = append(p.free, buf[:0])
	}
}

// Join takes over two buffers, either of which may be nil, and returns one that
// holds the bytes of both.
func (p *Pool) Join(front, back []byte) []byte {
	if front == nil {
		return back
	}
	front = append(front, back...)
	p.Put(back)
	return front
}
