package world

import (
	"time"

	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/field"
	"github.com/uokit/uokit/timer"
)

// A Timer is a saved field of a part that calls one of the part's methods after
// some world time. Downtime does not use it up. For the field
//
//	burn world.Timer `save:"fire=burnOut"`
//
// the generator writes startBurn, repeatBurn and stopBurn. A timer that is
// started before its part is attached counts from the attaching. It ends with
// its part, and resumes after a load only if it was running.
type Timer struct {
	// due is the first firing, and stays so as a timer repeats, which therefore
	// changes no record. While the timer is waiting it is the delay instead.
	due     Time
	every   time.Duration
	running bool
	waiting bool // for its part to be attached
	alarm   alarm
}

// Running reports whether the timer has yet to fire, or repeats.
func (t Timer) Running() bool { return t.running }

// Interval returns the time between firings, or zero if the timer does not repeat.
func (t Timer) Interval() time.Duration { return t.every }

// Due returns when the timer fires next, or zero if it is stopped. In a
// migration, where there is no world yet, it is the first firing.
func (t Timer) Due() Time {
	if h := t.alarm.handle; h.Running() && t.every > 0 {
		return t.alarm.world.started.Add(h.Next())
	}
	return t.due
}

// Remaining returns the time to the next firing, or zero if the timer is
// stopped. In a migration it is zero.
func (t Timer) Remaining() time.Duration {
	switch {
	case t.waiting:
		return time.Duration(t.due)
	case t.alarm.world == nil:
		return 0
	}
	return max(t.Due().Sub(t.alarm.world.Now()), 0)
}

// Start has fire called after delay, and then at each interval if that is
// positive. Generated code calls it.
func (t *Timer) Start(p Part, delay, interval time.Duration, fire func()) {
	t.Stop(p)
	p.Touch()
	*t = Timer{due: Time(max(delay, 0)), every: period(interval), running: true, waiting: true}
	t.Resume(p, fire)
}

// Stop keeps the timer from firing. Generated code calls it.
func (t *Timer) Stop(p Part) {
	if t.running {
		p.Touch()
		t.alarm.handle.Stop()
		*t = Timer{}
	}
}

// Resume runs the timer once its part is attached. Generated code calls it.
func (t *Timer) Resume(p Part, fire func()) {
	if !t.running || p.base().owner == nil {
		return
	}
	now := p.home().Now()
	delay := t.due.Sub(now)
	if t.waiting {
		p.Touch()
		delay = time.Duration(t.due)
		t.due, t.waiting = now.Add(delay), false
	} else if t.every > 0 && delay <= 0 {
		delay = t.every + delay%t.every
	}
	t.alarm.set(p, delay, t.every, func() {
		if t.every == 0 {
			t.Stop(p)
		}
		fire()
	})
}

// Clone returns a timer that is due at the same time, for a copy of its part.
// Generated code calls it.
func (t Timer) Clone() Timer {
	t.alarm = alarm{}
	return t
}

// Encode writes a running timer. Generated code calls it.
func (t Timer) Encode(w *serial.Writer) {
	w.Duration(time.Duration(t.due))
	w.Duration(t.every)
}

// Decode reads a running timer. Generated code calls it.
func (t *Timer) Decode(r *serial.Reader) {
	*t = Timer{due: Time(r.Duration()), every: period(r.Duration()), running: true}
}

// Code writes or reads the timer as field n. Generated code calls it.
func (t *Timer) Code(c *field.Codec, n int) {
	field.Value(c, n, t, t.running, func(w *serial.Writer, v Timer) { v.Encode(w) }, func(r *serial.Reader) (v Timer) {
		v.Decode(r)
		return v
	})
}

// period returns zero for a timer that fires once, and otherwise at least a tick.
func period(interval time.Duration) time.Duration {
	if interval <= 0 {
		return 0
	}
	return max(interval, timer.Tick)
}

// An alarm is a saved timer's place on the wheel.
type alarm struct {
	world  *World
	handle timer.Handle
}

// set starts the alarm as the part's own plugin, whoever asked for it.
func (a *alarm) set(p Part, delay, interval time.Duration, ring func()) {
	w := p.home()
	a.handle.Stop()
	outer := w.guard.running
	w.guard.running = w.catalog.parts[p.PartType()]
	var h timer.Handle
	h = start(p, timer.Spec{Delay: delay, Interval: interval}, func() {
		if a.handle != h { // the field has been assigned to
			h.Stop()
			return
		}
		ring()
	})
	w.guard.running = outer
	*a = alarm{w, h}
}
