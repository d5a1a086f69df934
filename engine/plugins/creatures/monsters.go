package creatures

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/net/uo"
)

// monsters have the middle of each classic range as their numbers. All are outlaws.
func monsters() []Creature {
	all := []Creature{
		{
			ID: "monster.giant_serpent", Name: "a giant serpent", Body: 0x15, Sound: 0xDB, Str: 200, Dex: 68, Int: 76, Hits: 120,
			MinDamage: 7, MaxDamage: 17, Armour: 32, Skills: brawler(70, 68, 33), Venom: combat.PoisonGreater, Immune: combat.PoisonGreater,
			Loot: Loot{average(), hides(15)},
		},
		{
			ID: "monster.silver_serpent", Name: "a silver serpent", Body: 0x5C, Sound: 0xDB, Str: 260, Dex: 226, Int: 30, Hits: 156,
			MinDamage: 5, MaxDamage: 21, Armour: 40, Skills: brawler(93, 88, 98), Venom: combat.PoisonLethal, Immune: combat.PoisonLethal,
			Loot: Loot{average(), gems(2)},
		},
		{
			ID: "monster.giant_spider", Name: "a giant spider", Body: 0x1C, Sound: 0x388, Str: 88, Dex: 86, Int: 48, Hits: 53,
			MinDamage: 5, MaxDamage: 13, Armour: 16, Skills: brawler(58, 43, 33), Venom: combat.PoisonRegular, Immune: combat.PoisonRegular,
			Taming: 59.1, Loot: Loot{poor()},
		},
		{
			ID: "monster.dread_spider", Name: "a dread spider", Body: 0x0B, Sound: 0x492, Str: 208, Dex: 136, Int: 298, Hits: 125,
			MinDamage: 5, MaxDamage: 17, Armour: 36, Skills: mage(68, 63, 53, 73, 73), Venom: combat.PoisonLethal, Immune: combat.PoisonLethal,
			Brain: Caster, Loot: Loot{filthyRich()},
		},
		{
			ID: "monster.scorpion", Name: "a scorpion", Body: 0x30, Sound: 0x18D, Str: 94, Dex: 86, Int: 23, Hits: 56,
			MinDamage: 5, MaxDamage: 10, Armour: 28, Skills: brawler(58, 68, 33), Venom: combat.PoisonGreater, Immune: combat.PoisonGreater,
			Taming: 47.1, Loot: Loot{meagre()},
		},
		{
			ID: "monster.mongbat", Name: "a mongbat", Body: 0x27, Sound: 0x1A6, Str: 8, Dex: 32, Int: 10, Hits: 5,
			MinDamage: 1, MaxDamage: 2, Armour: 10, Skills: brawler(8, 8, 10),
			Taming: -18.9, Loot: Loot{poor()},
		},
		{
			ID: "monster.slime", Name: "a slime", Body: 0x33, Sound: 0x1C8, Str: 28, Dex: 18, Int: 18, Hits: 17,
			MinDamage: 1, MaxDamage: 5, Armour: 8, Skills: brawler(27, 27, 18), Venom: combat.PoisonLesser, Immune: combat.PoisonLesser,
			Taming: 23.1, Loot: Loot{poor(), gems(1)},
		},
		{
			ID: "monster.headless_one", Name: "a headless one", Body: 0x1F, Sound: 0x39D, Str: 38, Dex: 46, Int: 23, Hits: 23,
			MinDamage: 5, MaxDamage: 10, Armour: 18, Skills: brawler(33, 33, 18),
			Loot: Loot{poor()},
		},
		{
			ID: "monster.orc", Name: "an orc", Body: 0x11, Sound: 0x45A, Str: 108, Dex: 93, Int: 48, Hits: 65,
			MinDamage: 5, MaxDamage: 7, Armour: 28, Skills: brawler(60, 68, 63),
			Loot: Loot{meagre()},
		},
		{
			ID: "monster.orcish_lord", Name: "an orcish lord", Body: 0x8A, Sound: 0x45A, Str: 181, Dex: 103, Int: 73, Hits: 109,
			MinDamage: 4, MaxDamage: 14, Skills: brawler(73, 83, 78),
			Loot: Loot{meagre(), average()},
		},
		{
			ID: "monster.orcish_mage", Name: "an orcish mage", Body: 0x8C, Sound: 0x45A, Str: 133, Dex: 103, Int: 173, Hits: 80,
			MinDamage: 4, MaxDamage: 14, Armour: 30, Skills: mage(45, 58, 68, 66, 66),
			Brain: Caster, Loot: Loot{average(), lowScroll()},
		},
		{
			ID: "monster.lizardman", Name: "a lizardman", Body: 0x23, Sound: 0x1A1, Str: 108, Dex: 96, Int: 48, Hits: 65,
			MinDamage: 5, MaxDamage: 7, Armour: 28, Skills: brawler(60, 68, 48),
			Loot: Loot{meagre(), hides(12)},
		},
		{
			ID: "monster.ratman", Name: "a ratman", Body: 0x2A, Sound: 0x1B5, Str: 108, Dex: 90, Int: 48, Hits: 65,
			MinDamage: 4, MaxDamage: 5, Armour: 28, Skills: brawler(63, 63, 48),
			Loot: Loot{meagre(), hides(8)},
		},
		{
			ID: "monster.ratman_archer", Name: "a ratman archer", Body: 0x8E, Sound: 0x1B5, Str: 163, Dex: 116, Int: 128, Hits: 98,
			MinDamage: 4, MaxDamage: 10, Range: 10, Armour: 56, Skills: skills.Innate{uo.Archery: 85, uo.Anatomy: 80, uo.Tactics: 63, uo.ResistingSpells: 78},
			Brain: Archer, Loot: Loot{rich(), hides(8)},
		},
		{
			ID: "monster.ratman_mage", Name: "a ratman mage", Body: 0x8F, Sound: 0x1B5, Str: 163, Dex: 116, Int: 198, Hits: 98,
			MinDamage: 7, MaxDamage: 14, Armour: 44, Skills: mage(63, 63, 78, 75, 75),
			Brain: Caster, Loot: Loot{rich(), lowScroll(), hides(8)},
		},
		{
			ID: "monster.ettin", Name: "an ettin", Body: 0x12, Sound: 0x16F, Str: 150, Dex: 66, Int: 43, Hits: 90,
			MinDamage: 7, MaxDamage: 17, Armour: 38, Skills: brawler(55, 60, 48),
			Loot: Loot{meagre(), average(), potion()},
		},
		{
			ID: "monster.ogre", Name: "an ogre", Body: 0x01, Sound: 0x1AB, Str: 180, Dex: 56, Int: 58, Hits: 108,
			MinDamage: 9, MaxDamage: 11, Armour: 32, Skills: brawler(75, 65, 63),
			Loot: Loot{average(), potion()},
		},
		{
			ID: "monster.ogre_lord", Name: "an ogre lord", Body: 0x53, Sound: 0x1AB, Str: 856, Dex: 70, Int: 58, Hits: 514,
			MinDamage: 20, MaxDamage: 25, Armour: 50, Skills: brawler(95, 95, 133), Immune: combat.PoisonRegular,
			Loot: Loot{rich(), rich()},
		},
		{
			ID: "monster.troll", Name: "a troll", Body: 0x35, Sound: 0x1CD, Str: 190, Dex: 56, Int: 58, Hits: 114,
			MinDamage: 8, MaxDamage: 14, Armour: 40, Skills: brawler(60, 60, 53),
			Loot: Loot{average()},
		},
		{
			ID: "monster.harpy", Name: "a harpy", Body: 0x1E, Sound: 0x192, Str: 108, Dex: 98, Int: 63, Hits: 65,
			MinDamage: 5, MaxDamage: 7, Armour: 28, Skills: brawler(75, 85, 58),
			Loot: Loot{meagre(), meagre(), feathers(50)},
		},
		{
			ID: "monster.gargoyle", Name: "a gargoyle", Body: 0x04, Sound: 0x174, Str: 160, Dex: 86, Int: 93, Hits: 96,
			MinDamage: 7, MaxDamage: 14, Armour: 32, Skills: mage(60, 60, 78, 78, 78),
			Brain: Caster, Loot: Loot{average(), highScroll(), gems(1)},
		},
		{
			ID: "monster.gazer", Name: "a gazer", Body: 0x16, Sound: 0x179, Str: 110, Dex: 96, Int: 153, Hits: 66,
			MinDamage: 5, MaxDamage: 10, Armour: 36, Skills: mage(60, 60, 68, 58, 58),
			Brain: Caster, Loot: Loot{average(), potion()},
		},
		{
			ID: "monster.imp", Name: "an imp", Body: 0x4A, Sound: 0x1A6, Str: 103, Dex: 70, Int: 96, Hits: 62,
			MinDamage: 10, MaxDamage: 14, Armour: 30, Skills: mage(42, 46, 40, 95, 25),
			Brain: Caster, Taming: 83.1, Slots: 2, Loot: Loot{meagre(), highScroll(), highScroll(), hides(6)},
		},
		{
			ID: "monster.daemon", Name: "a daemon", Body: 0x09, Sound: 0x165, Str: 490, Dex: 86, Int: 313, Hits: 294,
			MinDamage: 7, MaxDamage: 14, Armour: 58, Skills: mage(70, 75, 90, 75, 75), Immune: combat.PoisonRegular,
			Brain: Caster, Loot: Loot{rich(), average(), average(), highScroll(), highScroll()},
		},
		{
			ID: "monster.hell_hound", Name: "a hell hound", Body: 0x62, Sound: 0xE5, Str: 126, Dex: 93, Int: 48, Hits: 96,
			MinDamage: 11, MaxDamage: 17, Armour: 30, Skills: brawler(70, 60, 66),
			Taming: 85.5, Loot: Loot{average(), meagre()},
		},
		{
			ID: "monster.skeleton", Name: "a skeleton", Body: 0x32, Sound: 0x48D, Str: 68, Dex: 66, Int: 28, Hits: 41,
			MinDamage: 3, MaxDamage: 7, Armour: 16, Skills: brawler(50, 53, 53), Immune: combat.PoisonLesser,
			Loot: Loot{poor()},
		},
		{
			ID: "monster.zombie", Name: "a zombie", Body: 0x03, Sound: 0x1D7, Str: 58, Dex: 40, Int: 33, Hits: 35,
			MinDamage: 3, MaxDamage: 7, Armour: 18, Skills: brawler(43, 43, 28), Immune: combat.PoisonRegular,
			Loot: Loot{meagre()},
		},
		{
			ID: "monster.ghoul", Name: "a ghoul", Body: 0x99, Sound: 0x482, Str: 88, Dex: 86, Int: 48, Hits: 53,
			MinDamage: 7, MaxDamage: 9, Armour: 28, Skills: brawler(50, 53, 53), Immune: combat.PoisonRegular,
			Loot: Loot{meagre()},
		},
		{
			ID: "monster.spectre", Name: "a spectre", Body: 0x1A, Hue: 0x4001, Sound: 0x482, Str: 88, Dex: 86, Int: 48, Hits: 53,
			MinDamage: 7, MaxDamage: 11, Armour: 28, Skills: mage(50, 53, 63, 63, 63), Immune: combat.PoisonLethal,
			Brain: Caster, Loot: Loot{meagre()},
		},
		{
			ID: "monster.bone_knight", Name: "a bone knight", Body: 0x39, Sound: 0x1C3, Str: 223, Dex: 86, Int: 48, Hits: 134,
			MinDamage: 8, MaxDamage: 18, Armour: 40, Skills: brawler(90, 93, 73),
			Loot: Loot{average(), meagre()},
		},
		{
			ID: "monster.skeletal_mage", Name: "a skeletal mage", Body: 0x94, Sound: 0x1C3, Str: 88, Dex: 66, Int: 198, Hits: 53,
			MinDamage: 3, MaxDamage: 7, Armour: 38, Skills: mage(50, 53, 63, 65, 65), Immune: combat.PoisonRegular,
			Brain: Caster, Loot: Loot{average(), lowScroll(), potion()},
		},
		{
			ID: "monster.mummy", Name: "a mummy", Body: 0x9A, Sound: 0x1D7, Str: 358, Dex: 80, Int: 33, Hits: 215,
			MinDamage: 13, MaxDamage: 23, Armour: 50, Skills: brawler(43, 43, 28), Immune: combat.PoisonLesser,
			Loot: Loot{rich(), gems(1), potion()},
		},
		{
			ID: "monster.lich", Name: "a lich", Body: 0x18, Sound: 0x3E9, Str: 186, Dex: 136, Int: 290, Hits: 112,
			MinDamage: 24, MaxDamage: 26, Armour: 50, Skills: mage(0, 80, 90, 75, 100), Immune: combat.PoisonLethal,
			Brain: Caster, Loot: Loot{rich(), highScroll(), highScroll()},
		},
		{
			ID: "monster.lich_lord", Name: "a lich lord", Body: 0x4F, Sound: 0x19C, Str: 460, Dex: 156, Int: 610, Hits: 276,
			MinDamage: 11, MaxDamage: 13, Armour: 50, Skills: mage(70, 60, 175, 95, 95), Immune: combat.PoisonLethal,
			Brain: Caster, Loot: Loot{filthyRich(), highScroll(), highScroll()},
		},
		{
			ID: "monster.earth_elemental", Name: "an earth elemental", Body: 0x0E, Sound: 0x10C, Str: 140, Dex: 76, Int: 82, Hits: 84,
			MinDamage: 9, MaxDamage: 16, Armour: 34, Skills: brawler(80, 80, 73),
			Loot: Loot{average(), meagre(), gems(1)},
		},
		{
			ID: "monster.fire_elemental", Name: "a fire elemental", Body: 0x0F, Sound: 0x346, Str: 140, Dex: 176, Int: 113, Hits: 84,
			MinDamage: 7, MaxDamage: 9, Armour: 40, Skills: mage(85, 90, 90, 68, 68),
			Brain: Caster, Loot: Loot{average(), meagre(), gems(1)},
		},
		{
			ID: "monster.water_elemental", Name: "a water elemental", Body: 0x10, Sound: 0x116, Str: 140, Dex: 76, Int: 113, Hits: 84,
			MinDamage: 7, MaxDamage: 9, Armour: 40, Skills: mage(60, 60, 108, 68, 68),
			Brain: Caster, Loot: Loot{average(), meagre(), potion()},
		},
		{
			ID: "monster.air_elemental", Name: "an air elemental", Body: 0x0D, Hue: 0x4001, Sound: 0x28F, Str: 140, Dex: 176, Int: 113, Hits: 84,
			MinDamage: 8, MaxDamage: 10, Armour: 40, Skills: mage(70, 70, 68, 68, 68),
			Brain: Caster, Loot: Loot{average(), meagre(), lowScroll(), highScroll()},
		},
		{
			ID: "monster.drake", Name: "a drake", Body: 0x3C, Sound: 0x16A, Str: 416, Dex: 142, Int: 120, Hits: 250,
			MinDamage: 11, MaxDamage: 17, Armour: 46, Skills: brawler(73, 78, 73),
			Taming: 84.3, Slots: 2, Loot: Loot{rich(), highScroll(), highScroll(), hides(20)},
		},
		{
			ID: "monster.dragon", Name: "a dragon", Body: 0x0C, Sound: 0x16A, Str: 810, Dex: 96, Int: 456, Hits: 486,
			MinDamage: 16, MaxDamage: 22, Armour: 60, Skills: mage(91, 99, 100, 35, 35),
			Brain: Caster, Taming: 93.9, Slots: 3, Loot: Loot{filthyRich(), filthyRich(), gems(8), hides(20)},
		},
	}
	for i := range all {
		all[i].Notoriety = uo.Murderer
	}
	return all
}
