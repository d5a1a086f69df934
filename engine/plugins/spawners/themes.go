package spawners

import (
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func altars() []world.ItemKind {
	kind := func(id, name string, a Altar) world.ItemKind {
		return world.ItemKind{ID: id, Name: name, Graphic: 0x1F18, Immovable: true, Traits: []world.Trait{a}}
	}
	return []world.ItemKind{
		kind("altar.vermin_horde", "altar of the vermin horde", Altar{Track: champions.VerminHorde, Boss: "champion.barracoon", Waves: []Wave{
			{[]string{"animal.giant_rat", "monster.slime"}, 256},
			{[]string{"animal.dire_wolf", "monster.ratman"}, 128},
			{[]string{"monster.hell_hound", "monster.ratman_mage"}, 64},
			{[]string{"monster.ratman_archer", "monster.silver_serpent"}, 32},
		}}),
		kind("altar.unholy_terror", "altar of unholy terror", Altar{Track: champions.UnholyTerror, Boss: "champion.neira", Waves: []Wave{
			{[]string{"monster.ghoul", "monster.spectre"}, 256},
			{[]string{"monster.skeletal_mage", "monster.mummy"}, 128},
			{[]string{"monster.bone_knight", "monster.lich"}, 64},
			{[]string{"monster.lich_lord"}, 32},
		}}),
	}
}

func bosses() []creatures.Creature {
	hoard := creatures.Loot{creatures.Gold(1515, 3000), {Kinds: []string{"gem.diamond"}, MinAmount: 5, MaxAmount: 10}}
	robed := []world.Hook{world.Handle(func(e *world.Created) { goods.Wear(e.Entity.(*world.Mobile), "clothing.robe") })}
	return []creatures.Creature{
		{
			ID: "champion.barracoon", Name: "Barracoon the piper", Body: uo.Human.Body(false), Hue: 0x83EC, Notoriety: uo.Murderer,
			Str: 365, Dex: 111, Int: 628, Hits: 4200, MinDamage: 25, MaxDamage: 35, Armour: 70, Immune: combat.PoisonDeadly,
			Skills: skills.Innate{uo.Wrestling: 99, uo.Tactics: 99, uo.ResistingSpells: 100},
			Loot:   hoard, Hooks: robed,
		},
		{
			ID: "champion.neira", Name: "Neira the necromancer", Body: uo.Human.Body(true), Hue: 0x83EC, Notoriety: uo.Murderer,
			Str: 365, Dex: 111, Int: 628, Hits: 4800, MinDamage: 25, MaxDamage: 35, Armour: 30, Immune: combat.PoisonDeadly,
			Skills: skills.Innate{
				uo.Wrestling: 99, uo.Tactics: 99, uo.ResistingSpells: 150, uo.Magery: 120, uo.EvaluatingIntelligence: 120, uo.Meditation: 120,
			},
			Brain: creatures.Caster, Loot: hoard, Hooks: robed,
		},
	}
}
