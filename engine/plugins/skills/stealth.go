package skills

import (
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	stealthHiding = 80 // the points of Hiding that Stealth takes
	noisyArmour   = 26 // the rating from which no one moves quietly
)

// stealth is the memo of a hidden mobile that moves quietly.
type stealth struct{ steps int }

func sneak(m *world.Mobile) time.Duration {
	armour := float64(world.EmitTo(m, world.Status{Of: m}, world.StatusHook.OnStatus).Armour)
	switch {
	case !m.Hidden():
		m.Tell("You must hide first.")
		return time.Second
	case Value(m, uo.Hiding) < stealthHiding:
		m.Tell("You are not hidden well enough. Become better at hiding.")
	case m.Worn(uo.LayerMount) != nil:
		m.Tell("You cannot move quietly on a mount.")
	case armour >= noisyArmour:
		m.Tell("You could not hope to move quietly wearing this much armour.")
	case Check(m, uo.Stealth, 2*armour-20, 2*armour+80):
		world.EnsureMemo[stealth](m).steps = max(int(Value(m, uo.Stealth))/10, 1)
		m.Tell("You begin to move quietly.")
		return hidingDelay
	default:
		m.Tell("You fail in your attempt to move unnoticed.")
	}
	reveal(m)
	return hidingDelay
}

// watchSteps has a step end a trance, and end hiding unless it is a quiet one.
func watchSteps(e *world.Moved) {
	m := e.Mobile
	if e.Teleported || !m.Hidden() && !meditates(m) {
		return
	}
	quiet := world.MemoOf[stealth](m)
	if quiet != nil && quiet.steps > 0 && !meditates(m) && m.Direction()&uo.Running == 0 && m.Worn(uo.LayerMount) == nil {
		quiet.steps--
		return
	}
	Disturb(m)
}
