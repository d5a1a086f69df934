package lore

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// seance is the name of the action, and the source of its effect.
const seance = "lore.seance"

const (
	shortestContact = 15 * time.Second
	contactPerPoint = 1800 * time.Millisecond
)

// contact is Spirit Speak.
func contact(m *world.Mobile) time.Duration {
	act.Do(m, act.Action{Name: seance, WhileFrozen: true}, func() error {
		if !skills.Check(m, uo.SpiritSpeak, 0, 100) {
			m.Tell("You fail to contact the netherworld.")
			return nil
		}
		lasts := time.Duration(skills.Value(m, uo.SpiritSpeak) * float64(contactPerPoint))
		effects.Lay(m, effects.Effect{Source: seance, Duration: max(lasts, shortestContact)})
		m.PlaySound(0x24A)
		m.Tell("You contact the netherworld.")
		return nil
	})
	return time.Second
}

func fade(e *effects.Ended) {
	if e.Source == seance && e.Expired {
		e.Mobile.Tell("You feel your contact with the netherworld fading.")
	}
}

// interpret keeps a ghost's words for those who can make them out.
func interpret(e *world.Speak) {
	if e.By.Dead() {
		e.Meaning, e.Understands = e.Text, hearsGhosts
	}
}

func hearsGhosts(m *world.Mobile) bool {
	return m.Dead() || m.Access() > world.AccessPlayer || effects.Has(m, seance)
}
