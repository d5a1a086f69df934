package importer

import (
	"slices"
	"strings"
)

// needsFamily reports whether the end of an ID says too little by itself, as in scroll.curse and trade.box.
func needsFamily(family string) bool {
	return slices.Contains(strings.Fields(
		"altar ballot book combat deed door house key magic money moongate mounts potion raffle scroll sign spawners summon teleporter trade"), family)
}

// stockAliases gives the stock kinds that are the same thing as a type of another name.
// Of several, the graphic chooses, or else the first counts.
func stockAliases() map[string]string {
	return map[string]string{
		"animaltrainer": "townsfolk.stablemaster",
		"ridablellama":  "animal.llama",

		"barredmetaldoor2": "door.barred_metal_2",
		"darkwoodgate":     "door.dark_wood_gate",
		"irongate":         "door.iron_gate",
		"irongateshort":    "door.short_iron_gate",
		"lightwoodgate":    "door.light_wood_gate",
		"metaldoor2":       "door.metal_2",
		"secretstonedoor1": "door.secret_stone_1",
		"secretstonedoor2": "door.secret_stone_2",
		"secretstonedoor3": "door.secret_stone_3",
		"secretwoodendoor": "door.secret_wood",
		"localizedsign":    "sign.plain",
		"localizedstatic":  "decoration.static",
		"sign":             "sign.plain",
		"teleporter":       "teleporter.hidden",
		"moongate":         "moongate.plain",
		"candelabrastand":  "light.standing_candelabra",
		"candlelarge":      "light.large_candle",
		"lamppost1":        "light.lamp_post",
		"wallsconce":       "light.sconce_west light.sconce_north",
		"walltorch":        "light.wall_torch_west light.wall_torch_north",
		"ankhnorth":        "healing.ankh",
		"ankhwest":         "healing.ankh",
		"anvileastaddon":   "fixture.anvil",
		"anvilsouthaddon":  "fixture.anvil",
		"smallforgeaddon":  "fixture.forge",
		"bamboochair":      "furniture.straw_chair",
		"woodenbench":      "furniture.bench",
		"largecrate":       "container.crate",
		"mediumcrate":      "container.crate",
		"smallcrate":       "container.crate",
		"metalgoldenchest": "container.metal_chest",
		"breadloaf":        "food.bread",
		"mortarpestle":     "tool.mortar_and_pestle",
		"recallrune":       "magic.rune",
		"spellbook":        "book.spellbook",
	}
}
