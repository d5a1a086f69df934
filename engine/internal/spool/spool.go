// Package spool writes lines on a goroutine of its own, so that whoever makes them never
// waits for a terminal, a pipe or a disk.
package spool

import (
	"sync"
	"time"
)

const (
	// mostWaiting lines are kept for an output that takes none.
	mostWaiting = 10_000
	// patience is how long Flush waits for one line.
	patience = time.Second
)

// A Spool is safe for concurrent use. It has a goroutine only while lines wait.
type Spool struct {
	tellDropped func(lines uint64)

	mu            sync.Mutex
	waiting       []func()
	done          chan struct{} // closed when the goroutine ends; nil without one
	written       uint64
	dropped, told uint64
}

// New returns a spool that calls tellDropped, in its turn, after it has had to drop lines.
func New(tellDropped func(lines uint64)) *Spool { return &Spool{tellDropped: tellDropped} }

// Add has write called after those before it, or drops it if too many wait.
func (s *Spool) Add(write func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) >= mostWaiting {
		s.dropped++
		return
	}
	if s.waiting = append(s.waiting, write); s.done == nil {
		s.done = make(chan struct{})
		go s.run()
	}
}

func (s *Spool) run() {
	for write := s.next(); write != nil; write = s.next() {
		write()
	}
}

func (s *Spool) next() (write func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.written++
	switch untold := s.dropped - s.told; {
	case untold > 0 && len(s.waiting) < mostWaiting/2:
		s.told = s.dropped
		return func() { s.tellDropped(untold) }
	case len(s.waiting) > 0:
		write, s.waiting[0] = s.waiting[0], nil
		s.waiting = s.waiting[1:]
		return write
	}
	close(s.done)
	s.waiting, s.done = nil, nil
	return nil
}

// Dropped returns how many lines have been dropped in all.
func (s *Spool) Dropped() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dropped
}

// Flush waits until all lines are written, or until the output takes no more.
func (s *Spool) Flush() {
	progress := func() (chan struct{}, uint64) {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.done, s.written
	}
	for done, written := progress(); done != nil; {
		select {
		case <-done:
			return
		case <-time.After(patience):
		}
		before := written
		if done, written = progress(); written == before {
			return
		}
	}
}
