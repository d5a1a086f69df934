package crafting

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/net/uo"
)

func addCarpentry(s *engine.Setup) {
	s.Item(
		kind("furniture.foot_stool", 0x0B5E, 6), kind("furniture.stool", 0x0A2A, 10),
		kind("furniture.straw_chair", 0x0B5B, 20), kind("furniture.wooden_chair", 0x0B57, 20),
		kind("furniture.nightstand", 0x0B35, 1), kind("furniture.bench", 0x0B2D, 6), kind("furniture.wooden_throne", 0x0B2E, 15),
		kind("furniture.writing_table", 0x0B4A, 1), kind("furniture.throne", 0x0B33, 1), kind("furniture.large_table", 0x0B90, 1),
	)
	AddTrade(s, Trade{Skill: uo.Carpentry, Sound: 0x23D, Floor: 0.5}, "tool.saw")
	add := func(category, prefix string, lines ...line) {
		Add(s, page(uo.Carpentry, 25, "supply.board", category, prefix, lines...)...)
	}
	add("Containers", "container.", line{"wooden_box", 21, 10}, line{"crate", 31, 15}, line{"barrel", 57.8, 19}, line{"wooden_chest", 73.6, 20})
	add("Furniture", "furniture.",
		line{"foot_stool", 11, 9}, line{"stool", 11, 9}, line{"straw_chair", 21, 13}, line{"wooden_chair", 21, 13}, line{"nightstand", 42.1, 17},
		line{"bench", 52.6, 17}, line{"wooden_throne", 52.6, 17}, line{"writing_table", 63.1, 17}, line{"throne", 73.6, 19}, line{"large_table", 84.2, 27},
	)
	add("Arms", "",
		line{"shield.wooden_shield", 52.6, 9}, line{"weapon.quarter_staff", 73.6, 6}, line{"weapon.gnarled_staff", 78.9, 7}, line{"weapon.shepherds_crook", 78.9, 7},
	)
	Add(s, page(uo.Carpentry, 25, "supply.log", "Timber", "", line{"supply.board", -25, 1})...)
}
