package view

import (
	"fmt"
	"maps"
	"time"

	"github.com/uokit/uokit/engine/internal/pace"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Pacing is how a view throttles its clients' steps.
type Pacing struct {
	Off    bool
	Limits pace.Limits
	Ticks  func() time.Duration // the loop's monotonic source
}

// A pacer holds what the walkers of one view share.
type pacer struct {
	Pacing
	reading, elapsed time.Duration

	absent map[*world.Account]pace.Record // so that a new login forgives nothing
	swept  time.Duration
}

func newPacer(p Pacing) pacer {
	return pacer{Pacing: p, reading: p.Ticks(), absent: map[*world.Account]pace.Record{}}
}

// now reads the source. World time would not do: it stands still during a pass,
// so steps that arrive during a slow one would seem to have come too early.
func (p *pacer) now() time.Duration {
	reading := p.Ticks()
	p.elapsed += max(reading-p.reading, 0)
	p.reading = reading
	return p.elapsed
}

func (p *pacer) admit(a *world.Account) *pace.Walker {
	past := p.absent[a]
	delete(p.absent, a)
	return pace.New(p.now(), p.Limits, past)
}

func (p *pacer) release(a *world.Account, w *pace.Walker) {
	now := p.now()
	if p.absent[a] = w.Record(); now-p.swept >= time.Minute {
		p.swept = now
		maps.DeleteFunc(p.absent, func(_ *world.Account, r pace.Record) bool { return r.Clean(now) })
	}
}

func (vw *Viewer) stance() pace.Stance {
	m := vw.mobile
	return pace.Stance{
		Facing: m.Direction(), Mounted: m.Worn(uo.LayerMount) != nil || m.Flying(),
		Exempt: vw.view.pacer.Off || m.Access() > world.AccessPlayer,
	}
}

// Echo takes a client's answer to a round-trip probe.
func (vw *Viewer) Echo() { vw.steps.walker.Echo(vw.view.pacer.now()) }

// RoundTrip implements link.Outlet.
func (vw *Viewer) RoundTrip() time.Duration { return vw.steps.walker.RoundTrip() }

func (vw *Viewer) reportSpeeding(r pace.Report) {
	w, m, account := vw.view.world, vw.mobile, vw.steps.account.Name()
	ahead, trip := r.Ahead.Round(time.Millisecond), vw.RoundTrip().Round(time.Millisecond)
	w.Logger().Warn("player is speeding", "account", account, "character", m.Name(), "addr", vw.client.Addr(),
		"ahead", ahead, "queued", r.Queued, "round_trip", trip)
	w.TellStaff(fmt.Sprintf("%s (account %s) is speeding: %v ahead, %d queued, round trip %v.", m.Name(), account, ahead, r.Queued, trip))
	world.EmitTo(m, world.Speeding{Mobile: m, Ahead: r.Ahead, Queued: r.Queued}, world.SpeedingHook.OnSpeeding)
}
