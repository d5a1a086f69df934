package timer

import (
	"math"
	"time"
)

// A Handle names one timer. It may be copied and compared. Once the timer has
// been stopped or has begun its last firing, the handle is stale: like the
// zero Handle, it reports zeros and stops nothing.
type Handle struct {
	wheel *Wheel
	ref
}

// node returns nil for a stale or zero handle.
func (h Handle) node() *node {
	if h.wheel == nil {
		return nil
	}
	if n := h.wheel.node(h.id); n.gen == h.gen && !h.wheel.cancels.holds(h.ref) {
		return n
	}
	return nil
}

// Running reports whether the timer will fire again.
func (h Handle) Running() bool { return h.node() != nil }

// Index returns the number of firings that have finished, so it is 0 during the
// first callback and 1 during the second. It holds during the last one too. An
// endless timer's index returns to 0 after math.MaxInt32.
func (h Handle) Index() int {
	if h.wheel != nil && h == h.wheel.firing {
		return h.wheel.firingIndex
	}
	if n := h.node(); n != nil {
		return int(n.fired)
	}
	return 0
}

// Remaining returns the number of firings that have not begun, or math.MaxInt
// for an endless timer.
func (h Handle) Remaining() int {
	switch n := h.node(); {
	case n == nil:
		return 0
	case n.left == endless:
		return math.MaxInt
	default:
		return int(n.left)
	}
}

// Next returns when the timer is next due, on the scale of [Wheel.Elapsed].
func (h Handle) Next() time.Duration {
	if n := h.node(); n != nil {
		return n.due
	}
	return 0
}

// Stop ends the timer, even if it is due in the tick that is being fired.
func (h Handle) Stop() {
	if h.wheel != nil {
		h.wheel.cancel(h.ref)
	}
}
