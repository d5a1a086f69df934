// Package pace holds a player to the legal speed, and tells a cheat from lag.
//
// A [Walker] has no timer and reads no clock. Its caller passes readings of a
// source that starts at zero or later and never goes back.
//
// Holding back and judging are apart. What may run depends on the readings and
// on what has run before, never on round trips, sequence numbers or suspicion,
// so there is nothing that a client could gain by lying about.
package pace

import (
	"slices"
	"time"

	"github.com/uokit/uokit/net/uo"
)

const (
	walkCost = 400 * time.Millisecond // halved by running, and again by riding

	// A turn costs no ground, so these only bound a flood. The quickest client
	// turns every 45 ms, and asks to resync once for each time that it is put back.
	turnCost     = 40 * time.Millisecond
	turnCredit   = 10 * turnCost
	resyncCost   = 500 * time.Millisecond
	resyncCredit = 4 * resyncCost
)

// Limits are the settings of a walker. Every field is required.
type Limits struct {
	// Credit is how far ahead of the legal pace a step may run. It must exceed the
	// lateness of the caller's timer, or that would slow a client down.
	Credit time.Duration
	// Soft is the least depth of the queue that no honest client reaches: one
	// more than the moves that it sends ahead of their answers.
	Soft int
	// Hard is the most that the queue holds.
	Hard int
}

// A Move is a step or a turn that a client asks for.
type Move struct {
	Direction uo.Direction
	Sequence  uint8
}

// A Stance is the state of the character at the time of a call.
type Stance struct {
	Facing  uo.Direction
	Mounted bool
	Exempt  bool // it is neither held back nor judged
}

func (m Move) turnsFrom(facing uo.Direction) bool { return m.Direction.Facing() != facing.Facing() }

// stepCost returns how long a step takes, and so how long the next must wait.
func stepCost(d uo.Direction, mounted bool) time.Duration {
	cost := walkCost
	if d.IsRunning() {
		cost /= 2
	}
	if mounted {
		cost /= 2
	}
	return cost
}

// A debt is the reading at which all that has been done is paid for.
type debt time.Duration

// spend adds a cost unless more than the credit is owed. Then it returns how long that lasts.
func (d *debt) spend(now, cost, credit time.Duration) (wait time.Duration) {
	if wait = time.Duration(*d) - credit - now; wait > 0 {
		return wait
	}
	*d = max(*d, debt(now)) + debt(cost)
	return 0
}

// A Record is what a player takes from one connection to the next. The zero value is a clean one.
type Record struct {
	steps, turns, resyncs debt
	evidence              evidence
}

// Clean reports whether the record has become as good as a new one.
func (r Record) Clean(now time.Duration) bool {
	return max(r.steps, r.turns, r.resyncs) <= debt(now) && r.evidence.lapsed(now)
}

// A Walker paces one connection.
type Walker struct {
	limits Limits
	record Record
	queue  []Move

	counting bool // the client has started again from 0 since the last reset
	stale    int  // moves dropped since that reset
	lost     bool // it has asked to resync, and had no answer

	link  link
	watch watch
	rate  rate
}

// New returns the walker of a player who enters the world now.
func New(now time.Duration, limits Limits, past Record) *Walker {
	return &Walker{
		limits: limits, record: past, queue: make([]Move, 0, limits.Hard),
		watch: watch{sent: now, answers: make([]time.Duration, limits.Soft-1)},
	}
}

// Record returns what to pass to [New] when the player comes back.
func (w *Walker) Record() Record { return w.record }

// Offer takes a move as it arrives. If it returns false the caller must refuse
// the move and call [Walker.Reset]. Otherwise it must call [Walker.Next].
func (w *Walker) Offer(now time.Duration, m Move, s Stance) bool {
	if w.lost {
		return true // the answer to the resync undoes it
	}
	if !w.counting && m.Sequence != 0 {
		// It was sent before the client heard of a reset. To refuse it would
		// reset the client again, under the moves that it has sent since.
		w.stale++
		return w.stale < w.limits.Soft
	}
	w.counting = true
	if n := len(w.queue); n > 0 {
		s.Facing = w.queue[n-1].Direction
	}
	w.judge(now, m, s)
	if len(w.queue) == w.limits.Hard {
		return false
	}
	w.queue = append(w.queue, m)
	return true
}

// Resync takes a client's request to be told where it is. The caller must call [Walker.Next].
func (w *Walker) Resync() {
	w.Reset()
	w.lost = true
}

// Reset must follow each packet that makes the client forget its pending moves.
// It empties the queue, and forgives nothing.
func (w *Walker) Reset() {
	w.queue, w.counting, w.stale = w.queue[:0], false, 0
	w.watch.restart()
	w.rate.cost = 0
}

// An Action is what the caller of [Walker.Next] must do.
type Action uint8

// The actions. After Take and Redraw the caller calls Next again.
const (
	Rest   Action = iota // nothing
	Wait                 // call Next again when the delay has passed
	Take                 // make the move, and answer it
	Redraw               // answer the resync
)

// Next returns what is to be done now. A step is paid for even if the world then
// refuses it, so refusals come no faster than steps.
func (w *Walker) Next(now time.Duration, s Stance) (do Action, m Move, delay time.Duration) {
	if !w.lost && len(w.queue) == 0 {
		return Rest, Move{}, 0
	}
	switch r := &w.record; {
	case s.Exempt:
	case w.lost:
		delay = r.resyncs.spend(now, resyncCost, resyncCredit)
	case w.queue[0].turnsFrom(s.Facing):
		delay = r.turns.spend(now, turnCost, turnCredit)
	default:
		delay = r.steps.spend(now, stepCost(w.queue[0].Direction, s.Mounted), w.limits.Credit)
	}
	if delay > 0 {
		return Wait, Move{}, delay
	}
	if w.lost {
		w.lost = false
		return Redraw, Move{}, 0
	}
	m = w.queue[0]
	w.queue = slices.Delete(w.queue, 0, 1)
	w.watch.answer(now)
	if !m.turnsFrom(s.Facing) {
		w.link.step(now)
	}
	return Take, m, 0
}
