package world

import (
	"time"

	"github.com/uokit/uokit/timer"
)

// A Timer is a saved field of a part that calls one of the part's methods after
// some world time. Downtime does not use it up.
type Timer struct {
	due     Time
	running bool
	handle  timer.Handle
}

// Running reports whether the timer has yet to fire.
func (t *Timer) Running() bool { return t.running }

// Start has fire called after d. Generated code calls it.
func (t *Timer) Start(p Part, d time.Duration, fire func()) {
	t.Stop(p)
	t.due, t.running = p.home().Now().Add(d), true
	t.Resume(p, fire)
}

// Stop keeps the timer from firing. Generated code calls it.
func (t *Timer) Stop(p Part) {
	p.Touch()
	t.handle.Cancel()
	*t = Timer{}
}

// Resume starts a loaded timer again if it was running. Generated code calls it.
func (t *Timer) Resume(p Part, fire func()) {
	if t.running {
		t.handle = After(p, t.due.Sub(p.home().Now()), func() {
			t.Stop(p)
			fire()
		})
	}
}
