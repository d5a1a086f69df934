package arms

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func weapons() []world.ItemKind {
	const one, two = uo.LayerOneHand, uo.LayerTwoHands
	family := func(skill uo.Skill, style Style) func(string, uo.Graphic, float64, uo.Layer, int, int, int, int, int) world.ItemKind {
		return func(name string, graphic uo.Graphic, weight float64, hands uo.Layer, strength, least, most, speed, durability int) world.ItemKind {
			k := kind("weapon."+name, graphic, weight, hands, Weapon{
				Skill: skill, Style: style, Strength: strength, MinDamage: least, MaxDamage: most, Speed: speed, Durability: durability,
			})
			k.BothHands = hands == two
			return k
		}
	}
	sword, point, mace, bow := family(uo.Swordsmanship, Slash), family(uo.Fencing, Pierce), family(uo.MaceFighting, Bash), family(uo.Archery, Shoot)
	shooting := func(ammo string, tiles int, k world.ItemKind) world.ItemKind {
		w := k.Traits[0].(Weapon)
		w.Ammo, w.Range = ammo, tiles
		k.Traits[0] = w
		return k
	}
	// After the name: graphic, weight, hands, strength, least and most damage, speed, durability.
	return []world.ItemKind{
		sword("katana", 0x13FF, 6, one, 10, 5, 26, 58, 90),
		sword("broadsword", 0x0F5E, 6, one, 25, 5, 29, 45, 100),
		sword("longsword", 0x0F61, 7, one, 25, 5, 33, 35, 110),
		sword("viking_sword", 0x13B9, 6, one, 40, 6, 34, 30, 100),
		sword("scimitar", 0x13B6, 5, one, 10, 4, 30, 43, 90),
		sword("cutlass", 0x1441, 8, one, 10, 6, 28, 45, 70),
		sword("cleaver", 0x0EC3, 2, one, 10, 2, 13, 40, 50),
		sword("butcher_knife", 0x13F6, 1, one, 5, 2, 14, 40, 40),
		sword("skinning_knife", 0x0EC4, 1, one, 5, 1, 10, 40, 40),
		sword("pickaxe", 0x0E86, 11, one, 25, 1, 15, 35, 60),
		sword("hatchet", 0x0F43, 4, two, 15, 2, 17, 40, 80),
		sword("axe", 0x0F49, 4, two, 35, 6, 33, 37, 110),
		sword("battle_axe", 0x0F47, 4, two, 40, 6, 38, 30, 70),
		sword("double_axe", 0x0F4B, 8, two, 45, 5, 35, 37, 110),
		sword("executioners_axe", 0x0F45, 8, two, 35, 6, 33, 37, 70),
		sword("large_battle_axe", 0x13FB, 6, two, 40, 6, 38, 30, 70),
		sword("two_handed_axe", 0x1443, 8, two, 35, 5, 39, 30, 90),
		sword("bardiche", 0x0F4D, 7, two, 40, 5, 43, 26, 100),
		sword("halberd", 0x143E, 16, two, 45, 5, 49, 25, 80),
		point("dagger", 0x0F52, 1, one, 1, 3, 15, 55, 40),
		point("kryss", 0x1401, 2, one, 10, 3, 28, 53, 90),
		point("war_fork", 0x1405, 9, one, 35, 4, 32, 45, 110),
		point("short_spear", 0x1403, 4, two, 15, 4, 32, 50, 70),
		point("spear", 0x0F62, 7, two, 30, 2, 36, 46, 80),
		point("pitchfork", 0x0E87, 11, two, 15, 4, 16, 45, 60),
		mace("club", 0x13B4, 9, one, 10, 8, 24, 40, 40),
		mace("mace", 0x0F5C, 14, one, 20, 8, 32, 30, 70),
		mace("maul", 0x143B, 10, one, 20, 10, 30, 30, 70),
		mace("war_mace", 0x1407, 17, one, 30, 10, 30, 32, 110),
		mace("hammer_pick", 0x143D, 9, one, 35, 6, 33, 30, 70),
		mace("war_axe", 0x13B0, 8, one, 35, 9, 27, 40, 80),
		mace("war_hammer", 0x1439, 10, two, 40, 8, 36, 31, 110),
		mace("quarter_staff", 0x0E89, 4, two, 30, 8, 28, 48, 60),
		mace("gnarled_staff", 0x13F8, 3, two, 20, 10, 30, 33, 50),
		mace("black_staff", 0x0DF0, 6, two, 35, 8, 33, 35, 70),
		mace("shepherds_crook", 0x0E81, 4, two, 10, 3, 12, 30, 50),
		shooting("supply.arrow", 10, bow("bow", 0x13B2, 6, two, 20, 9, 41, 20, 60)),
		shooting("supply.bolt", 8, bow("crossbow", 0x0F50, 7, two, 30, 8, 43, 18, 80)),
		shooting("supply.bolt", 8, bow("heavy_crossbow", 0x13FD, 9, two, 40, 11, 56, 10, 100)),

		// These are of later eras, for the professions that start with them.
		shooting("supply.arrow", 10, bow("elven_longbow", 0x2D1E, 8, two, 45, 12, 16, 27, 90)),
		sword("bone_harvester", 0x26BB, 3, one, 25, 13, 15, 36, 70),
		sword("bokuto", 0x27A8, 7, one, 20, 9, 11, 53, 50),
		point("tekagi", 0x27AB, 5, two, 10, 10, 12, 53, 60),
		mace("wild_staff", 0x2D25, 8, one, 15, 10, 12, 48, 60),
		sword("elven_machete", 0x2D35, 6, one, 20, 13, 15, 41, 60),
		point("assassin_spike", 0x2D21, 4, one, 15, 10, 12, 50, 60),
		sword("rune_blade", 0x2D32, 7, two, 30, 15, 17, 35, 60),
		mace("diamond_mace", 0x2D24, 10, one, 35, 14, 17, 37, 60),
		point("leafblade", 0x2D22, 8, one, 20, 13, 15, 42, 60),

		// The gargoyles' never had numbers in the old rules, so each follows a human weapon like it.
		shooting("", 6, family(uo.Throwing, Shoot)("boomerang", 0x08FF, 4, one, 25, 8, 24, 30, 60)),
		sword("glass_sword", 0x090C, 6, one, 20, 5, 26, 45, 90),
		sword("gargish_talwar", 0x0908, 10, two, 40, 5, 39, 30, 80),
		sword("dread_sword", 0x090B, 7, one, 35, 5, 33, 35, 110),
		point("dual_pointed_spear", 0x0904, 7, two, 30, 2, 36, 46, 80),
		point("bloodblade", 0x08FE, 2, one, 10, 3, 28, 53, 90),
		mace("disc_mace", 0x0903, 17, one, 30, 10, 30, 32, 110),
	}
}
