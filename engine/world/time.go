package world

import (
	"time"

	"github.com/uokit/uokit/timer"
)

// A Time is an instant of world time, which starts at zero with a new world and
// stands still while the shard is down. Times compare with < and >.
type Time int64

// Add returns the time d after t.
func (t Time) Add(d time.Duration) Time {
	if sum := t + Time(d); d < 0 || sum >= t {
		return sum
	}
	return 1<<63 - 1
}

// Sub returns the time from u to t.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t - u) }

// Now returns the world time. It does not change during one pass of the loop.
func (w *World) Now() Time { return w.started.Add(w.wheel.Elapsed()) }

// WallTime returns the time by the calendar, as of this pass of the loop. It can jump.
func (w *World) WallTime() time.Time { return w.wall }

// An Owner is what a timer or a task belongs to and ends with: an [Entity], a [Part] or a
// [*Client]. The [*World] owns those that last until the shard stops.
type Owner interface {
	home() *World
	// timers returns the list to keep a timer in: nil if the owner outlives all timers.
	timers() (list *owned, alive bool)
}

// After calls fn once, when d has passed. The timer is not saved: for that,
// give a part a [Timer] field. An owner that is gone starts nothing.
func After(owner Owner, d time.Duration, fn func()) timer.Handle {
	return start(owner, timer.Spec{Delay: d}, fn)
}

// Every is like [After], but calls fn at each interval.
func Every(owner Owner, interval time.Duration, fn func()) timer.Handle {
	interval = max(interval, timer.Tick)
	return start(owner, timer.Spec{Delay: interval, Interval: interval}, fn)
}

// Repeat is like [Every], but ends after count calls.
func Repeat(owner Owner, interval time.Duration, count int, fn func()) timer.Handle {
	if count <= 0 {
		return timer.Handle{}
	}
	interval = max(interval, timer.Tick)
	return start(owner, timer.Spec{Delay: interval, Interval: interval, Count: count}, fn)
}

func start(owner Owner, spec timer.Spec, fn func()) timer.Handle {
	list, alive := owner.timers()
	if !alive {
		return timer.Handle{}
	}
	w := owner.home()
	w.activity++
	spec.Tag = w.guard.running
	h := w.wheel.Start(spec, fn)
	if list != nil {
		list.add(h)
	}
	return h
}

func (e *entity) timers() (*owned, bool) {
	if e.gone() {
		return nil, false
	}
	return &e.grow().timers, true
}

func (w *World) timers() (*owned, bool) { return nil, true }
