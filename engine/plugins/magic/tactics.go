package magic

import (
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// chooseSpell has a creature begin one of the spells that suit it, that it has the mana
// for, and that work at least half of the time. Higher circles are more likely.
func (et *ether) chooseSpell(e *creatures.ChooseSpell) {
	if e.Began || e.Foe == nil {
		return
	}
	c, chosen, weights := &Casting{By: e.By, ether: et}, -1, 0
	for i, sp := range et.spells {
		if c.Spell = sp; sp.Suits == nil || et.Chance(c) < 0.5 || et.Mana(c) > e.By.Vital(uo.Mana) || !sp.Suits(e.By, e.Foe) {
			continue
		}
		if weights += sp.Circle; et.world.Rand().IntN(weights) < sp.Circle {
			chosen = i
		}
	}
	if chosen < 0 {
		return
	}
	at := e.By
	if c.Spell = et.spells[chosen]; c.Spell.Aim == Foe {
		at = e.Foe
	}
	e.Began = et.begin(c, at) == nil
}

func always(_, _ *world.Mobile) bool { return true }

func whenWounded(by, _ *world.Mobile) bool {
	return !by.Poisoned() && 2*by.Vital(uo.Hits) < by.MaxVital(uo.Hits)
}
