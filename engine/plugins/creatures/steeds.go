package creatures

import "github.com/uokit/uokit/engine/plugins/combat"

// steeds hold what the kinds of package mounts lack.
func steeds() []Creature {
	return []Creature{
		{
			ID: "animal.horse", Sound: 0xA8, Hits: 36,
			MinDamage: 3, MaxDamage: 4, Skills: brawler(37, 37, 28),
			Brain: Animal, Taming: 29.1, Loot: Loot{ribs(3), hides(10)},
		},
		{
			ID: "animal.llama", Sound: 0x3F3, Hits: 21,
			MinDamage: 3, MaxDamage: 5, Skills: brawler(24, 24, 18),
			Brain: Animal, Taming: 29.1, Loot: Loot{ribs(1), hides(12)},
		},
		{
			ID: "animal.desert_ostard", Sound: 0x270, Hits: 80,
			MinDamage: 5, MaxDamage: 11, Skills: brawler(37, 33, 28),
			Brain: Animal, Taming: 29.1, Loot: Loot{ribs(3)},
		},
		{
			ID: "animal.forest_ostard", Sound: 0x270, Hits: 80,
			MinDamage: 8, MaxDamage: 14, Skills: brawler(37, 37, 30),
			Brain: Animal, Taming: 29.1, Loot: Loot{ribs(3)},
		},
		{
			ID: "animal.frenzied_ostard", Sound: 0x275, Hits: 90,
			MinDamage: 11, MaxDamage: 17, Skills: brawler(87, 87, 78),
			Taming: 77.1, Loot: Loot{ribs(3)},
		},
		{
			ID: "animal.ridgeback", Sound: 0x3F3, Hits: 48,
			MinDamage: 3, MaxDamage: 5, Skills: brawler(40, 37, 33),
			Brain: Animal, Taming: 83.1, Loot: Loot{ribs(1), hides(12)},
		},
		{
			ID: "animal.swamp_dragon", Sound: 0x16A, Hits: 150,
			MinDamage: 3, MaxDamage: 4, Skills: brawler(50, 50, 50),
			Brain: Animal, Taming: 93.9, Loot: Loot{ribs(19), hides(20)},
		},
		{
			ID: "animal.beetle", Hits: 200,
			MinDamage: 7, MaxDamage: 20, Skills: brawler(100, 100, 80),
			Brain: Animal, Taming: 29.1,
		},
		{
			ID: "animal.unicorn", Sound: 0x4BC, Hits: 200,
			MinDamage: 16, MaxDamage: 22, Skills: mage(86, 21, 83, 70, 85), Immune: combat.PoisonLethal,
			Brain: Animal, Taming: 95.1, Loot: Loot{rich(), lowScroll(), potion(), ribs(3), hides(10)},
		},
		{
			ID: "animal.kirin", Sound: 0x3C5, Hits: 200,
			MinDamage: 16, MaxDamage: 22, Skills: mage(86, 21, 93, 80, 85),
			Brain: Animal, Taming: 95.1, Loot: Loot{rich(), lowScroll(), potion(), ribs(3), hides(10)},
		},
		{
			ID: "animal.hiryu", Hits: 1000,
			MinDamage: 20, MaxDamage: 30, Skills: brawler(110, 105, 93),
			Taming: 98.7, Loot: Loot{filthyRich(), filthyRich(), filthyRich(), gems(4), ribs(16), hides(60)},
		},
		{
			ID: "animal.hell_steed", Hits: 210,
			MinDamage: 20, MaxDamage: 24, Skills: brawler(100, 50, 100), Immune: combat.PoisonLethal,
			Brain: Animal,
		},
		{
			ID: "animal.nightmare", Sound: 0xA8, Hits: 306,
			MinDamage: 16, MaxDamage: 22, Armour: 60, Skills: mage(86, 99, 93, 30, 30),
			Brain: Caster, Taming: 95.1, Loot: Loot{rich(), average(), lowScroll(), potion(), ribs(5), hides(10)},
		},
		{
			ID: "animal.war_horse", Sound: 0xA8, Hits: 240,
			MinDamage: 5, MaxDamage: 8, Skills: brawler(37, 37, 28),
			Brain: Animal, Taming: 29.1,
		},
	}
}
