package schedule

import (
	"cmp"
	"errors"
	"time"

	"github.com/tidwall/btree"
)

// A Calendar calls functions as their rules fall due. The zero value is empty
// and ready. It must not be copied once it is in use.
type Calendar struct {
	queue eventTree // by due time, then order
	added uint64
}

// An eventTree is a btree.BTreeG[*Event]. With a field of that type, every package
// that uses a Calendar, or a type that holds one, would compile all the tree's methods.
type eventTree interface {
	Set(*Event) (*Event, bool)
	Delete(*Event) (*Event, bool)
	Min() (*Event, bool)
	Scan(func(*Event) bool)
}

// An Event is a rule and its function in a calendar. A nil Event has ended.
type Event struct {
	calendar *Calendar // nil once it has ended
	rule     Rule
	fn       func()
	due      time.Time // in the zone that the rule is read in
	order    uint64
}

// Add has Advance call fn at each occurrence of the rule that is strictly after
// the given time. Pass the present; or pass the time of the last run, and what
// has been missed since fires once, at the next Advance.
//
// The error is the rule's Err. If the occurrences are merely all past, the
// event has ended already.
func (c *Calendar) Add(rule Rule, after time.Time, fn func()) (*Event, error) {
	if err := rule.Err(); err != nil {
		return nil, err
	}
	if fn == nil {
		return nil, errors.New("schedule: an event needs a function")
	}
	if c.queue == nil {
		c.queue = btree.NewBTreeGOptions(func(a, b *Event) bool {
			return cmp.Or(a.due.Compare(b.due), cmp.Compare(a.order, b.order)) < 0
		}, btree.Options{NoLocks: true})
	}
	c.added++
	e := &Event{rule: rule, fn: fn, order: c.added}
	c.plan(e, after)
	return e, nil
}

// plan queues an event for its next occurrence, or ends it.
func (c *Calendar) plan(e *Event, after time.Time) {
	due, ok := e.rule.Next(after)
	if !ok {
		*e = Event{}
		return
	}
	e.calendar, e.due = c, due
	c.queue.Set(e)
}

// Advance fires the events that are due at or before now, earliest first, and
// in the order they were added where that is equal.
//
// An event fires once however many occurrences it has missed, and is next due
// after now. So a clock that goes back repeats nothing: events wait for it to
// catch up.
//
// A function may add or stop any event; one that it adds waits for the next
// Advance. If a function panics, its event is already planned again, and the
// events behind it are still due.
func (c *Calendar) Advance(now time.Time) {
	if first, ok := c.Next(); !ok || first.After(now) {
		return
	}
	var due []*Event
	c.queue.Scan(func(e *Event) bool {
		if e.due.After(now) {
			return false
		}
		due = append(due, e)
		return true
	})
	for _, e := range due {
		if e.calendar == nil || e.due.After(now) {
			continue // an earlier function stopped it, or called Advance
		}
		fn := e.fn
		c.queue.Delete(e)
		c.plan(e, now.In(e.due.Location()))
		fn()
	}
}

// Next returns when the earliest event is due, or false if there is none.
func (c *Calendar) Next() (time.Time, bool) {
	if c.queue == nil {
		return time.Time{}, false
	}
	first, _ := c.queue.Min()
	return first.Next()
}

// Next returns when the event is due, or false if it has ended. Within the
// event's own function, that is the occurrence after the one that is firing.
func (e *Event) Next() (time.Time, bool) {
	if e == nil || e.calendar == nil {
		return time.Time{}, false
	}
	return e.due, true
}

// Stop ends the event. It does nothing to one that has ended.
func (e *Event) Stop() {
	if e != nil && e.calendar != nil {
		e.calendar.queue.Delete(e)
		*e = Event{}
	}
}
