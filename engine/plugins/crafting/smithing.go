package crafting

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func addSmithing(s *engine.Setup) {
	s.Item(
		world.ItemKind{ID: "fixture.forge", Name: "forge", Graphic: 0x0FB1, Immovable: true},
		world.ItemKind{ID: "fixture.anvil", Name: "anvil", Graphic: 0x0FAF, Immovable: true},
	)
	AddTrade(s, Trade{Skill: uo.Blacksmithy, Near: []Station{forge(), anvil()}, Sound: 0x2A}, "tool.tongs", "tool.smith_hammer")
	add := func(category, prefix string, lines ...line) {
		Add(s, page(uo.Blacksmithy, 50, ironIngot, category, prefix, lines...)...)
	}
	add("Blades", "weapon.",
		line{"dagger", -0.4, 3}, line{"cutlass", 24.3, 8}, line{"viking_sword", 24.3, 14}, line{"longsword", 28, 12},
		line{"scimitar", 31.7, 10}, line{"broadsword", 35.4, 10}, line{"kryss", 36.7, 8}, line{"katana", 44.1, 8},
	)
	add("Axes", "weapon.",
		line{"large_battle_axe", 28, 12}, line{"double_axe", 29.3, 12}, line{"battle_axe", 30.5, 14}, line{"two_handed_axe", 33, 16},
		line{"axe", 34.2, 14}, line{"executioners_axe", 34.2, 14}, line{"war_axe", 39.1, 16},
	)
	add("Polearms", "weapon.",
		line{"bardiche", 31.7, 18}, line{"halberd", 39.1, 20}, line{"war_fork", 42.9, 12}, line{"short_spear", 45.3, 6}, line{"spear", 49, 12},
	)
	add("Maces", "weapon.",
		line{"mace", 14.5, 6}, line{"maul", 19.4, 10}, line{"war_mace", 28, 14}, line{"hammer_pick", 34.2, 16}, line{"war_hammer", 34.2, 16},
	)
	add("Mail", "armour.",
		line{"ringmail_gloves", 12, 10}, line{"ringmail_arms", 16.9, 14}, line{"ringmail_legs", 19.4, 16}, line{"ringmail_chest", 21.9, 18},
		line{"chain_coif", 14.5, 10}, line{"chain_legs", 36.7, 18}, line{"chain_chest", 39.1, 20},
	)
	add("Plate", "armour.plate_",
		line{"gorget", 56.4, 10}, line{"gloves", 58.9, 12}, line{"arms", 66.3, 18}, line{"legs", 68.8, 20}, line{"chest", 75, 25},
	)
	add("Helmets", "armour.",
		line{"bascinet", 8.3, 15}, line{"close_helm", 37.9, 15}, line{"helmet", 37.9, 15}, line{"norse_helm", 37.9, 15}, line{"plate_helm", 62.6, 15},
	)
	add("Shields", "shield.",
		line{"buckler", -25, 10}, line{"bronze_shield", -15.2, 12}, line{"wooden_kite_shield", -15.2, 8}, line{"metal_shield", -10.2, 14},
		line{"metal_kite_shield", 4.6, 16}, line{"heater_shield", 24.3, 18},
	)
}
