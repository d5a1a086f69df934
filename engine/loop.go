package engine

import (
	"context"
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
		return server.FlushDue(ticks(), s.cfg.Settings.Net.patience(s.meter.gauge.Saturated))
	}
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	// World time begins here, so that the boot takes none of it.
	origin := ticks()
	for {
		began := ticks()
		s.meter.beginPass(began)
		ctl.Advance(s.wallTime(), began-origin)
		if ctx.Err() != nil || s.ending.Load() {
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

		due, holding := flush()
		ended := ticks()
		s.meter.endPass(ended)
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
