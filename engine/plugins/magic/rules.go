package magic

import (
	"cmp"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// Mana is what a spell costs.
	Mana func(*Casting) int
	// Delay is how long its incantation takes.
	Delay func(*Casting) time.Duration
	// Chance is that it does not fizzle. It may be below 0 or above 1.
	Chance func(*Casting) float64
	// Disrupts reports whether harm to the caster during the incantation ruins it.
	Disrupts func(*Casting, combat.Wound) bool
	// ResistChance is that of a victim resisting it, from 0 to 1.
	ResistChance func(c *Casting, victim *world.Mobile) float64
	// Might multiplies the damage that it rolls.
	Might func(c *Casting, victim *world.Mobile) float64
	// BoostAmount is by how much it raises or lowers a stat, and BoostTime for how long.
	BoostAmount func(*Casting) int
	BoostTime   func(*Casting) time.Duration
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

func classicRules() Rules {
	return Rules{
		Mana:         mana,
		Delay:        delay,
		Chance:       chance,
		Disrupts:     disrupts,
		ResistChance: resistChance,
		Might:        might,
		BoostAmount:  boostAmount,
		BoostTime:    boostTime,
	}
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

func mana(c *Casting) int {
	return cmp.Or(c.Spell.Mana, [1 + circles]int{0, 4, 6, 9, 11, 14, 20, 40, 50}[c.Spell.Circle])
}

func delay(c *Casting) time.Duration {
	return cmp.Or(c.Spell.Delay, time.Duration(1+c.Spell.Circle)*250*time.Millisecond)
}

// chance rises over 40 points of skill. A scroll counts as two circles lower, or 20 points.
func chance(c *Casting) float64 {
	least, lower := c.Spell.MinSkill, 0
	if c.Scroll != nil || c.trip.Charge != nil {
		least, lower = least-20, 2
	}
	if c.Spell.Circle > 0 && c.Spell.MinSkill == 0 {
		least = [...]float64{-50, -30, 0, 10, 20, 30, 40, 50, 60, 70}[c.Spell.Circle+1-lower]
	}
	return (c.Skill() - least) / 40
}

func disrupts(c *Casting, w combat.Wound) bool {
	return w.Amount > 0 && c.Spell.Circle != 1 && c.By.Account() != nil && !isProtected(c.By)
}

func boostAmount(c *Casting) int { return cmp.Or(c.Amount(), 1+int(c.Skill()/10)) }

func boostTime(c *Casting) time.Duration {
	if c.Spell.Lasts > 0 || c.Spell.LastsBySkill > 0 {
		return c.Duration()
	}
	return seconds(1 + 1.2*c.Skill())
}

func resistChance(c *Casting, victim *world.Mobile) float64 {
	resist := skills.Value(victim, uo.ResistingSpells)
	return max(resist/5, resist-(c.Skill()-20)/5-5*float64(c.Spell.rank())) / 200
}

func might(c *Casting, victim *world.Mobile) float64 {
	edge := skills.Value(c.By, c.school().Power) - skills.Value(victim, uo.ResistingSpells)
	scale := 1 + max(edge, 0)/500 + min(edge, 0)/200 + (c.Skill()-100)/400
	if victim.Account() == nil && !victim.Humanoid() {
		scale *= 2
	}
	return scale
}
