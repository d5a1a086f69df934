package world

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/timer"
	"github.com/uokit/uokit/timer/schedule"
)

// calendar runs events by the wall clock.
type calendar struct {
	schedule.Calendar
	alarm timer.Handle
	named map[string]*Appointment
}

// calendarRecord holds, for each event that catches up, the time up to which it has been dealt with.
//
//uokit:saved engine.calendar v1
type calendarRecord struct {
	WorldPart
	through map[string]time.Time
}

// An Appointment is an event of the calendar.
type Appointment struct{ event *schedule.Event }

// Next returns when the event is next due, and false if it has ended.
func (a *Appointment) Next() (time.Time, bool) { return a.event.Next() }

// Running reports whether the event will fire again.
func (a *Appointment) Running() bool { _, ok := a.Next(); return ok }

// Stop ends the event.
func (a *Appointment) Stop() { a.event.Stop() }

// Schedule calls fn at each coming occurrence of a rule, until the owner ends. A
// rule with no zone is in the shard's. Events are not saved, so schedule them at
// each boot. What falls in a downtime is skipped. The error is the rule's.
func Schedule(owner Owner, rule schedule.Rule, fn func()) (*Appointment, error) {
	if _, alive := owner.timers(); !alive {
		return new(Appointment), rule.Err()
	}
	return appoint(owner, rule, owner.home().wall, fn)
}

// ScheduleCatchingUp is like [Schedule], but if the shard was down for any
// occurrences, fn is called once for them as soon as it runs. The save knows the
// event by its name, such as "arena.payday". Call it from a plugin's Start.
func ScheduleCatchingUp(w *World, name string, rule schedule.Rule, fn func()) (*Appointment, error) {
	if other := w.calendar.named[name]; other != nil && other.Running() {
		return nil, fmt.Errorf("an event named %q is scheduled already", name)
	}
	if err := rule.Err(); err != nil {
		return nil, err
	}
	record, err := EnsurePart[*calendarRecord](w)
	if err != nil {
		return nil, err
	}
	through, known := record.through[name]
	if !known {
		through = w.wall
	}
	a, err := appoint(w, rule, through.In(w.wall.Location()), func() {
		record.putInThrough(name, w.wall.UTC())
		fn()
	})
	if err == nil {
		record.putInThrough(name, through.UTC())
		w.calendar.named[name] = a
	}
	return a, err
}

func appoint(owner Owner, rule schedule.Rule, after time.Time, fn func()) (*Appointment, error) {
	w := owner.home()
	plugin := w.guard.running
	event, err := w.calendar.Add(rule, after, func() { w.contain(plugin, "a scheduled event", fn) })
	if err != nil {
		return nil, err
	}
	a := &Appointment{event}
	endWith(owner, a)
	w.setAlarm()
	return a, nil
}

// setAlarm looks at the wall clock at least once a minute, since that can jump.
func (w *World) setAlarm() {
	c := &w.calendar
	c.alarm.Stop()
	if next, ok := c.Next(); ok {
		c.alarm = w.wheel.After(min(next.Sub(w.wall), time.Minute), func() {
			c.Advance(w.wall)
			w.setAlarm()
		})
	}
}
