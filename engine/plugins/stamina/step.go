package stamina

import (
	"math"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// The client's texts.
const (
	mountFatigued = 500108
	overloaded    = 500109
	fatigued      = 500110
	staffShove    = 1019040 // and the next for someone hidden
	playerShove   = 1019042 // likewise
)

// shoveHeight is how far above or below another a mobile passes freely.
const shoveHeight = 15

// A walker is the memo of a player who is connected.
type walker struct {
	run   tally
	mount *legs // nil on foot, and where mounts do not tire
	due   toll
}

// A toll is what a step costs. It is reckoned before the step and paid after it,
// so that one which a later hook denies costs nothing.
type toll struct {
	stamina    int
	mountSteps int
	run        bool      // it counts towards fatigue
	shove      uo.Cliloc // what the walker is told, if the step is one
}

func (st *state) capacity(m *world.Mobile) int {
	base := st.Weight.Base
	if m.Race() == uo.Human {
		base = st.Weight.HumanBase
	}
	return base + int(st.Weight.PerStrength*float64(m.Stat(uo.Str)))
}

// burden returns what a step costs for the weight that is carried, and whether that is too much.
func (st *state) burden(m *world.Mobile, running bool) (loss int, over bool) {
	w := &st.Weight
	excess := w.Body + int(math.Ceil(m.Weight())) - st.capacity(m) - w.Allowance
	if excess <= 0 {
		return 0, false
	}
	loss = w.Loss + excess/w.StonesPerLoss
	if m.Worn(uo.LayerMount) != nil {
		loss /= w.MountedDivisor
	}
	if running {
		loss *= w.RunningFactor
	}
	return loss, true
}

func (st *state) beforeStep(e *world.Walk) {
	m, w := e.By, world.MemoOf[walker](e.By)
	if w == nil {
		return
	}
	w.due = toll{}
	if !st.shove(m, e.To, &w.due) {
		e.Deny("You are too tired to push past.")
		return
	}
	if !tires(m) {
		return
	}
	var refusal uo.Cliloc
	if w.mount != nil {
		refusal = st.ride(m, w, e.Direction.IsRunning())
	} else {
		refusal = st.stride(m, w, e.Direction.IsRunning())
	}
	if refusal != 0 {
		m.TellLocalized(refusal)
		e.Deny("")
	}
}

// stride reckons a step that the player pays for, and returns why it is refused, if it is.
func (st *state) stride(m *world.Mobile, w *walker, running bool) (refusal uo.Cliloc) {
	loss, over := st.burden(m, running)
	left := m.Vital(uo.Stamina) - loss
	if over && left <= 0 {
		m.SetVital(uo.Stamina, 0)
		return overloaded
	}
	if left == 0 && (st.Fatigue.StopsWalking || running && st.Fatigue.StopsRunning) {
		return fatigued
	}
	if running && left*100 < m.MaxVital(uo.Stamina)*st.Fatigue.LowPercent {
		loss++
	}
	w.due.stamina += loss
	w.due.run = running
	return 0
}

// shove reckons the cost of stepping onto others, and reports whether the walker can.
func (st *state) shove(m *world.Mobile, to uo.Point, due *toll) bool {
	if !st.Shove.Enabled || m.Dead() {
		return true
	}
	for other := range m.Map().Mobiles(to, 0) {
		dz := other.Position().Z - to.Z
		if max(dz, -dz) >= shoveHeight || other.Dead() || followers.Master(other) == m || other.Hidden() && other.Access() > world.AccessPlayer {
			continue
		}
		switch {
		case law.At(m.Map(), to).Shoving == law.Off:
			return true
		case !tires(m):
			due.shove = staffShove
		case m.Vital(uo.Stamina) < m.MaxVital(uo.Stamina):
			return false
		default:
			due.shove, due.stamina = playerShove, st.Shove.Cost
		}
		if other.Hidden() {
			due.shove++
		}
		break
	}
	return true
}

func (st *state) afterStep(e *world.Moved) {
	m, w := e.Mobile, world.MemoOf[walker](e.Mobile)
	if w == nil || e.Teleported {
		return
	}
	due, now := w.due, m.World().Now()
	if w.mount != nil {
		w.mount.tally = tally{w.mount.rested(now, st.Mounts.Rest) + due.mountSteps, now}
	}
	w.run = tally{w.run.rested(now, st.Fatigue.Rest), now}
	if due.run {
		most := st.Fatigue.FootSteps
		if m.Worn(uo.LayerMount) != nil {
			most = st.Fatigue.MountedSteps
		}
		w.run.steps++
		if w.run.steps > most {
			w.run.steps = 0
			due.stamina++
		}
	}
	if due.stamina > 0 {
		m.SetVital(uo.Stamina, m.Vital(uo.Stamina)-due.stamina)
	}
	if due.shove != 0 {
		m.TellLocalized(due.shove)
		if tires(m) {
			m.SetHidden(false)
		}
	}
}
