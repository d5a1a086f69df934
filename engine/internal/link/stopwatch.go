package link

import (
	"sync/atomic"
	"time"

	"github.com/uokit/uokit/timer"
)

// A Stopwatch shares out the loop's time among the plugins. A hook that sets off
// another plugin's is not charged for that. The zero value only knows who is running.
type Stopwatch struct {
	// Spent is the time of each plugin, by tag. That of the engine, tag zero, is not kept.
	Spent []time.Duration

	ticks   func() time.Duration
	since   time.Duration
	running atomic.Uint32
}

// Start begins to measure, while no plugin's code is running.
func (s *Stopwatch) Start(ticks func() time.Duration, tags int) {
	s.ticks, s.Spent = ticks, make([]time.Duration, tags)
}

// Started reports whether it measures.
func (s *Stopwatch) Started() bool { return s.ticks != nil }

// Switch notes that the loop has passed from one plugin's code to another's.
func (s *Stopwatch) Switch(from, to timer.Tag) {
	s.running.Store(uint32(to))
	if s.ticks != nil {
		s.lap(from)
	}
}

func (s *Stopwatch) lap(of timer.Tag) {
	now := s.ticks()
	if of != 0 {
		s.Spent[of] += max(now-s.since, 0)
	}
	s.since = now
}

// Running returns whose code the loop is in. Any goroutine may call it.
func (s *Stopwatch) Running() timer.Tag { return timer.Tag(s.running.Load()) }
