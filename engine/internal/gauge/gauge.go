// Package gauge turns the times of a loop's passes into its rate and its load.
package gauge

import (
	"math"
	"time"
)

// A Gauge gathers passes into samples, which it folds into its figures ten times a second at most.
type Gauge struct {
	// These are moving averages over about five seconds.
	Rate float64 // passes a second
	Load float64 // the share of the time at work
	// Saturated says that the loop or the transport worked for three quarters of the latest sample.
	Saturated bool

	sample sample
}

type sample struct {
	began, busy time.Duration
	carried     time.Duration // the transport's own work before it began
	passes      int
}

// New returns a gauge whose first sample begins now.
func New(now time.Duration) Gauge { return Gauge{sample: sample{began: now}} }

// Pass takes one that has just ended, and the time that the transport's thread has worked so far.
func (g *Gauge) Pass(now, took, carried time.Duration) {
	const shortest, memory = 100 * time.Millisecond, 5 * time.Second
	s := &g.sample
	s.busy += took
	s.passes++
	span := now - s.began
	if 0 <= span && span < shortest {
		return
	}
	if span > 0 {
		g.Saturated = max(s.busy, carried-s.carried) >= span*3/4
		weight := 1 - math.Exp(-span.Seconds()/memory.Seconds())
		g.Rate += weight * (float64(s.passes)/span.Seconds() - g.Rate)
		g.Load += weight * (min(s.busy.Seconds()/span.Seconds(), 1) - g.Load)
	}
	*s = sample{began: now, carried: carried}
}
