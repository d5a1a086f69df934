package magic

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

func healingSpells() []Spell {
	heal := func(share float64, most int) func(*Casting) {
		return func(c *Casting) { combat.Heal(c.Target.Mobile(), int(share*c.Skill())+c.roll(1, most)) }
	}
	unpoisoned := func(c *Casting) error {
		if c.Target.Mobile().Poisoned() {
			return world.Denied("The poison must be cured first.")
		}
		return nil
	}
	return []Spell{
		{
			ID: "create_food", Circle: 1, Mantra: "In Mani Ylem", Reagents: []string{garlic, ginseng, mandrake}, Sound: 0x1E2,
			Effect: func(c *Casting) {
				_, err := goods.Make(c.By, [...]string{"food.apple", "food.bread"}[c.roll(0, 1)], 1)
				c.By.Explain(err)
			},
		},
		{
			ID: "heal", Circle: 1, Mantra: "In Mani", Reagents: []string{garlic, ginseng, silk}, Aim: Friend, Sound: 0x1F2, Graphic: 0x376A,
			Check: unpoisoned, Effect: heal(0.1, 5), Suits: whenWounded,
		},
		{
			ID: "greater_heal", Circle: 4, Mantra: "In Vas Mani", Reagents: []string{garlic, ginseng, mandrake, silk}, Aim: Friend, Sound: 0x202, Graphic: 0x376A,
			Check: unpoisoned, Effect: heal(0.4, 10), Suits: whenWounded,
		},
		{
			ID: "cure", Circle: 2, Mantra: "An Nox", Reagents: []string{garlic, ginseng}, Aim: Friend, Sound: 0x1E0, Graphic: 0x373A,
			Effect: func(c *Casting) { cure(c, c.Target.Mobile()) },
			Suits:  func(by, _ *world.Mobile) bool { return by.Poisoned() },
		},
		{
			ID: "resurrection", Circle: 8, Mantra: "An Corp", Reagents: []string{moss, garlic, ginseng}, Aim: Ghost, Sound: 0x214, Graphic: 0x376A,
			Check:  func(c *Casting) error { return world.Tie{To: c.Target.Object, Range: 1}.Check(c.By) },
			Effect: func(c *Casting) { combat.OfferResurrection(c.Target.Mobile(), c.By, c.state.Range) },
		},
	}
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
