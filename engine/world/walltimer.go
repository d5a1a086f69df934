package world

import (
	"time"

	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/field"
)

// A WallTimer is like a [Timer], but follows the calendar: one that fell due
// while the shard was down fires just after the boot. If it repeats, it fires
// once for all that it missed, and then keeps to its times.
//
// A clock that was wrong at the start does not mislead it. It fires at the latest
// when its delay has passed in world time, and only then if the clock turns out to
// have been behind.
type WallTimer struct {
	due     time.Time // the next firing, by the calendar as it was at the start
	every   time.Duration
	running bool

	unanchored bool // it waits for its part to be attached
	limit      Time // when its delay has passed in world time; zero if that is unknown
	doubted    bool // it was started for a time that the calendar had shown already

	drift time.Duration // of the firing that ended it
	alarm alarm
}

// wallCheck is how late a WallTimer can be after the clock jumps ahead.
const wallCheck = time.Minute

// Running reports whether the timer has yet to fire, or repeats.
func (t WallTimer) Running() bool { return t.running }

// Interval returns the time between firings, or zero if the timer does not repeat.
func (t WallTimer) Interval() time.Duration { return t.every }

// Due returns when the timer fires next, in UTC, or the zero time if it is stopped.
func (t WallTimer) Due() time.Time {
	w := t.alarm.world
	if w == nil || t.limit == 0 {
		return t.due
	}
	byWorld := w.wall.Add(t.limit.Sub(w.Now())).UTC()
	if gap := byWorld.Sub(t.due); gap < -clockSlack || gap > clockSlack && t.doubted && !w.clockBehind() {
		return byWorld
	}
	return t.due
}

// Drift returns how far a wrong clock has moved [WallTimer.Due] from the time that the
// timer was started for, also in the call that it fires. Add it to any other date
// that was saved with that time. It is zero again once the timer is started or stopped.
func (t WallTimer) Drift() time.Duration {
	if !t.running {
		return t.drift
	}
	return t.Due().Sub(t.due)
}

// Start has fire called at a time, and then at each interval if that is
// positive. Generated code calls it.
func (t *WallTimer) Start(p Part, at time.Time, interval time.Duration, fire func()) {
	t.Stop(p)
	p.Touch()
	*t = WallTimer{due: at.UTC(), every: period(interval), running: true, unanchored: true}
	t.Resume(p, fire)
}

// Stop keeps the timer from firing. Generated code calls it.
func (t *WallTimer) Stop(p Part) {
	if t.running {
		p.Touch()
		t.alarm.handle.Stop()
	}
	*t = WallTimer{}
}

// Resume runs the timer once its part is attached. Generated code calls it.
func (t *WallTimer) Resume(p Part, fire func()) {
	if !t.running || p.base().owner == nil {
		return
	}
	w := p.home()
	if t.unanchored {
		p.Touch()
		t.unanchored, t.limit = false, w.Now().Add(max(t.due.Sub(w.wall), 1))
		t.doubted = w.clockBehind() && t.due.Before(w.highestWall())
	}
	t.alarm.world = w
	t.alarm.set(p, min(t.Due().Sub(w.wall), wallCheck), 0, func() {
		switch late, drift := w.wall.Sub(t.Due()), t.Drift(); {
		case late < 0:
			t.Resume(p, fire)
			return
		case t.every > 0:
			t.Start(p, w.wall.Add(t.every-late%t.every), t.every, fire)
		default:
			t.Stop(p)
			t.drift = drift
		}
		fire()
	})
}

// Clone returns a timer that is due at the same time, for a copy of its part.
// Generated code calls it.
func (t WallTimer) Clone() WallTimer {
	t.alarm = alarm{}
	return t
}

// Encode writes a running timer. Generated code calls it.
func (t WallTimer) Encode(w *serial.Writer) {
	if w.Time(t.due); t.limit == 0 {
		w.Duration(t.every)
		return
	}
	w.Duration(^t.every) // which is negative, to say that more follows
	w.Duration(time.Duration(t.limit))
	w.Bool(t.doubted)
}

// Decode reads a running timer. Generated code calls it.
func (t *WallTimer) Decode(r *serial.Reader) {
	*t = WallTimer{due: r.Time(), every: r.Duration(), running: true}
	if t.every < 0 {
		t.every, t.limit, t.doubted = ^t.every, Time(r.Duration()), r.Bool()
	}
	t.every = period(t.every)
}

// Code writes or reads the timer as field n. Generated code calls it.
func (t *WallTimer) Code(c *field.Codec, n int) {
	field.Value(c, n, t, t.running, func(w *serial.Writer, v WallTimer) { v.Encode(w) }, func(r *serial.Reader) (v WallTimer) {
		v.Decode(r)
		return v
	})
}
