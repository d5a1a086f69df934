package goods

import (
	"image"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func containers() []world.ItemKind {
	box := func(name string, graphic uo.Graphic, weight float64, gump uint16, bounds image.Rectangle) world.ItemKind {
		k := kind("container."+name, graphic, weight)
		k.Container = &world.Container{Gump: gump, Bounds: bounds}
		return k
	}
	pack, chest := box("backpack", 0x0E75, 3, 0x3C, image.Rectangle{}), image.Rect(18, 105, 118, 134)
	pack.Layer = uo.LayerBackpack
	return []world.ItemKind{
		pack,
		box("bag", 0x0E76, 2, 0x3D, image.Rect(29, 34, 108, 104)),
		box("pouch", 0x0E79, 1, 0x3C, image.Rectangle{}),
		box("wooden_box", 0x09AA, 4, 0x43, image.Rect(16, 51, 140, 90)),
		box("crate", 0x0E3C, 3, 0x44, image.Rect(20, 10, 126, 66)),
		box("barrel", 0x0E77, 25, 0x3E, image.Rect(33, 36, 98, 104)),
		box("wooden_chest", 0x0E43, 2, 0x49, chest),
		box("metal_chest", 0x09AB, 10, 0x4A, chest),
	}
}

func clothes() []world.ItemKind {
	wear := func(name string, graphic uo.Graphic, weight float64, layer uo.Layer) world.ItemKind {
		k := kind("clothing."+name, graphic, weight)
		k.Layer = layer
		return k
	}
	return []world.ItemKind{
		wear("shirt", 0x1517, 1, uo.LayerShirt),
		wear("fancy_shirt", 0x1EFD, 2, uo.LayerShirt),
		wear("elven_shirt", 0x3175, 2, uo.LayerShirt),
		wear("doublet", 0x1F7B, 2, uo.LayerMiddleTorso),
		wear("tunic", 0x1FA1, 5, uo.LayerMiddleTorso),
		wear("body_sash", 0x1541, 1, uo.LayerMiddleTorso),
		wear("full_apron", 0x153D, 4, uo.LayerMiddleTorso),
		wear("half_apron", 0x153B, 2, uo.LayerWaist),
		wear("long_pants", 0x1539, 2, uo.LayerPants),
		wear("short_pants", 0x152E, 2, uo.LayerPants),
		wear("elven_pants", 0x2FC3, 2, uo.LayerPants),
		wear("skirt", 0x1516, 4, uo.LayerSkirt),
		wear("kilt", 0x1537, 2, uo.LayerSkirt),
		wear("hakama", 0x279A, 2, uo.LayerSkirt),
		wear("robe", 0x1F03, 3, uo.LayerRobe),
		wear("plain_dress", 0x1F01, 2, uo.LayerRobe),
		wear("fancy_dress", 0x1F00, 3, uo.LayerRobe),
		wear("cloak", 0x1515, 5, uo.LayerCloak),
		wear("shoes", 0x170F, 2, uo.LayerShoes),
		wear("boots", 0x170B, 3, uo.LayerShoes),
		wear("thigh_boots", 0x1711, 4, uo.LayerShoes),
		wear("sandals", 0x170D, 1, uo.LayerShoes),
		wear("elven_boots", 0x2FC4, 2, uo.LayerShoes),
		wear("ninja_tabi", 0x2797, 2, uo.LayerShoes),
		wear("wizard_hat", 0x1718, 1, uo.LayerHead),
		wear("floppy_hat", 0x1713, 1, uo.LayerHead),
		wear("straw_hat", 0x1717, 1, uo.LayerHead),
		wear("bandana", 0x1540, 1, uo.LayerHead),
		wear("cap", 0x1715, 1, uo.LayerHead),
		wear("kasa", 0x2798, 3, uo.LayerHead),
		wear("gargish_chest", 0x0406, 2, uo.LayerInnerTorso),
		wear("gargish_bodice", 0x0405, 2, uo.LayerInnerTorso),
		wear("gargish_legs", 0x040A, 2, uo.LayerPants),
		wear("gargish_leggings", 0x0409, 2, uo.LayerPants),
	}
}

func supplies() []world.ItemKind {
	pile := func(id string, graphic uo.Graphic, weight float64) world.ItemKind {
		k := kind(id, graphic, weight)
		k.Stackable = true
		return k
	}
	return []world.ItemKind{
		pile(GoldKind, 0x0EED, 0.02),

		pile("reagent.black_pearl", 0x0F7A, 0.1),
		pile("reagent.blood_moss", 0x0F7B, 0.1),
		pile("reagent.garlic", 0x0F84, 0.1),
		pile("reagent.ginseng", 0x0F85, 0.1),
		pile("reagent.mandrake_root", 0x0F86, 0.1),
		pile("reagent.nightshade", 0x0F88, 0.1),
		pile("reagent.sulfurous_ash", 0x0F8C, 0.1),
		pile("reagent.spiders_silk", 0x0F8D, 0.1),
		pile("reagent.bat_wing", 0x0F78, 0.1),
		pile("reagent.grave_dust", 0x0F8F, 0.1),
		pile("reagent.daemon_blood", 0x0F7D, 0.1),
		pile("reagent.nox_crystal", 0x0F8E, 0.1),
		pile("reagent.pig_iron", 0x0F8A, 0.1),

		pile("supply.bandage", 0x0E21, 0.1),
		pile("supply.arrow", 0x0F3F, 0.1),
		pile("supply.bolt", 0x1BFB, 0.1),
		pile("supply.bottle", 0x0F0E, 1),
		pile("supply.lockpick", 0x14FC, 0.1),
		pile("supply.smoke_bomb", 0x2808, 1),
		pile("supply.iron_ingot", 0x1BF2, 0.1),
		pile("supply.log", 0x1BDD, 2),
		pile("supply.board", 0x1BD7, 1),
		pile("supply.cloth", 0x1766, 0.1),
		pile("supply.hide", 0x1079, 5),
		pile("supply.feather", 0x1BD1, 0.1),
		pile("supply.bone", 0x0F7E, 1),
		pile("food.bread", 0x103B, 1),
		pile("food.apple", 0x09D0, 1),
		pile("food.raw_ribs", 0x09F1, 1),
		pile("gem.amber", 0x0F25, 0.1),
		pile("gem.ruby", 0x0F13, 0.1),
		pile("gem.emerald", 0x0F10, 0.1),
		pile("gem.diamond", 0x0F26, 0.1),

		kind("tool.tongs", 0x0FBB, 2),
		kind("tool.smith_hammer", 0x13E3, 8),
		kind("tool.shovel", 0x0F39, 5),
		kind("tool.saw", 0x1034, 2),
		kind("tool.sewing_kit", 0x0F9D, 2),
		kind("tool.scissors", 0x0F9F, 1),
		kind("tool.mortar_and_pestle", 0x0E9B, 1),
		kind("instrument.lute", 0x0EB3, 5),
		kind("instrument.drum", 0x0E9C, 4),
		kind("instrument.lap_harp", 0x0EB2, 10),
		kind("instrument.tambourine", 0x0E9D, 1),
	}
}
