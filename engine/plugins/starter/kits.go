package starter

import (
	"slices"

	"github.com/uokit/uokit/net/uo"
)

func gear(kinds ...string) (list []Gear) {
	for _, kind := range kinds {
		list = append(list, Gear{Kind: kind})
	}
	return list
}

// set is the gear whose IDs are a prefix and each of the names.
func set(prefix string, amount int, names ...string) (list []Gear) {
	for _, name := range names {
		list = append(list, Gear{Kind: prefix + name, Amount: amount})
	}
	return list
}

// byRace returns a kit for each race, with its gear added.
func byRace(k Kit, human, elf, gargoyle []Gear) (kits []Kit) {
	for race, own := range [...][]Gear{uo.Human: human, uo.Elf: elf, uo.Gargoyle: gargoyle} {
		one := k
		one.Races, one.Gear = []uo.Race{uo.Race(race)}, slices.Concat(own, k.Gear)
		kits = append(kits, one)
	}
	return kits
}

// gargish returns the kits of a suit whose pieces differ by sex.
func gargish(material string, professions ...string) []Kit {
	k := Kit{Name: "gargish " + material, Professions: professions, Races: []uo.Race{uo.Gargoyle}}
	male, female := k, k
	male.Sex, male.Gear = Male, set("armour.gargish_"+material+"_", 1, "chest", "arms", "legs")
	female.Sex, female.Gear = Female, set("armour.gargish_"+material+"_", 1, "bodice", "sleeves", "leggings")
	return []Kit{male, female}
}

func stockKits() []Kit { return slices.Concat(professionKits(), skillKits(), commonKits()) }

func professionKits() []Kit {
	warriors := []string{"Warrior", "Swordsman", "Fencer", "Mace Fighter", "Ranger"}
	of := func(name string, all ...Gear) Kit { return Kit{Name: name, Professions: []string{name}, Gear: all} }
	suit := func(material string, more ...string) []Gear {
		return append(set("armour."+material+"_", 1, "chest", "arms", "legs", "gloves", "gorget"), gear(more...)...)
	}
	return slices.Concat(
		byRace(Kit{Name: "Warrior", Professions: warriors}, suit("studded", "armour.bascinet"), suit("hide", "armour.circlet"), nil),
		byRace(of("Paladin", Gear{Kind: "book.chivalry"}),
			append(set("armour.ringmail_", 1, "chest", "arms", "legs", "gloves"), Gear{Kind: "weapon.broadsword"}),
			suit("leaf", "weapon.elven_machete"), gear("weapon.glass_sword")),
		byRace(of("Necromancer", append(set("reagent.", 50, "bat_wing", "grave_dust", "daemon_blood", "nox_crystal", "pig_iron"), Gear{Kind: "book.necromancy"})...),
			suit("leather", "weapon.bone_harvester"), suit("leaf", "weapon.elven_machete"), gear("weapon.glass_sword")),
		byRace(of("Samurai", Gear{Kind: "book.bushido"}, Gear{Kind: "supply.bandage", Amount: 50}),
			gear("clothing.hakama", "weapon.bokuto"), gear("clothing.hakama", "weapon.bokuto", "armour.raven_helm"), gear("weapon.gargish_talwar")),
		byRace(of("Ninja", Gear{Kind: "book.ninjitsu"}, Gear{Kind: "supply.smoke_bomb", Amount: 5}),
			gear("clothing.kasa", "weapon.tekagi"), gear("clothing.kasa", "weapon.assassin_spike"), gear("weapon.dual_pointed_spear")),
		gargish("stone", "Paladin"),
		gargish("leather", append(warriors, "Necromancer", "Samurai", "Ninja")...),
	)
}

