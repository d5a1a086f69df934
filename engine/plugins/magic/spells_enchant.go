package magic

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func nightSight(d time.Duration) effects.Effect {
	return effects.Effect{Source: "magic.night_sight", Duration: d, Icon: 0x3ED, Title: 1075643, Bonus: effects.Bonus{Light: 30}}
}

func paralysis(d time.Duration) effects.Effect {
	return effects.Effect{Source: "magic.paralyze", Duration: d, Icon: 0x40D, Title: 1075827, Freezes: true}
}

// The sources of the effects that others look for.
const (
	cursed  = "magic.curse"
	blessed = "magic.bless"
)

// A boost changes stats, each in the direction of its sign. Those that pull a stat the same way do not add up: the stronger holds.
type boost struct {
	id    string
	icon  uint16
	title uo.Cliloc
	signs effects.Bonus
}

func (b boost) harms() bool { return b.signs.Str+b.signs.Dex+b.signs.Int < 0 }

func (b boost) lay(c *Casting, m *world.Mobile) {
	e := effects.Effect{Source: "magic." + b.id, Group: "magic.blessing", Duration: c.state.BoostTime(c), Icon: b.icon, Title: b.title}
	if b.harms() {
		e.Group = cursed
	}
	n := c.state.BoostAmount(c)
	e.Str, e.Dex, e.Int = n*b.signs.Str, n*b.signs.Dex, n*b.signs.Int
	if old, _ := effects.Find(m, e.Source); n >= max(old.Str, old.Dex, old.Int, -old.Str, -old.Dex, -old.Int) && e.Duration > 0 {
		effects.Lay(m, e)
	}
}

func (b boost) spell() Spell {
	sp := Spell{ID: b.id, Aim: Friend, Effect: func(c *Casting) { b.lay(c, c.Target.Mobile()) }}
	source := "magic." + b.id
	if b.harms() {
		sp.Aim = Foe
		sp.Suits = func(_, foe *world.Mobile) bool { return !effects.Has(foe, source) && !effects.Has(foe, cursed) }
	} else if source == blessed {
		sp.Suits = func(by, _ *world.Mobile) bool { return !effects.Has(by, blessed) }
	}
	return sp
}

func enchantingSpells() []Spell {
	curse := boost{"curse", 0x413, 1075835, effects.Bonus{Str: -1, Dex: -1, Int: -1}}
	return []Spell{
		boost{"clumsy", 0x410, 1075831, effects.Bonus{Dex: -1}}.spell(),
		boost{"feeblemind", 0x411, 1075833, effects.Bonus{Int: -1}}.spell(),
		boost{"weaken", 0x412, 1075837, effects.Bonus{Str: -1}}.spell(),
		curse.spell(),
		boost{"agility", 0x415, 1075841, effects.Bonus{Dex: 1}}.spell(),
		boost{"cunning", 0x416, 1075843, effects.Bonus{Int: 1}}.spell(),
		boost{"strength", 0x417, 1075845, effects.Bonus{Str: 1}}.spell(),
		boost{"bless", 0x418, 1075847, effects.Bonus{Str: 1, Dex: 1, Int: 1}}.spell(),
		{
			ID: "mass_curse", Aim: Ground,
			Effect: func(c *Casting) {
				for _, m := range c.nearest(c.threatens) {
					if combat.Hurt(c.Wound(m, 0)) == nil {
						m.ShowEffect(world.Effect{Graphic: 0x374A})
						curse.lay(c, m)
					}
				}
			},
		},
		{ID: "night_sight", Aim: Friend, Effect: func(c *Casting) { effects.Lay(c.Target.Mobile(), nightSight(c.Duration())) }},
		{
			ID: "paralyze", Aim: Foe,
			Check: func(c *Casting) error {
				if c.Target.Mobile().Frozen() {
					return world.Denied("That one is frozen already.")
				}
				return nil
			},
			Effect: func(c *Casting) {
				m, d := c.Target.Mobile(), c.Duration()
				if c.Resists(m) {
					d -= d / 4
				}
				c.state.paralyze(m, d)
			},
			Suits: func(by, foe *world.Mobile) bool { return !foe.Frozen() && isFar(by, foe) },
		},
	}
}

func (st *state) paralyze(m *world.Mobile, d time.Duration) {
	st.disturb(m)
	effects.Lay(m, paralysis(d))
}
