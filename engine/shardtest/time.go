package shardtest

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

// patience is how much real time anything may take.
const patience = time.Minute

func (s *Shard) ticks() time.Duration { return time.Duration(s.elapsed.Load()) }

// Now returns the time by the fake calendar.
func (s *Shard) Now() time.Time { return s.opts.Start.Add(s.ticks()) }

// Advance skips time. Each timer and event runs at its own instant, so the cost is
// that of what happens, and not of how long it is.
func (s *Shard) Advance(d time.Duration) {
	s.t.Helper()
	end := s.ticks() + max(d, 0)
	if s.boot == nil {
		s.elapsed.Store(int64(end))
		return
	}
	s.settle()
	ctl, zone := link.Of(s.world), s.world.WallTime().Location()
	for steps := 1; s.boot != nil && s.ticks() < end; steps++ {
		step := end - s.ticks()
		if sleep, ok := ctl.Wheel().Sleep(); ok {
			step = min(step, max(sleep, 1))
		}
		s.elapsed.Add(int64(step))
		ctl.Advance(s.Now().In(zone), s.ticks()-s.origin)
		ctl.EndPass()
		if steps%256 == 0 { // before any player's output can pile up
			s.settle()
		}
	}
	s.elapsed.Store(int64(end))
	s.settle()
}

// AdvanceTo is [Shard.Advance] up to a time by the calendar.
func (s *Shard) AdvanceTo(t time.Time) {
	s.t.Helper()
	s.Advance(t.Sub(s.Now()))
}

// Until lets the shard run, with its clock standing still, until done is true. It
// is for what comes from other goroutines, such as the result of world.Await. It
// fails the test after a minute of real time.
func (s *Shard) Until(done func() bool) {
	s.t.Helper()
	for start, pause := time.Now(), time.Microsecond; !done(); pause = min(2*pause, 10*time.Millisecond) {
		if time.Since(start) > patience {
			s.t.Fatal("shardtest: waited a minute in vain")
		}
		s.running()
		s.letRun(func(context.Context) { time.Sleep(pause) })
	}
	s.settle()
}

// Running reports whether the shard runs. Content can stop it.
func (s *Shard) Running() bool { return s.boot != nil }

// hold has the loop wait in the middle of a pass, which lends the world to the test.
func (s *Shard) hold() {
	held, resume := make(chan *world.World), make(chan struct{})
	err := s.engine.Post(func(w *world.World) {
		held <- w
		<-resume
	})
	if err != nil {
		s.Stop()
		return
	}
	s.world, s.resume = <-held, resume
}

func (s *Shard) release() {
	if s.resume != nil {
		close(s.resume)
		s.resume = nil
	}
}

// letRun lets the loop run for as long as fn does, and for the rest of that pass.
func (s *Shard) letRun(fn func(context.Context)) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	s.release()
	fn(ctx)
	s.hold()
}

// settle returns when the players have heard of all that has happened.
func (s *Shard) settle() {
	s.t.Helper()
	if s.boot == nil {
		return
	}
	link.Of(s.world).EndPass()
	for s.boot != nil && link.Of(s.engine).Undecided.Load() > 0 { // content has asked for a stop, which waits for a save
		s.letRun(func(context.Context) { runtime.Gosched() })
	}
	if s.boot == nil {
		return
	}
	var gone []*Player
	players := s.players
	s.letRun(func(ctx context.Context) {
		for _, p := range players {
			if err := p.client.Sync(ctx); errors.Is(err, context.DeadlineExceeded) {
				s.t.Errorf("shardtest: the shard does not answer %s", p.name)
			} else if err != nil {
				gone = append(gone, p)
			}
		}
	})
	if s.boot == nil {
		return
	}
	for _, p := range players {
		s.must(p.screen.update())
	}
	s.players = slices.DeleteFunc(s.players, func(p *Player) bool { return slices.Contains(gone, p) })
	for _, p := range gone {
		p.hangUp()
		s.Until(func() bool { return s.boot == nil || !p.connection.Connected() })
	}
}
