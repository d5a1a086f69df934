package world

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/uokit/uokit/timer"
)

// Decay comes before an item that has lain on the ground too long is deleted.
// It goes to the item. If it is denied, the item's time starts again.
type Decay struct {
	Veto
	Item *Item
}

// DecayHook is a part that answers [Decay].
type DecayHook interface{ OnDecay(*Decay) }

// decay is a sector's one timer for all its items. An item holds only its
// deadline, in whole seconds of world time.
type decay struct {
	waiting int32  // items with a deadline
	due     uint32 // no deadline is earlier
	timer   timer.Handle
}

// DecaysAt returns when an item on the ground will decay, and false if it will not.
func (it *Item) DecaysAt() (Time, bool) {
	if _, grounded := it.parent.(*Map); !grounded || it.stamp == 0 {
		return 0, false
	}
	return Time(it.stamp) * Time(time.Second), true
}

// deadline returns the stamp of an item that lands on the ground now.
func (it *Item) deadline() uint32 {
	w := it.kind.world
	life := cmp.Or(it.kind.Decay, w.opts.Decay)
	if life <= 0 || !it.Movable() || it.Map().unknown || it.Map().isVault() {
		return 0
	}
	return uint32(min((w.Now().Add(life)-1)/Time(time.Second)+1, math.MaxUint32))
}

// renewDecay starts the time of an item on the ground again.
func (it *Item) renewDecay() {
	if m, grounded := it.parent.(*Map); grounded {
		w, s := m.world, m.sectorAt(it.at)
		w.touch(it)
		s.forgetDeadline(it.stamp)
		it.stamp = it.deadline()
		s.awaitDeadline(w, it.stamp)
	}
}

func (s *sector) awaitDeadline(w *World, stamp uint32) {
	if stamp != 0 {
		s.decay.waiting++
		s.sweepBy(w, stamp)
	}
}

func (s *sector) forgetDeadline(stamp uint32) {
	if stamp != 0 {
		if s.decay.waiting--; s.decay.waiting == 0 {
			s.decay.timer.Stop()
		}
	}
}

func (s *sector) sweepBy(w *World, stamp uint32) {
	if d := &s.decay; !d.timer.Running() || stamp < d.due {
		d.timer.Stop()
		d.due = stamp
		d.timer = w.wheel.After((Time(stamp) * Time(time.Second)).Sub(w.Now()), func() { s.sweep(w) })
	}
}

// mostDecays is how many items decay in one decayPause. The rest wait their turn.
const mostDecays, decayPause = 1000, 4 * timer.Tick

// decays counts those of the latest pause.
type decays struct {
	since Time
	count int
}

func (s *sector) sweep(w *World) {
	if w.Now().Sub(w.decays.since) >= decayPause {
		w.decays = decays{since: w.Now()}
	}
	due := w.scratch.items.take()
	next, more := s.appendOverdue(&due, w.Now(), mostDecays-w.decays.count)
	w.decays.count += len(due)
	if more {
		s.decay.timer = w.wheel.After(decayPause, func() { s.sweep(w) })
	} else if next != 0 {
		s.sweepBy(w, next)
	}
	for _, it := range due {
		if !it.overdue() {
			continue
		}
		// Its kind may have stopped decaying since it was saved.
		spared := it.deadline() == 0 || EmitTo(it, Decay{Item: it}, DecayHook.OnDecay).denied
		switch {
		case !it.overdue(): // a hook moved it
		case spared:
			it.renewDecay()
		default:
			w.Because(nil, Decayed, it.Delete)
		}
	}
	w.scratch.items.give(due)
}

// appendOverdue adds up to some number of items to a list. It reports whether there may
// be more and, if not, the earliest deadline of the others, or zero.
func (s *sector) appendOverdue(due *[]*Item, now Time, most int) (next uint32, more bool) {
	for r := range s.rosters {
		for _, e := range slices.Backward(r) { // from where a list loses them without a change of order
			switch stamp := e.of.stamp; {
			case len(*due) >= most:
				return 0, true
			case stamp == 0:
			case Time(stamp)*Time(time.Second) <= now:
				*due = append(*due, e.of)
			case next == 0 || stamp < next:
				next = stamp
			}
		}
	}
	return next, false
}

func (it *Item) overdue() bool {
	at, decays := it.DecaysAt()
	return decays && at <= it.kind.world.Now()
}
