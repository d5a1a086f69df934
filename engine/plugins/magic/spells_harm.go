package magic

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func harmingSpells() []Spell {
	strike := func(least, most int) func(*Casting) {
		return func(c *Casting) { c.Damage(c.Target.Mobile(), least, most) }
	}
	missile := func(g uo.Graphic, least, most int) func(*Casting) {
		return func(c *Casting) {
			c.By.ShootEffect(c.Target.Object, world.Effect{Graphic: g})
			c.Damage(c.Target.Mobile(), least, most)
		}
	}
	return []Spell{
		{ID: "magic_arrow", Circle: 1, Element: uo.Fire, Mantra: "In Por Ylem", Reagents: []string{ash}, Aim: Foe, Sound: 0x1E5, Effect: missile(0x36E4, 4, 7), Suits: always},
		{ID: "harm", Circle: 2, Element: uo.Cold, Mantra: "An Mani", Reagents: []string{nightshade, silk}, Aim: Foe, Sound: 0x1F1, Graphic: 0x374A, Effect: strike(1, 15), Suits: always},
		{ID: "fireball", Circle: 3, Element: uo.Fire, Mantra: "Vas Flam", Reagents: []string{pearl}, Aim: Foe, Sound: 0x44B, Effect: missile(0x36D4, 10, 16), Suits: always},
		{
			ID: "poison", Circle: 3, Element: uo.Poison, Mantra: "In Nox", Reagents: []string{nightshade}, Aim: Foe, Sound: 0x205, Graphic: 0x374A, Effect: poison,
			Suits: func(_, foe *world.Mobile) bool { return !foe.Poisoned() },
		},
		{
			ID: "lightning", Circle: 4, Element: uo.Energy, Mantra: "Por Ort Grav", Reagents: []string{mandrake, ash}, Aim: Foe, Sound: 0x29, Suits: always,
			Effect: func(c *Casting) {
				flash(c.Target.Mobile())
				c.Damage(c.Target.Mobile(), 12, 20)
			},
		},
		{
			ID: "mana_drain", Circle: 4, Mantra: "Ort Rel", Reagents: []string{pearl, mandrake, silk}, Aim: Foe, Sound: 0x1F8, Graphic: 0x374A,
			Effect: func(c *Casting) {
				if m := c.Target.Mobile(); !c.Resists(m) {
					skills.SpendMana(m, min(c.roll(1, 100), m.Vital(uo.Mana)))
				}
			},
		},
		{ID: "energy_bolt", Circle: 6, Element: uo.Energy, Mantra: "Corp Por", Reagents: []string{pearl, nightshade}, Aim: Foe, Sound: 0x20A, Effect: missile(0x379F, 24, 41), Suits: always},
		{ID: "explosion", Circle: 6, Element: uo.Fire, Mantra: "Vas Ort Flam", Reagents: []string{moss, mandrake}, Aim: Foe, Effect: explode, Suits: always},
		{ID: "flamestrike", Circle: 7, Element: uo.Fire, Mantra: "Kal Vas Flam", Reagents: []string{silk, ash}, Aim: Foe, Sound: 0x208, Graphic: 0x3709, Effect: strike(27, 48), Suits: always},
		{
			ID: "chain_lightning", Circle: 7, Element: uo.Energy, Mantra: "Vas Ort Grav", Reagents: []string{pearl, moss, mandrake, ash}, Aim: Ground, Sound: 0x29,
			Effect: func(c *Casting) { storm(c, flash) },
		},
		{
			ID: "meteor_swarm", Circle: 7, Element: uo.Fire, Mantra: "Flam Kal Des Ylem", Reagents: []string{moss, mandrake, ash, silk}, Aim: Ground, Sound: 0x160,
			Effect: func(c *Casting) {
				storm(c, func(m *world.Mobile) { c.By.ShootEffect(m, world.Effect{Graphic: 0x36D4, Explodes: true}) })
			},
		},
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

func explode(c *Casting) {
	m := c.Target.Mobile()
	world.After(m, 2500*time.Millisecond, func() {
		m.ShowEffect(world.Effect{Graphic: 0x36BD})
		m.PlaySound(0x307)
		c.Damage(m, 23, 44)
	})
}

// storm shares its damage among those within two tiles of the target.
func storm(c *Casting, show func(*world.Mobile)) {
	var victims []*world.Mobile
	for m := range c.Target.Map.Mobiles(c.Target.At, 2) {
		if m != c.By && c.By.InSight(m) && combat.IsExposed(c.By, m) {
			victims = append(victims, m)
		}
	}
	for _, m := range victims {
		show(m)
		c.Damage(m, 27/len(victims), 48/len(victims))
	}
}
