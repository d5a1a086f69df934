package magic

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// The wards, of which a mobile has one at a time.
const (
	reactiveArmor = "reactive_armor"
	protection    = "protection"
	reflection    = "magic_reflection"
)

// The sources of a ward's effect, and of the one that follows it.
const (
	warded  = "magic.ward"
	resting = "magic.ward_rest"
)

// A ward holds the strength of the effect "magic.ward", and ends with it.
//
//uokit:saved magic.ward v1
type ward struct {
	world.MobilePart
	spell string `save:"intern"`
	left  int    `save:"access=gm"` // hit points, percent or circles, as its spell has it
}

// wardOf returns a mobile's ward, if that is of a spell.
func wardOf(m *world.Mobile, spell string) *ward {
	if w := world.PartOf[*ward](m); w != nil && w.spell == spell && effects.Has(m, warded) {
		return w
	}
	return nil
}

func (w *ward) OnEnded(e *effects.Ended) {
	if e.Source != warded {
		return
	}
	m, rest := w.Mobile(), stateOf(w.World()).spell(w.spell).Rest
	world.Detach(w)
	if rest > 0 {
		effects.Lay(m, effects.Effect{Source: resting, Duration: rest})
	}
}

// spend takes some of the ward's strength, and reports whether it had as much. With none left it ends.
func (w *ward) spend(amount int) bool {
	m, left := w.Mobile(), w.left-amount
	w.setLeft(left)
	if left <= 0 {
		m.Tell("Your " + spaced(w.spell) + " spell has been nullified.")
		effects.Lift(m, warded)
	}
	return left >= 0
}

func canWard(m *world.Mobile) error {
	switch {
	case effects.Has(m, warded):
		return world.Denied("A defensive spell is in effect already.")
	case effects.Has(m, resting):
		return world.Denied("The spell will not adhere to you at this time.")
	}
	return nil
}

func wardSpell(id string, icon uint16, title uo.Cliloc, suits func(by, foe *world.Mobile) bool) Spell {
	return Spell{
		ID: id, Suits: suits,
		Check: func(c *Casting) error { return canWard(c.By) },
		Effect: func(c *Casting) {
			w, err := world.EnsurePart[*ward](c.By)
			if err == nil {
				w.setSpell(id)
				w.setLeft(max(c.Amount(), 1))
				effects.Lay(c.By, effects.Effect{Source: warded, Duration: c.Duration(), Icon: icon, Title: title})
			}
		},
	}
}

func wardingSpells() []Spell {
	return []Spell{
		wardSpell(reactiveArmor, 0x404, 1075812, func(by, foe *world.Mobile) bool { return canWard(by) == nil && !isMage(foe) && !isFar(by, foe) }),
		wardSpell(protection, 0x405, 1075814, nil),
		wardSpell(reflection, 0x407, 1075817, func(by, foe *world.Mobile) bool { return canWard(by) == nil && isMage(foe) }),
		{ID: "arch_protection", Aim: Ground, Effect: func(c *Casting) { c.aidAll(0x375A, armour) }},
	}
}

func armour(c *Casting, m *world.Mobile) {
	e := effects.Effect{Source: "magic.arch_protection", Duration: c.Duration(), Icon: 0x406, Title: 1075816}
	e.Armour = c.Amount()
	if old, _ := effects.Find(m, e.Source); e.Armour >= old.Armour {
		effects.Lay(m, e)
	}
}

// absorbBlow has Reactive Armor take a whole blow, and return a fifth of it. A blow that is too much for it gets through.
func absorbBlow(e *combat.Harm) {
	if e.Cause != combat.ByMelee || e.Amount <= 0 || e.By == nil || e.Err() != nil {
		return
	}
	if w := wardOf(e.Victim, reactiveArmor); w == nil || !w.spend(e.Amount) {
		return
	}
	back := combat.Wound{Victim: e.By, Blame: law.BlameOf(e.Victim), Amount: max(e.Amount/5, 1), Cause: combat.BySpell, Spell: reactiveArmor}
	e.Amount = 0
	world.After(back.Victim, 0, func() { // when the blow is over
		if combat.Hurt(back) == nil && back.Victim.InWorld() {
			back.Victim.ShowEffect(world.Effect{Graphic: 0x374A})
			back.Victim.PlaySound(0x1F1)
		}
	})
}

// isProtected rolls whether Protection keeps a wound from ruining a spell.
func isProtected(m *world.Mobile) bool {
	w := wardOf(m, protection)
	return w != nil && random.Between(m.World(), 1, 100) <= w.left
}

// reflect turns a spell on its caster, if its victim has enough Magic Reflection left. It turns only once.
func (c *Casting) reflect() {
	m := c.Target.Mobile()
	if c.Spell.Aim != Foe || c.Spell.unreflected || m == c.By {
		return
	}
	if w := wardOf(m, reflection); w != nil && w.spend(c.Spell.rank()) {
		m.ShowEffect(world.Effect{Graphic: 0x37B9})
		c.mirror, c.Target = m, targetOf(c.By)
	}
}
