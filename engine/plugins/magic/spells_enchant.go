package magic

import (
	"time"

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

// boost returns the Effect of a spell that changes stats, each in the direction of its sign.
// Spells that pull a stat the same way do not add up: the stronger holds.
func boost(icon uint16, title uo.Cliloc, signs effects.Bonus) func(*Casting) {
	size := func(b effects.Bonus) int { return max(b.Str, b.Dex, b.Int, -b.Str, -b.Dex, -b.Int) }
	group := "magic.blessing"
	if signs.Str+signs.Dex+signs.Int < 0 {
		group = "magic.curse"
	}
	return func(c *Casting) {
		m, n, source := c.Target.Mobile(), c.state.BoostAmount(c), "magic."+c.Spell.ID
		d := c.state.BoostTime(c)
		if old, _ := effects.Find(m, source); n >= size(old.Bonus) && d > 0 {
			effects.Lay(m, effects.Effect{
				Source: source, Group: group, Duration: d, Icon: icon, Title: title,
				Bonus: effects.Bonus{Str: n * signs.Str, Dex: n * signs.Dex, Int: n * signs.Int},
			})
		}
	}
}

func enchantingSpells() []Spell {
	return []Spell{
		{
			ID: "clumsy", Circle: 1, Mantra: "Uus Jux", Reagents: []string{moss, nightshade}, Aim: Foe, Sound: 0x1DF, Graphic: 0x3779,
			Effect: boost(0x410, 1075831, effects.Bonus{Dex: -1}),
		},
		{
			ID: "feeblemind", Circle: 1, Mantra: "Rel Wis", Reagents: []string{ginseng, nightshade}, Aim: Foe, Sound: 0x1E4, Graphic: 0x3779,
			Effect: boost(0x411, 1075833, effects.Bonus{Int: -1}),
		},
		{
			ID: "weaken", Circle: 1, Mantra: "Des Mani", Reagents: []string{garlic, nightshade}, Aim: Foe, Sound: 0x1E6, Graphic: 0x3779,
			Effect: boost(0x412, 1075837, effects.Bonus{Str: -1}),
		},
		{
			ID: "curse", Circle: 4, Mantra: "Des Sanct", Reagents: []string{garlic, nightshade, ash}, Aim: Foe, Sound: 0x1E1, Graphic: 0x374A,
			Effect: boost(0x413, 1075835, effects.Bonus{Str: -1, Dex: -1, Int: -1}),
			Suits:  func(_, foe *world.Mobile) bool { return !effects.Has(foe, "magic.curse") },
		},
		{
			ID: "agility", Circle: 2, Mantra: "Ex Uus", Reagents: []string{moss, mandrake}, Aim: Friend, Sound: 0x1E7, Graphic: 0x375A,
			Effect: boost(0x415, 1075841, effects.Bonus{Dex: 1}),
		},
		{
			ID: "cunning", Circle: 2, Mantra: "Uus Wis", Reagents: []string{mandrake, nightshade}, Aim: Friend, Sound: 0x1EB, Graphic: 0x375A,
			Effect: boost(0x416, 1075843, effects.Bonus{Int: 1}),
		},
		{
			ID: "strength", Circle: 2, Mantra: "Uus Mani", Reagents: []string{mandrake, nightshade}, Aim: Friend, Sound: 0x1EE, Graphic: 0x375A,
			Effect: boost(0x417, 1075845, effects.Bonus{Str: 1}),
		},
		{
			ID: "bless", Circle: 3, Mantra: "Rel Sanct", Reagents: []string{garlic, mandrake}, Aim: Friend, Sound: 0x1EA, Graphic: 0x373A,
			Effect: boost(0x418, 1075847, effects.Bonus{Str: 1, Dex: 1, Int: 1}),
		},
		{
			ID: "night_sight", Circle: 1, Mantra: "In Lor", Reagents: []string{ash, silk}, Aim: Friend, Sound: 0x1E3, Graphic: 0x376A,
			Effect: func(c *Casting) { effects.Lay(c.Target.Mobile(), nightSight(20*time.Minute)) },
		},
		{
			ID: "paralyze", Circle: 5, Mantra: "An Ex Por", Reagents: []string{garlic, mandrake, silk}, Aim: Foe, Sound: 0x204, Graphic: 0x376A,
			Check: func(c *Casting) error {
				if c.Target.Mobile().Frozen() {
					return world.Denied("That one is frozen already.")
				}
				return nil
			},
			Effect: func(c *Casting) {
				m, d := c.Target.Mobile(), seconds(7+c.Skill()/5)
				if c.Resists(m) {
					d -= d / 4
				}
				c.state.disturb(m)
				effects.Lay(m, paralysis(d))
			},
		},
	}
}
