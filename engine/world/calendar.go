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
	all   []*Appointment // among them some that have ended
}

// calendarRecord holds, for each event that catches up, the time up to which it has been dealt with.
//
//uokit:saved engine.calendar v1
type calendarRecord struct {
	WorldPart
	through map[string]time.Time
}

// An Appointment is an event of the calendar.
type Appointment struct {
	event   *schedule.Event
	rule    schedule.Rule
	fire    func()
	through time.Time // when it last fired, if that is known
}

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
	return appoint(owner, rule, time.Time{}, owner.home().wall, fn)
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
	from := through
	if from.After(w.wall) { // the clock has been set back
		from = w.wall
	}
	a, err := appoint(w, rule, through, from, func() {
		record.putInThrough(name, w.wall.UTC())
		fn()
	})
	if err == nil {
		record.putInThrough(name, through.UTC())
		w.calendar.named[name] = a
	}
	return a, err
}

func appoint(owner Owner, rule schedule.Rule, through, from time.Time, fn func()) (*Appointment, error) {
	w, a := owner.home(), &Appointment{rule: rule, through: through}
	plugin := w.guard.running
	a.fire = func() {
		a.through = w.wall
		w.contain(plugin, "a scheduled event", fn)
	}
	if err := a.plan(w, from); err != nil {
		return nil, err
	}
	w.calendar.all = append(swept(w.calendar.all), a)
	endWith(owner, a)
	w.setAlarm()
	return a, nil
}

// plan has the event wait for its next occurrence after a time. If a clock that was
// less than a day ahead has fired it for that very one, it waits for the one after.
func (a *Appointment) plan(w *World, after time.Time) (err error) {
	after = after.In(w.wall.Location())
	if next, ok := a.rule.Next(after); ok && !next.After(a.through) && next.Sub(after) < 24*time.Hour {
		if second, ok := a.rule.Next(next); !ok || second.After(a.through) {
			after = next
		}
	}
	a.event, err = w.calendar.Add(a.rule, after, a.fire)
	return err
}

// replan has the events that a jump of the clock has left waiting for a wrong time
// wait for their next occurrence after another.
func (w *World) replan(after time.Time, wrong func(due time.Time) bool) {
	for _, a := range w.calendar.all {
		if due, running := a.Next(); running && wrong(due) {
			a.event.Stop()
			_ = a.plan(w, after) // its rule has been accepted before
		}
	}
	w.setAlarm()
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
