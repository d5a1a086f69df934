package magic

import (
	"cmp"
	"slices"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func harmingSpells() []Spell {
	strike := func(c *Casting) { c.strike(c.Target.Mobile(), c.Amount()) }
	missile := func(g uo.Graphic) func(*Casting) {
		return func(c *Casting) {
			cmp.Or(c.mirror, c.By).ShootEffect(c.Target.Object, world.Effect{Graphic: g})
			strike(c)
		}
	}
	lightning := func(c *Casting) {
		flash(c.Target.Mobile())
		strike(c)
	}
	meteors := func(c *Casting) {
		storm(c, func(m *world.Mobile) { c.By.ShootEffect(m, world.Effect{Graphic: 0x36D4, Explodes: true}) })
	}
	return []Spell{
		{ID: "magic_arrow", Aim: Foe, Effect: missile(0x36E4), Suits: always},
		{ID: "harm", Aim: Foe, Effect: strike, Suits: always},
		{ID: "fireball", Aim: Foe, Effect: missile(0x36D4), Suits: always},
		{ID: "poison", Aim: Foe, Effect: poison, Suits: whenPoisonable},
		{ID: "lightning", Aim: Foe, Effect: lightning, Suits: always},
		{ID: "mana_drain", Aim: Foe, Effect: drainMana, Suits: againstMages},
		{ID: "mind_blast", Aim: Foe, Effect: blastMind, Suits: whenUneven},
		{ID: "energy_bolt", Aim: Foe, Effect: missile(0x379F), Suits: always},
		{ID: "explosion", Aim: Foe, Effect: explode, Suits: always},
		{ID: "flamestrike", Aim: Foe, Effect: strike, Suits: always},
		{ID: "mana_vampire", Aim: Foe, Effect: stealMana, Suits: againstMages},
		{ID: "chain_lightning", Aim: Ground, Effect: func(c *Casting) { storm(c, flash) }},
		{ID: "meteor_swarm", Aim: Ground, Effect: meteors},
		{ID: "earthquake", Effect: quake},
	}
}

func flash(m *world.Mobile) {
	m.Broadcast(&packet.Effect{Kind: packet.EffectLightning, Source: m.Serial(), From: m.Position(), To: m.Position()})
}

// poison is stronger from a poisoner, and from close by.
func poison(c *Casting) {
	m := c.Target.Mobile()
	if c.Resists(m) {
		return
	}
	strength := combat.PoisonLesser
	switch total := c.Skill() + skills.Value(c.By, uo.Poisoning) - 10*float64(max(c.By.Position().Distance(m.Position())-3, 0)); {
	case total >= 200 && c.roll(1, 10) == 1:
		strength = combat.PoisonDeadly
	case total > 170:
		strength = combat.PoisonGreater
	case total > 130:
		strength = combat.PoisonRegular
	}
	wound := c.Wound(m, 0)
	wound.Poison = strength
	c.By.Explain(combat.Hurt(wound))
}

func drainMana(c *Casting) {
	if m := c.Target.Mobile(); !c.Resists(m) {
		skills.SpendMana(m, min(c.Amount(), m.Vital(uo.Mana)))
	}
}

func stealMana(c *Casting) {
	m, thief := c.Target.Mobile(), cmp.Or(c.mirror, c.By)
	if c.Resists(m) {
		return
	}
	stolen := min(int(c.percentOf(float64(m.Vital(uo.Mana)))), m.Vital(uo.Mana))
	skills.SpendMana(m, stolen)
	thief.SetVital(uo.Mana, thief.Vital(uo.Mana)+stolen)
}

// statGap is how far a mobile's highest stat is above its lowest.
func statGap(m *world.Mobile) int {
	const counted = 150 // of each stat, at most
	str, dex, wit := m.Stat(uo.Str), m.Stat(uo.Dex), m.Stat(uo.Int)
	return min(max(str, dex, wit), counted) - min(str, dex, wit, counted)
}

func blastMind(c *Casting) {
	const resisted = 0.5
	m := c.Target.Mobile()
	c.hurt(m, c.percentOf(float64(statGap(m))*c.state.Might(c, m)), resisted)
}

func explode(c *Casting) {
	m := c.Target.Mobile()
	world.After(m, c.Duration(), func() {
		m.ShowEffect(world.Effect{Graphic: 0x36BD})
		m.PlaySound(0x307)
		c.strike(m, c.Amount())
	})
}

// storm shares its damage among all its victims.
func storm(c *Casting, show func(*world.Mobile)) {
	victims := slices.DeleteFunc(c.around(), func(m *world.Mobile) bool { return !c.threatens(m) })
	for _, m := range victims {
		show(m)
		c.strike(m, c.Amount()/len(victims))
	}
}

// quake cannot be resisted. It kills no player, but can finish a creature.
func quake(c *Casting) {
	const leastForCreatures = 10
	for _, m := range c.nearest(c.threatens) {
		amount := int(c.percentOf(float64(m.Vital(uo.Hits))))
		if m.Account() == nil {
			amount = max(amount, leastForCreatures)
		}
		_ = combat.Hurt(c.Wound(m, amount)) // a hook may spare any one of them
	}
}
