package socket

import (
	"sync"
	"sync/atomic"
)

// queues hold a socket's bytes between its owner and its back end.
type queues struct {
	cfg     *Config
	handler Handler
	unsent  atomic.Int64

	mu      sync.Mutex
	in, out []byte
	err     error // the first failure in either direction
	closing bool
}

func (q *queues) Unsent() int { return int(q.unsent.Load()) }

// takeInput is for the owner. If the queue was full, reading must be resumed.
func (q *queues) takeInput() (in []byte, wasFull bool, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	in, q.in = q.in, nil
	return in, len(in) == q.cfg.MaxInput, q.err
}

// addOutput is for the owner. It reports whether the queue was empty.
func (q *queues) addOutput(buf []byte) (first bool) {
	q.unsent.Add(int64(len(buf)))
	q.mu.Lock()
	defer q.mu.Unlock()
	first = q.out == nil
	q.out = q.cfg.Out.Join(q.out, buf)
	return first
}

// beginClosing is for the owner. From then on, input is discarded.
func (q *queues) beginClosing() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closing = true
	q.cfg.In.Put(q.in)
	q.in = nil
}

// room returns how many bytes may be read.
func (q *queues) room() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.cfg.MaxInput - len(q.in)
}

// report passes input, a failure or both to the owner, if it still listens.
func (q *queues) report(in []byte, err error) {
	q.mu.Lock()
	news := !q.closing && q.err == nil && (len(in) > 0 || err != nil)
	if news {
		if q.in == nil {
			q.in = q.cfg.In.Get()
		}
		q.in, q.err = append(q.in, in...), err
	}
	q.mu.Unlock()
	if news {
		q.handler.Readable()
	}
}

// takeOutput returns what waits to be written, and whether that is the last.
func (q *queues) takeOutput() (out []byte, last bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	out, q.out = q.out, nil
	return out, q.closing
}
