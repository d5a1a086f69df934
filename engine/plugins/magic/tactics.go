package magic

import (
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// chooseSpell has a creature begin one of the spells that suit it, that it has the mana
// for, and that work at least half of the time. Higher circles are more likely.
func (st *state) chooseSpell(e *creatures.ChooseSpell) {
	if e.Began || e.Foe == nil {
		return
	}
	c, chosen, weights := &Casting{By: e.By, state: st}, -1, 0
	for i, sp := range st.spells {
		c.Spell = sp
		if sp.Suits == nil || st.Chance(c) < 0.5 || st.Mana(c) > e.By.Vital(uo.Mana) || !sp.Suits(e.By, e.Foe) {
			continue
		}
		weights += sp.rank()
		if st.world.Rand().IntN(weights) < sp.rank() {
			chosen = i
		}
	}
	if chosen < 0 {
		return
	}
	at := e.By
	c.Spell = st.spells[chosen]
	if c.Spell.Aim == Foe {
		at = e.Foe
	}
	e.Began = st.begin(c, at) == nil
}

func always(_, _ *world.Mobile) bool { return true }

func whenWounded(by, _ *world.Mobile) bool {
	return !by.Poisoned() && 2*by.Vital(uo.Hits) < by.MaxVital(uo.Hits)
}
