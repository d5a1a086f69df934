package magic

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Resists has a victim try to resist the spell, which it may learn from, and reports whether it did.
func (c *Casting) Resists(victim *world.Mobile) bool {
	resisted := skills.Try(victim, uo.ResistingSpells, c.state.ResistChance(c, victim))
	if resisted {
		victim.Tell("You feel yourself resisting magical energy.")
	}
	return resisted
}

// Damage hurts a victim by a roll from least to most, times the spell's might. One who
// resists takes a quarter less. Where [combat.Hurt] refuses, nothing happens.
func (c *Casting) Damage(victim *world.Mobile, least, most int) {
	c.strike(victim, c.roll(least, most))
}

func (c *Casting) strike(victim *world.Mobile, rolled int) {
	const resisted = 0.75
	c.hurt(victim, float64(rolled)*c.state.Might(c, victim), resisted)
}

// hurt does an amount of damage, or a share of it to one who resists.
func (c *Casting) hurt(victim *world.Mobile, amount, share float64) {
	if combat.CanHarm(c.By, victim) != nil {
		return
	}
	if c.Resists(victim) {
		amount *= share
	}
	skills.Check(c.By, c.school().Power, 0, 120)
	_ = combat.Hurt(c.Wound(victim, max(int(amount), 1)))
}

func (c *Casting) roll(least, most int) int { return random.Between(c.By.World(), least, most) }

// Wound returns the wound that the spell does to a victim, for [combat.Hurt].
// One that comes later, from a timer, is judged as the caster stood then, and does not reveal.
func (c *Casting) Wound(victim *world.Mobile, amount int) combat.Wound {
	return combat.Wound{Victim: victim, By: c.By, Blame: c.blame, Amount: amount, Element: c.Spell.Element, Cause: combat.BySpell, Spell: c.Spell.ID}
}
