// Package necromancy is a second school of magic, with its own book and three spells, and
// armour that resists it. To play with it, list necromancy.Plugin() in a shard's main.
package necromancy

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const school = "necromancy"

// Plugin returns the plugin. It needs magic.Plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "necromancy", Needs: []string{magic.Name}, Configure: func(s *engine.Setup) error {
		magic.AddSchool(s, magic.School{
			ID: school, Skill: uo.Necromancy, Power: uo.SpiritSpeak,
			First: packet.FirstNecromancySpell, Macro: packet.SchoolNecromancy, Scroll: 0x2260,
		})
		magic.Add(s, corpseSkin(), poisonStrike(), wither())
		s.Item(world.ItemKind{
			ID: "necromancy.tome", Name: "necromancer's tome", Graphic: 0x2253, Weight: 3, Layer: uo.LayerOneHand,
			Traits: []world.Trait{magic.Book{School: school, Full: true}, goods.Blessed},
		}, world.ItemKind{
			ID: "necromancy.grave_mail", Name: "grave mail", Graphic: 0x144F, Hue: 0x455, Weight: 6, Layer: uo.LayerInnerTorso,
			Traits: []world.Trait{arms.Armour{Rating: 30}, effects.Worn{Bonus: effects.Bonus{Resist: uo.Resistances{Cold: 25, Poison: 50}}}},
		})
		return nil
	}}
}

// corpseSkin leaves its victim open to fire and poison for a minute.
func corpseSkin() magic.Spell {
	return magic.Spell{
		ID: "corpse_skin", School: school, Number: 103, Mana: 11, Delay: 1500 * time.Millisecond, MinSkill: 20,
		Mantra: "In Agle Corp Ylem", Reagents: []string{"reagent.bat_wing", "reagent.grave_dust"}, Aim: magic.Foe, Graphic: 0x373A,
		Effect: func(c *magic.Casting) {
			effects.Lay(c.Target.Mobile(), effects.Effect{
				Source: "necromancy.corpse_skin", Duration: time.Minute, Icon: 0x401, Title: 1075663,
				Bonus: effects.Bonus{Resist: uo.Resistances{Fire: -15, Poison: -15}},
			})
		},
	}
}

func poisonStrike() magic.Spell {
	return magic.Spell{
		ID: "poison_strike", School: school, Number: 110, Mana: 17, Delay: 2 * time.Second, MinSkill: 50, Element: uo.Poison,
		Mantra: "In Vas Nox", Reagents: []string{"reagent.nox_crystal"}, Aim: magic.Foe, Graphic: 0x36B0,
		Effect: func(c *magic.Casting) { c.Damage(c.Target.Mobile(), 20, 20) },
	}
}

// wither chills all around the caster, but for those whom the law spares.
func wither() magic.Spell {
	return magic.Spell{
		ID: "wither", School: school, Number: 115, Mana: 23, Delay: 1500 * time.Millisecond, MinSkill: 60, Element: uo.Cold,
		Mantra: "Kal Vas An Flam", Reagents: []string{"reagent.nox_crystal", "reagent.grave_dust", "reagent.pig_iron"}, Sound: 0x1FB,
		Effect: func(c *magic.Casting) {
			for m := range c.By.Map().Mobiles(c.By.Position(), 4) {
				if m != c.By && c.By.InSight(m) && combat.IsExposed(c.By, m) {
					c.Damage(m, 15, 20)
				}
			}
		},
	}
}
