package magic

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func nightSight() Enchantment { return Enchantment{0x3ED, 1075643} }
func paralysis() Enchantment  { return Enchantment{0x40D, 1075827} }

// embody starts or stops what a stock enchantment does that the world does not save.
func embody(m *world.Mobile, icon uint16, on bool) {
	switch icon {
	case paralysis().Icon:
		m.SetFrozen(on)
	case nightSight().Icon:
		light := packet.PersonalLight{Serial: m.Serial()}
		if on {
			light.Level = 30
		}
		m.Client().Send(&light)
	}
}

// boost returns an effect that raises stats or, with a sign of -1, lowers them. Spells
// that pull a stat the same way do not add up: the stronger holds.
func boost(en Enchantment, sign int, stats ...uo.Stat) func(*Casting) {
	source := "magic.blessing"
	if sign < 0 {
		source = "magic.curse"
	}
	return func(c *Casting) {
		m := c.Target.Mobile()
		amount, d := c.ether.BoostAmount(c), c.ether.BoostTime(c)
		for _, stat := range stats {
			if amount >= sign*skills.Boosted(m, source, stat) {
				skills.SetBoost(m, skills.Boost{Source: source, Stat: stat, Amount: sign * amount, Duration: d})
				en.Lay(m, d)
			}
		}
	}
}

func enchantingSpells() []Spell {
	curse := Enchantment{0x413, 1075835}
	return []Spell{
		{
			ID: "clumsy", Circle: 1, Mantra: "Uus Jux", Reagents: []string{moss, nightshade}, Aim: Foe, Sound: 0x1DF, Graphic: 0x3779,
			Effect: boost(Enchantment{0x410, 1075831}, -1, uo.Dex),
		},
		{
			ID: "feeblemind", Circle: 1, Mantra: "Rel Wis", Reagents: []string{ginseng, nightshade}, Aim: Foe, Sound: 0x1E4, Graphic: 0x3779,
			Effect: boost(Enchantment{0x411, 1075833}, -1, uo.Int),
		},
		{
			ID: "weaken", Circle: 1, Mantra: "Des Mani", Reagents: []string{garlic, nightshade}, Aim: Foe, Sound: 0x1E6, Graphic: 0x3779,
			Effect: boost(Enchantment{0x412, 1075837}, -1, uo.Str),
		},
		{
			ID: "curse", Circle: 4, Mantra: "Des Sanct", Reagents: []string{garlic, nightshade, ash}, Aim: Foe, Sound: 0x1E1, Graphic: 0x374A,
			Effect: boost(curse, -1, uo.Str, uo.Dex, uo.Int),
			Suits:  func(_, foe *world.Mobile) bool { return !curse.On(foe) },
		},
		{
			ID: "agility", Circle: 2, Mantra: "Ex Uus", Reagents: []string{moss, mandrake}, Aim: Friend, Sound: 0x1E7, Graphic: 0x375A,
			Effect: boost(Enchantment{0x415, 1075841}, 1, uo.Dex),
		},
		{
			ID: "cunning", Circle: 2, Mantra: "Uus Wis", Reagents: []string{mandrake, nightshade}, Aim: Friend, Sound: 0x1EB, Graphic: 0x375A,
			Effect: boost(Enchantment{0x416, 1075843}, 1, uo.Int),
		},
		{
			ID: "strength", Circle: 2, Mantra: "Uus Mani", Reagents: []string{mandrake, nightshade}, Aim: Friend, Sound: 0x1EE, Graphic: 0x375A,
			Effect: boost(Enchantment{0x417, 1075845}, 1, uo.Str),
		},
		{
			ID: "bless", Circle: 3, Mantra: "Rel Sanct", Reagents: []string{garlic, mandrake}, Aim: Friend, Sound: 0x1EA, Graphic: 0x373A,
			Effect: boost(Enchantment{0x418, 1075847}, 1, uo.Str, uo.Dex, uo.Int),
		},
		{
			ID: "night_sight", Circle: 1, Mantra: "In Lor", Reagents: []string{ash, silk}, Aim: Friend, Sound: 0x1E3, Graphic: 0x376A,
			Effect: func(c *Casting) { nightSight().Lay(c.Target.Mobile(), 20*time.Minute) },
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
				m, d := c.Target.Mobile(), seconds(7+c.magery()/5)
				if c.Resists(m) {
					d -= d / 4
				}
				c.ether.disturb(m)
				paralysis().Lay(m, d)
			},
		},
	}
}
