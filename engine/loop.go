package engine

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/login"
	"github.com/uokit/uokit/net/transport"
)

// loop runs passes until ctx ends. Between them it sleeps until the next timer or
// batch of output is due, or until input or posted work wakes it.
func (s *Shard) loop(ctx context.Context, server *transport.Server, gate *login.Gate) {
	ctl, ticks, handle := link.Of(s.world), s.cfg.Clock.Ticks, gate.Handle
	flush := func() (due time.Duration, holding bool) {
		return server.FlushDue(ticks(), s.cfg.Settings.Net.patience(s.meter.saturated))
	}
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	// World time begins here, so that the boot takes none of it.
	origin := ticks()
	s.meter.last = origin
	for {
		began := ticks()
		ctl.Advance(s.wallTime(), began-origin)
		if ctx.Err() != nil || s.ending.Load() != 0 {
			return
		}
		server.Poll(handle)
		s.runPosted(false)
		ctl.Sync()
		flush()
		// Players have had their answers before saving takes its slice.
		sliced := ticks()
		busy := s.saver.Step()
		s.meter.saving = max(s.meter.saving, ticks()-sliced)
		ctl.Sync()

		ended := ticks()
		s.meter.record(began, ended)
		due, holding := flush()
		if busy {
			continue
		}
		sleep, timed := ctl.Wheel().Sleep()
		sleep -= max(ended-began, 0)
		switch {
		case holding && (!timed || due < sleep):
			alarm.Reset(due)
		case timed:
			alarm.Reset(sleep)
		default:
			alarm.Stop()
		}
		select {
		case <-ctx.Done():
		case <-server.Ready():
		case <-s.inbox.wake:
		case <-alarm.C:
		}
	}
}

// LoopStats say how hard the loop works.
type LoopStats struct {
	// These are moving averages over about the last five seconds.
	Rate float64 // passes a second
	Load float64 // the share of the time that the loop is at work, from 0 to 1

	SaveHold time.Duration // the longest that saving has held the loop at a time, since the boot
}

// LoopStats returns how hard the loop is working, as of its latest pass.
func (s *Shard) LoopStats() LoopStats {
	s.meter.mu.Lock()
	defer s.meter.mu.Unlock()
	return s.meter.stats
}

// The meter gathers passes, and folds them into its averages ten times a second at most.
type meter struct {
	last   time.Duration
	busy   time.Duration
	passes int
	saving time.Duration

	saturated bool // in the latest sample

	mu    sync.Mutex
	stats LoopStats
}

func (m *meter) record(began, ended time.Duration) {
	const sample, memory = 100 * time.Millisecond, 5 * time.Second
	m.busy += max(ended-began, 0)
	m.passes++
	span := ended - m.last
	if 0 <= span && span < sample {
		return
	}
	if span > 0 {
		m.saturated = m.busy >= span*3/4
		weight := 1 - math.Exp(-span.Seconds()/memory.Seconds())
		m.mu.Lock()
		m.stats.SaveHold = m.saving
		m.stats.Rate += weight * (float64(m.passes)/span.Seconds() - m.stats.Rate)
		m.stats.Load += weight * (min(m.busy.Seconds()/span.Seconds(), 1) - m.stats.Load)
		m.mu.Unlock()
	}
	m.last, m.busy, m.passes = ended, 0, 0
}
