package timer

import (
	"math"
	"time"
)

// Tick is the resolution of a wheel.
const Tick = 8 * time.Millisecond

const (
	// never is where times saturate. It lies between two ticks, and no wheel
	// reaches the later one.
	never = time.Duration(math.MaxInt64)

	minInterval = time.Millisecond
)

// A Tag is the caller's label for a timer, such as the plugin that owns it.
type Tag uint16

// Config holds the settings of a [Wheel]. The zero value works.
type Config struct {
	// Run, if set, is called in place of each callback and must call fn, so
	// that an owner can contain panics and attribute time.
	Run func(tag Tag, fn func())
}

// A Spec says when a timer fires.
type Spec struct {
	// Delay is the time to the first firing. Zero or less means the next tick.
	// A time beyond the range of a Duration, 292 years, never comes.
	Delay time.Duration
	// Interval is the time between firings, raised to at least a millisecond.
	// It need not be a multiple of the tick: the timer does not drift. Zero or
	// less makes a timer that fires once, whatever its Count.
	Interval time.Duration
	// Count is the number of firings, at most math.MaxInt32. Zero or less means
	// no end.
	Count int
	// Tag is passed to [Config.Run] and reported by [Wheel.Origins].
	Tag Tag
}

// A Wheel holds timers and fires them as it is advanced. Make one with [New].
type Wheel struct {
	run     func(Tag, func())
	reading time.Duration
	elapsed time.Duration

	advancing   bool
	firing      Handle // whose callback is running; it may be stale already
	firingIndex int

	rings
}

// New returns an empty wheel. now is a reading of the monotonic source that
// will be passed to [Wheel.Advance].
func New(now time.Duration, cfg Config) *Wheel {
	return &Wheel{run: cfg.Run, reading: now}
}

// Start starts a timer. It panics if fn is nil.
func (w *Wheel) Start(s Spec, fn func()) Handle {
	if fn == nil {
		panic("timer: nil callback")
	}
	id, n := w.alloc()
	n.fn, n.tag, n.fired = fn, s.Tag, 0
	n.due = add(w.elapsed, max(s.Delay, 0))
	n.interval, n.left = 0, 1
	if s.Interval > 0 {
		n.interval = max(s.Interval, minInterval)
		n.left = int32(min(max(s.Count, endless), math.MaxInt32))
	}
	// The present tick is spent, so a callback that restarts itself without
	// delay cannot keep one Advance going for ever.
	n.setPostponed(n.due == w.elapsed && n.due%Tick == 0)
	w.insert(id, n)
	return Handle{w, ref{id, n.gen}}
}

// After starts a timer that fires once, after d.
func (w *Wheel) After(d time.Duration, fn func()) Handle {
	return w.Start(Spec{Delay: d}, fn)
}

// Every starts a timer that fires after d and then every d, until it is
// stopped. Zero or less means every tick.
func (w *Wheel) Every(d time.Duration, fn func()) Handle {
	if d <= 0 {
		d = Tick
	}
	return w.Start(Spec{Delay: d, Interval: d}, fn)
}

// Advance moves the wheel to the reading now and fires what is due, in order.
// Only the difference between readings counts, so the source may wrap. A
// reading that goes back counts as no time, and the next is measured from it.
//
// A call from within a callback does nothing. If a callback panics, Advance
// does too, and the next call fires what was left.
func (w *Wheel) Advance(now time.Duration) {
	if w.advancing {
		return
	}
	w.elapsed = add(w.elapsed, max(now-w.reading, 0))
	w.reading = now

	w.advancing = true
	defer func() { w.advancing, w.firing = false, Handle{} }()

	target := tick(w.elapsed / Tick)
	for t := w.nextWork(); t <= target; t = w.nextWork() {
		w.turnTo(t)
		for id := w.firstDue(); id != 0; id = w.firstDue() {
			w.fire(id)
		}
	}
	w.cursor = target
}

// fire finishes its bookkeeping before the callback, which may then do anything.
func (w *Wheel) fire(id nodeID) {
	n := w.node(id)
	fn, tag := n.fn, n.tag
	w.firing, w.firingIndex = Handle{w, ref{id, n.gen}}, int(n.fired)

	w.unlink(n)
	if n.left == 1 {
		w.release(id, n)
	} else {
		n.left = max(n.left-1, endless)
		n.fired = (n.fired + 1) & math.MaxInt32
		n.due = add(n.due, n.interval)
		n.setPostponed(false)
		w.insert(id, n)
	}

	if w.run != nil {
		w.run(tag, fn)
	} else {
		fn()
	}
}

// Elapsed returns the time from [New] to the latest [Wheel.Advance], which is
// the present one during a callback.
func (w *Wheel) Elapsed() time.Duration { return w.elapsed }

// Sleep returns how long after the latest [Wheel.Advance] the next one is
// needed, or false if no timer is live. On the way to a distant timer, the
// wheel asks for a few calls that fire nothing.
func (w *Wheel) Sleep() (d time.Duration, ok bool) {
	t := w.nextWork()
	switch {
	case t == noWork:
		return 0, false
	case t > tick(never/Tick):
		return never, true
	default:
		return max(time.Duration(t)*Tick-w.elapsed, 0), true
	}
}

// Len returns the number of live timers.
func (w *Wheel) Len() int {
	w.settle()
	return w.live
}

// add returns the saturated sum of two times that are not negative.
func add(a, b time.Duration) time.Duration { return a + min(b, never-a) }
