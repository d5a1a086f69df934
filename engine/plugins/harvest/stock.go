package harvest

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	logs          = "supply.log"
	chop uo.Sound = 0x13E
)

func addStock(s *engine.Setup) {
	tools := func(sort Tool, uses goods.Uses, ids ...string) {
		for _, id := range ids {
			s.EditItem(id, func(k *world.ItemKind) { k.Traits = append(k.Traits, sort, uses) })
		}
	}
	tools(Pick, 50, "weapon.pickaxe", "tool.shovel")
	tools(Axe, 150, "weapon.hatchet", "weapon.axe", "weapon.battle_axe", "weapon.double_axe", "weapon.executioners_axe",
		"weapon.large_battle_axe", "weapon.two_handed_axe", "weapon.war_axe", "weapon.bardiche", "weapon.halberd")
	s.Item(
		world.ItemKind{ID: "resource.ore_vein", Name: "ore vein", Graphic: 0x1363, Immovable: true, Traits: []world.Trait{Source("ore")}},
		world.ItemKind{ID: "resource.tree", Name: "tree", Graphic: 0x0CDA, Immovable: true, Traits: []world.Trait{Source("wood")}},
	)
	Add(s, Resource{
		Name: "ore", Skill: uo.Mining, Tool: Pick, Action: 11, Sound: 0x125,
		MinSwings: 10, MaxSwings: 34, Regrow: 10 * time.Minute,
		Land: []Tiles{
			{220, 231}, {236, 247}, {252, 263}, {268, 279}, {286, 297}, {321, 324}, {467, 474}, {476, 487}, {492, 495}, {543, 579}, {581, 621},
			{1741, 1757}, {1771, 1790}, {1801, 1824}, {1831, 1854}, {1861, 1884}, {1981, 2004}, {2028, 2033}, {2100, 2105},
			{0x3F39, 0x3F74}, {0x3F82, 0x3F8F}, {0x3F91, 0x3FCF},
		},
		Statics: []Tiles{{0x053B, 0x054F}},
		Yields: []Yield{
			{"supply.iron_ore", 496, 0}, {"supply.dull_copper_ore", 112, 65}, {"supply.shadow_iron_ore", 98, 70},
			{"supply.copper_ore", 84, 75}, {"supply.bronze_ore", 70, 80}, {"supply.gold_ore", 56, 85},
			{"supply.agapite_ore", 42, 90}, {"supply.verite_ore", 28, 95}, {"supply.valorite_ore", 14, 99},
		},
	}, Resource{
		Name: "wood", Skill: uo.Lumberjacking, Tool: Axe, Action: 13, Sound: chop,
		BankSize: 4, MinSwings: 2, MaxSwings: 4, Amount: 10, Regrow: 20 * time.Minute,
		Statics: []Tiles{
			{0x0CCA, 0x0CE8}, {0x0CF8, 0x0D03}, {0x0D41, 0x0D53}, {0x0D57, 0x0D69}, {0x0D6E, 0x0D7F}, {0x0D84, 0x0D90}, {0x0D95, 0x0D97},
			{0x0D99, 0x0D9B}, {0x0D9D, 0x0D9F}, {0x0DA1, 0x0DA3}, {0x0DA5, 0x0DA7}, {0x0DA9, 0x0DAB}, {0x12B5, 0x12C7},
		},
		Yields: []Yield{{Kind: logs}},
	})
}