func skillKits() []Kit {
	of := func(all []Gear, skills ...uo.Skill) Kit {
		return Kit{Name: skills[0].String(), Skills: skills, Gear: all}
	}
	apron := Kit{Name: "Blacksmithy", Skills: []uo.Skill{uo.Blacksmithy}, Races: []uo.Race{uo.Human, uo.Elf}, Gear: gear("clothing.half_apron")}
	return slices.Concat(
		byRace(of(nil, uo.Swordsmanship, uo.Tactics), gear("weapon.katana"), gear("weapon.rune_blade"), gear("weapon.dread_sword")),
		byRace(of(nil, uo.MaceFighting), gear("weapon.club"), gear("weapon.diamond_mace"), gear("weapon.disc_mace")),
		byRace(of(nil, uo.Fencing), gear("weapon.kryss"), gear("weapon.leafblade"), gear("weapon.bloodblade")),
		byRace(of([]Gear{{Kind: "supply.arrow", Amount: 25}}, uo.Archery), gear("weapon.bow"), gear("weapon.elven_longbow"), nil),
		[]Kit{
			of(gear("weapon.boomerang"), uo.Throwing),
			of(gear("shield.wooden_shield"), uo.Parrying),
			of(slices.Concat(
				set("reagent.", 30, "black_pearl", "blood_moss", "garlic", "ginseng", "mandrake_root", "nightshade", "sulfurous_ash", "spiders_silk"),
				set("scroll.", 1, "clumsy", "cure", "magic_arrow"),
				[]Gear{{Kind: "book.apprentice_spellbook", Packed: true}, {Kind: "clothing.robe", Hue: 0x52E}},
			), uo.Magery),
			of([]Gear{{Kind: "supply.bandage", Amount: 50}, {Kind: "tool.scissors"}}, uo.Healing, uo.Veterinary),
			of([]Gear{{Kind: "tool.tongs"}, {Kind: "weapon.pickaxe", Amount: 2, Packed: true}, {Kind: "supply.iron_ingot", Amount: 50}}, uo.Blacksmithy),
			apron,
			of([]Gear{{Kind: "supply.bottle", Amount: 4}, {Kind: "tool.mortar_and_pestle"}}, uo.Alchemy),
			of([]Gear{{Kind: "supply.board", Amount: 10}, {Kind: "tool.saw"}}, uo.Carpentry),
			of([]Gear{{Kind: "supply.cloth", Amount: 50}, {Kind: "tool.sewing_kit"}}, uo.Tailoring),
			of([]Gear{{Kind: "weapon.pickaxe", Packed: true}}, uo.Mining),
			of(gear("weapon.hatchet"), uo.Lumberjacking),
			of([]Gear{{Kind: "supply.lockpick", Amount: 20}}, uo.Lockpicking, uo.Snooping, uo.Stealing),
			of(gear("instrument.lute"), uo.Musicianship, uo.Discordance, uo.Peacemaking, uo.Provocation),
		},
	)
}

func commonKits() []Kit {
	human, elf, gargoyle := []uo.Race{uo.Human}, []uo.Race{uo.Elf}, []uo.Race{uo.Gargoyle}
	return []Kit{
		{Name: "clothes", Races: human, Sex: Male, Gear: set("clothing.", 1, "shirt", "long_pants", "shoes")},
		{Name: "clothes", Races: human, Sex: Female, Gear: set("clothing.", 1, "shirt", "skirt", "shoes")},
		{Name: "clothes", Races: elf, Gear: append(set("clothing.elven_", 1, "shirt", "pants", "boots"), Gear{Kind: "weapon.wild_staff"})},
		{Name: "clothes", Races: gargoyle, Sex: Male, Gear: set("clothing.gargish_", 1, "chest", "legs")},
		{Name: "clothes", Races: gargoyle, Sex: Female, Gear: set("clothing.gargish_", 1, "bodice", "leggings")},
		{Name: "everyone", Gear: []Gear{{Kind: "weapon.dagger", Packed: true}, {Kind: "light.candle", Packed: true}, {Kind: "book.blank"}}},
	}
}
