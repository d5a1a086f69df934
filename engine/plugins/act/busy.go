package act

import (
	"cmp"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// An agenda is the memo of a mobile that is busy, or has been.
type agenda struct{ slots []*slot }

// A slot is shared by the actions of one Busy name.
type slot struct {
	busy   string
	rested world.Time   // from when one can be begun again
	timer  timer.Handle // of the one in progress
	failed func(error)
}

func (a *Action) busy() string { return cmp.Or(a.Busy, a.Name) }

func slotOf(m *world.Mobile, busy string) (s *slot, kept bool) {
	if ag := world.MemoOf[agenda](m); ag != nil {
		if i := slices.IndexFunc(ag.slots, func(s *slot) bool { return s.busy == busy }); i >= 0 {
			return ag.slots[i], true
		}
	}
	return nil, false
}

func ensureSlot(m *world.Mobile, busy string) *slot {
	s, kept := slotOf(m, busy)
	if !kept {
		s = &slot{busy: busy}
		ag := world.EnsureMemo[agenda](m)
		ag.slots = append(ag.slots, s)
	}
	return s
}

func (a *Action) checkBusy(by *world.Mobile) error {
	if s, kept := slotOf(by, a.busy()); kept && (s.timer.Running() && !a.Restarts || by.World().Now() < s.rested) {
		return world.Denied(cmp.Or(a.Wait, "You must wait a moment before you do that again."))
	}
	return nil
}

// await has an action that has started end when its time is up.
func (a Action) await(by *world.Mobile) {
	Cancel(by, a.busy())
	s, failed := ensureSlot(by, a.busy()), a.Failed
	if failed == nil {
		failed = by.Explain
	}
	s.failed = failed
	s.timer = world.After(by, a.Takes, func() {
		s.timer, s.failed = timer.Handle{}, nil
		err := Can(by, a)
		if err == nil {
			by.World().Because(by, world.Reason(a.Name), func() { err = a.finish(by) })
		}
		if err != nil {
			failed(err)
			return
		}
		world.EmitTo(by, Acted{By: by, Action: a, Finished: true}, ActedHook.OnActed)
	})
}

// Doing reports whether a mobile is in the middle of an action of a Busy name.
func Doing(m *world.Mobile, busy string) bool {
	s, kept := slotOf(m, busy)
	return kept && s.timer.Running()
}

// Cancel ends a mobile's action of a Busy name, if it is in the middle of one. Its death and its logout end all.
func Cancel(m *world.Mobile, busy string) {
	if s, kept := slotOf(m, busy); kept {
		s.cancel()
	}
}

func (s *slot) cancel() {
	if failed := s.failed; s.timer.Running() {
		s.timer.Stop()
		s.failed = nil
		failed(world.ErrCancelled)
	}
}

func cancelAll(m *world.Mobile) {
	if ag := world.MemoOf[agenda](m); ag != nil {
		for _, s := range ag.slots {
			s.cancel()
		}
	}
}

// Rest sets how long it is until a mobile can begin an action of a Busy name. It is not saved.
func Rest(m *world.Mobile, busy string, d time.Duration) {
	ensureSlot(m, busy).rested = m.World().Now().Add(d)
}
