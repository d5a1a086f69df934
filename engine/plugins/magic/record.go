package magic

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/skills"
)

// section is that of the records of spells.
const section = "spell"

// addMagery declares what the stock spells do. Their scrolls and their numbers are records.
func (st *state) addMagery(s *engine.Setup) {
	st.declared = blankPages()
	for _, sp := range slices.Concat(
		harmingSpells(), healingSpells(), enchantingSpells(), wardingSpells(), hidingSpells(), guiseSpells(),
		fieldSpells(), travelSpells(), summoningSpells(), lockSpells(), []Spell{telekinesis()},
	) {
		sp.Circle, sp.recorded = st.declared[st.find(sp.ID)].Circle, true
		Add(s, sp)
		catalog.Names(s, section, sp.ID)
	}
}

func (st *state) readRecords() {
	st.spells = nil
	for _, sp := range st.declared {
		st.spells = append(st.spells, st.withRecord(sp))
	}
}

// withRecord gives a stock spell all the keys of its record, and any other those that the owner has set.
func (st *state) withRecord(sp Spell) Spell {
	r, exists := catalog.Get[Spell](st.world, sp.ID)
	if !exists && sp.recorded { // the owner has taken it away
		sp.Effect, sp.Suits = nil, nil
	}
	for key, take := range map[string]func(){
		"circle":          func() { sp.Circle = r.Circle },
		"mana":            func() { sp.Mana = r.Mana },
		"delay":           func() { sp.Delay = max(r.Delay, 0) },
		"min_skill":       func() { sp.MinSkill = r.MinSkill },
		"element":         func() { sp.Element = r.Element },
		"mantra":          func() { sp.Mantra = r.Mantra },
		"reagents":        func() { sp.Reagents = r.Reagents },
		"barred_in_town":  func() { sp.BarredInTown = r.BarredInTown },
		"sound":           func() { sp.Sound = r.Sound },
		"graphic":         func() { sp.Graphic = r.Graphic },
		"amount":          func() { sp.MinAmount, sp.MaxAmount = r.MinAmount, r.MaxAmount },
		"amount_by_skill": func() { sp.AmountBySkill = r.AmountBySkill },
		"skills":          func() { sp.Skills = r.Skills },
		"most":            func() { sp.Most = r.Most },
		"lasts":           func() { sp.Lasts = r.Lasts },
		"lasts_by_skill":  func() { sp.LastsBySkill = r.LastsBySkill },
		"radius":          func() { sp.Radius = r.Radius },
		"radius_by_skill": func() { sp.RadiusBySkill = r.RadiusBySkill },
		"makes":           func() { sp.Makes = r.Makes },
		"rest":            func() { sp.Rest = r.Rest },
	} {
		if exists && (sp.recorded || catalog.Owned(st.world, section, sp.ID, key)) {
			take()
		}
	}
	sp.recorded = false
	return sp
}

func (st *state) review(e *catalog.Review) {
	for id := range catalog.Records[Spell](st.world) {
		if st.find(id) < 0 {
			e.Warn(id, "no plugin declares this spell, so its record does nothing")
		}
	}
}

// mastery is the skill that the fields ending in BySkill are for.
const mastery = 100

// Amount rolls the spell's amount and adds what the caster's skills do, up to its Most.
func (c *Casting) Amount() int { return int(c.limit(float64(c.rollAmount()))) }

// percentOf takes the spell's amount as a percentage of something, and returns that share, up to its Most.
func (c *Casting) percentOf(whole float64) float64 {
	return c.limit(whole * float64(c.rollAmount()) / 100)
}

func (c *Casting) rollAmount() int {
	skill := c.Skill()
	if all := c.Spell.Skills; len(all) > 0 {
		skill = 0
		for _, s := range all {
			skill += skills.Value(c.By, s)
		}
		skill /= float64(len(all))
	}
	return c.roll(c.Spell.MinAmount, c.Spell.MaxAmount) + int(c.Spell.AmountBySkill*skill/mastery)
}

func (c *Casting) limit(amount float64) float64 {
	if c.Spell.Most > 0 {
		return min(amount, float64(c.Spell.Most))
	}
	return amount
}

// Duration returns how long the spell lasts from this caster: a second at least.
func (c *Casting) Duration() time.Duration {
	return max(c.Spell.Lasts+time.Duration(float64(c.Spell.LastsBySkill)*c.Skill()/mastery), time.Second)
}

// Radius returns how many tiles around its target the spell reaches from this caster.
func (c *Casting) Radius() int { return c.Spell.Radius + int(c.Spell.RadiusBySkill*c.Skill()/mastery) }
