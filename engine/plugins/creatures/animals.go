package creatures

import "github.com/uokit/uokit/engine/plugins/combat"

// animals have the middle of each classic range as their numbers.
func animals() []Creature {
	return []Creature{
		{
			ID: "animal.dog", Name: "a dog", Body: 0xD9, Sound: 0x85, Str: 32, Dex: 36, Int: 33, Hits: 20,
			MinDamage: 4, MaxDamage: 7, Armour: 12, Skills: brawler(25, 25, 35),
			Brain: Animal, Taming: -15.3, Loot: Loot{ribs(1)},
		},
		{
			ID: "animal.cat", Name: "a cat", Body: 0xC9, Sound: 0x69, Str: 9, Dex: 35, Int: 5, Hits: 6,
			MinDamage: 1, MaxDamage: 1, Armour: 8, Skills: brawler(5, 4, 5),
			Brain: Animal, Taming: -0.9, Loot: Loot{ribs(1)},
		},
		{
			ID: "animal.rabbit", Name: "a rabbit", Body: 0xCD, Str: 8, Dex: 32, Int: 10, Hits: 5,
			MinDamage: 1, MaxDamage: 1, Armour: 6, Skills: brawler(5, 5, 5),
			Brain: Animal, Taming: -18.9, Loot: Loot{ribs(1), hides(1)},
		},
		{
			ID: "animal.chicken", Name: "a chicken", Body: 0xD0, Sound: 0x6E, Str: 5, Dex: 15, Int: 5, Hits: 3,
			MinDamage: 1, MaxDamage: 1, Armour: 2, Skills: brawler(5, 5, 4),
			Brain: Animal, Taming: -0.9, Loot: Loot{ribs(1), feathers(25)},
		},
		{
			ID: "animal.cow", Name: "a cow", Body: 0xD8, Sound: 0x78, Str: 30, Dex: 15, Int: 5, Hits: 18,
			MinDamage: 1, MaxDamage: 4, Armour: 10, Skills: brawler(6, 6, 6),
			Brain: Animal, Taming: 11.1, Loot: Loot{ribs(8), hides(12)},
		},
		{
			ID: "animal.bull", Name: "a bull", Body: 0xE8, Sound: 0x64, Str: 94, Dex: 66, Int: 61, Hits: 57,
			MinDamage: 4, MaxDamage: 9, Armour: 28, Skills: brawler(49, 76, 21),
			Brain: Animal, Taming: 71.1, Loot: Loot{ribs(10), hides(15)},
		},
		{
			ID: "animal.pig", Name: "a pig", Body: 0xCB, Sound: 0xC4, Str: 20, Dex: 20, Int: 5, Hits: 12,
			MinDamage: 2, MaxDamage: 4, Armour: 12, Skills: brawler(5, 5, 5),
			Brain: Animal, Taming: 11.1, Loot: Loot{ribs(1)},
		},
		{
			ID: "animal.sheep", Name: "a sheep", Body: 0xCF, Sound: 0xD6, Str: 19, Dex: 25, Int: 5, Hits: 12,
			MinDamage: 1, MaxDamage: 2, Armour: 6, Skills: brawler(5, 6, 5),
			Brain: Animal, Taming: 11.1, Loot: Loot{ribs(3)},
		},
		{
			ID: "animal.goat", Name: "a goat", Body: 0xD1, Sound: 0x99, Str: 19, Dex: 15, Int: 5, Hits: 12,
			MinDamage: 3, MaxDamage: 4, Armour: 10, Skills: brawler(5, 5, 5),
			Brain: Animal, Taming: 11.1, Loot: Loot{ribs(2), hides(8)},
		},
		{
			ID: "animal.hind", Name: "a hind", Body: 0xED, Str: 36, Dex: 62, Int: 32, Hits: 22,
			MinDamage: 4, MaxDamage: 4, Armour: 8, Skills: brawler(26, 19, 15),
			Brain: Animal, Taming: 23.1, Loot: Loot{ribs(5), hides(8)},
		},
		{
			ID: "animal.great_hart", Name: "a great hart", Body: 0xEA, Str: 56, Dex: 62, Int: 42, Hits: 34,
			MinDamage: 5, MaxDamage: 9, Armour: 24, Skills: brawler(39, 39, 36),
			Brain: Animal, Taming: 59.1, Loot: Loot{ribs(6), hides(15)},
		},
		{
			ID: "animal.black_bear", Name: "a black bear", Body: 0xD3, Sound: 0xA3, Str: 88, Dex: 66, Int: 12, Hits: 53,
			MinDamage: 4, MaxDamage: 10, Armour: 24, Skills: brawler(50, 50, 30),
			Brain: Animal, Taming: 35.1, Loot: Loot{ribs(1), hides(12)},
		},
		{
			ID: "animal.grizzly_bear", Name: "a grizzly bear", Body: 0xD4, Sound: 0xA3, Str: 140, Dex: 93, Int: 28, Hits: 84,
			MinDamage: 8, MaxDamage: 13, Armour: 24, Skills: brawler(58, 85, 33),
			Brain: Animal, Taming: 59.1, Loot: Loot{ribs(2), hides(16)},
		},
		{
			ID: "animal.polar_bear", Name: "a polar bear", Body: 0xD5, Sound: 0xA3, Str: 128, Dex: 93, Int: 38, Hits: 77,
			MinDamage: 7, MaxDamage: 12, Armour: 18, Skills: brawler(58, 75, 53),
			Brain: Animal, Taming: 35.1, Loot: Loot{ribs(2), hides(16)},
		},
		{
			ID: "animal.timber_wolf", Name: "a timber wolf", Body: 0xE1, Sound: 0xE5, Str: 68, Dex: 66, Int: 18, Hits: 41,
			MinDamage: 5, MaxDamage: 9, Armour: 16, Skills: brawler(50, 40, 36),
			Brain: Animal, Taming: 23.1, Loot: Loot{ribs(1), hides(5)},
		},
		{
			ID: "animal.dire_wolf", Name: "a dire wolf", Body: 0x17, Sound: 0xE5, Str: 108, Dex: 93, Int: 48, Hits: 65,
			MinDamage: 11, MaxDamage: 17, Armour: 22, Skills: brawler(70, 60, 66),
			Taming: 83.1, Loot: Loot{ribs(1), hides(7)},
		},
		{
			ID: "animal.panther", Name: "a panther", Body: 0xD6, Hue: 0x901, Sound: 0x462, Str: 73, Dex: 96, Int: 38, Hits: 44,
			MinDamage: 4, MaxDamage: 12, Armour: 16, Skills: brawler(58, 58, 23),
			Brain: Animal, Taming: 53.1, Loot: Loot{ribs(1), hides(10)},
		},
		{
			ID: "animal.eagle", Name: "an eagle", Body: 0x05, Sound: 0x2EE, Str: 39, Dex: 48, Int: 14, Hits: 24,
			MinDamage: 5, MaxDamage: 10, Armour: 22, Skills: brawler(25, 28, 23),
			Brain: Animal, Taming: 17.1, Loot: Loot{ribs(1), feathers(36)},
		},
		{
			ID: "animal.rat", Name: "a rat", Body: 0xEE, Sound: 0xCC, Str: 9, Dex: 35, Int: 5, Hits: 6,
			MinDamage: 1, MaxDamage: 2, Armour: 6, Skills: brawler(4, 4, 4),
			Brain: Animal, Taming: -0.9, Loot: Loot{poor(), ribs(1)},
		},
		{
			ID: "animal.giant_rat", Name: "a giant rat", Body: 0xD7, Sound: 0x188, Str: 53, Dex: 56, Int: 23, Hits: 32,
			MinDamage: 4, MaxDamage: 8, Armour: 18, Skills: brawler(37, 37, 28),
			Taming: 29.1, Loot: Loot{poor(), ribs(1), hides(6)},
		},
		{
			ID: "animal.snake", Name: "a snake", Body: 0x34, Sound: 0xDB, Str: 28, Dex: 20, Int: 8, Hits: 17,
			MinDamage: 1, MaxDamage: 4, Armour: 16, Skills: brawler(27, 27, 18), Venom: combat.PoisonLesser, Immune: combat.PoisonLesser,
			Taming: 59.1, Loot: Loot{ribs(1)},
		},
		{
			ID: "animal.alligator", Name: "an alligator", Body: 0xCA, Sound: 0x294, Str: 88, Dex: 16, Int: 16, Hits: 53,
			MinDamage: 5, MaxDamage: 15, Armour: 30, Skills: brawler(50, 50, 33),
			Taming: 47.1, Loot: Loot{ribs(1), hides(12)},
		},
	}
}
