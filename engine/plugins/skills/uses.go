package skills

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Disturb brings a mobile out of hiding and out of a trance, as walking and being hurt do.
// An action of package act does so by itself.
func Disturb(m *world.Mobile) {
	reveal(m)
	stateOf(m.World()).endTrance(m)
}

// watchActs reveals one who begins an action, or who ends one on another mobile.
func watchActs(e *act.Acted) {
	other, _ := e.Target.(*world.Mobile)
	if !e.Stealthy && (e.Started || other != nil && other != e.By) {
		Disturb(e.By)
	}
}

// reveal leaves alone staff and ghosts, who hide by other means.
func reveal(m *world.Mobile) {
	if m.Hidden() && m.Access() == world.AccessPlayer && !m.Dead() {
		world.DropMemo[stealth](m)
		m.SetHidden(false)
		m.Tell("You have been revealed!")
	}
}

const hidingDelay = 10 * time.Second

func hide(m *world.Mobile) time.Duration {
	if Check(m, uo.Hiding, 0, 100) {
		world.DropMemo[stealth](m)
		m.SetHidden(true)
		m.SetWarMode(false)
		m.Tell("You have hidden yourself well.")
	} else {
		reveal(m)
		m.Tell("You fail to hide.")
	}
	return hidingDelay
}

func anatomy(m *world.Mobile) time.Duration {
	look := act.Action{Name: "skills.anatomy", WhileFrozen: true, Stealthy: true}
	act.Aim(m, look, world.Aim{Prompt: "Whom will you examine?", Range: 8}, func(t world.Target) error {
		switch other := t.Mobile(); {
		case other == nil:
			m.Tell("Only living things have anatomies.")
		case other == m:
			m.Tell("You know yourself well enough.")
		case !Check(m, uo.Anatomy, 0, 100):
			m.Tell("You cannot get a sense of their build.")
		default:
			m.Tell(examine(m, other))
		}
		return nil
	})
	return time.Second
}

// examine errs by up to 25 points for a novice, and not at all for a grandmaster.
func examine(m, other *world.Mobile) string {
	skill := Value(m, uo.Anatomy)
	margin := max(25-int(skill)/4, 0)
	guess := func(value int) int { return max(value+m.World().Rand().IntN(2*margin+1)-margin, 0) }
	strength := [...]string{"feeble", "of ordinary strength", "strong", "very strong", "as strong as an ox", "stronger than any man"}
	agility := [...]string{"clumsy", "fairly nimble", "agile", "very agile", "as quick as a cat", "quicker than the eye"}
	text := fmt.Sprintf("That one looks %s and %s.", strength[min(guess(other.Stat(uo.Str))/21, 5)], agility[min(guess(other.Stat(uo.Dex))/21, 5)])
	if skill >= 65 {
		text += fmt.Sprintf(" It has %d%% of its stamina.", min(guess(100*other.Vital(uo.Stamina)/other.MaxVital(uo.Stamina))/10*10, 100))
	}
	return text
}
