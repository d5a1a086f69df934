package magic

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
)

func healingSpells() []Spell {
	heal := func(id string) Spell {
		return Spell{
			ID: id, Aim: Friend, Check: unpoisoned, Suits: whenWounded, urgent: true,
			Effect: func(c *Casting) { combat.Heal(c.Target.Mobile(), c.Amount()) },
		}
	}
	return []Spell{
		heal("heal"), heal("greater_heal"),
		{
			ID: "create_food",
			Effect: func(c *Casting) {
				_, err := goods.Make(c.By, random.One(c.state.world, c.Spell.Makes), 1)
				c.By.Explain(err)
			},
		},
		{
			ID: "cure", Aim: Friend, urgent: true,
			Effect: func(c *Casting) { cure(c, c.Target.Mobile()) },
			Suits:  func(by, _ *world.Mobile) bool { return by.Poisoned() },
		},
		{ID: "arch_cure", Aim: Ground, Effect: func(c *Casting) { c.aidAll(0x373A, cure) }},
		{
			ID: "resurrection", Aim: Ghost,
			Check: func(c *Casting) error {
				if c.Target.Mobile().Account() == nil {
					return world.Denied("Only a veterinarian can bring a pet back to life.")
				}
				return world.Tie{To: c.Target.Object, Range: 1}.Check(c.By)
			},
			Effect: func(c *Casting) { combat.OfferResurrection(c.Target.Mobile(), c.By, c.state.Range) },
		},
	}
}

func unpoisoned(c *Casting) error {
	if c.Target.Mobile().Poisoned() {
		return world.Denied("The poison must be cured first.")
	}
	return nil
}

func cure(c *Casting, m *world.Mobile) {
	strength := combat.PoisonOf(m)
	switch {
	case strength == 0:
	case float64(c.roll(0, 99)) < 100+0.75*c.Skill()-17.5*float64(strength):
		combat.Cure(m)
		m.Tell("You have been cured of all poisons.")
	default:
		c.By.Tell("You have failed to cure the poison.")
	}
}
