package arms

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A piece is one part of a suit.
type piece struct {
	name     string
	graphic  uo.Graphic
	weight   float64
	strength int
	layer    uo.Layer
}

func suit(prefix string, a Armour, pieces ...piece) (kinds []world.ItemKind) {
	for _, p := range pieces {
		a.Strength = p.strength
		kinds = append(kinds, kind("armour."+prefix+p.name, p.graphic, p.weight, p.layer, a))
	}
	return kinds
}

func shield(name string, graphic uo.Graphic, weight float64, rating, durability int) world.ItemKind {
	return kind("shield."+name, graphic, weight, uo.LayerTwoHands, Armour{Rating: rating, Durability: durability})
}

func armour() []world.ItemKind {
	return slices.Concat(
		suit("leather_", Armour{Rating: 13, Durability: 40},
			piece{"cap", 0x1DB9, 2, 15, uo.LayerHead},
			piece{"gorget", 0x13C7, 1, 10, uo.LayerNeck},
			piece{"gloves", 0x13C6, 1, 10, uo.LayerGloves},
			piece{"arms", 0x13CD, 2, 15, uo.LayerArms},
			piece{"legs", 0x13CB, 4, 10, uo.LayerPants},
			piece{"chest", 0x13CC, 6, 15, uo.LayerInnerTorso},
		),
		suit("studded_", Armour{Rating: 16, Durability: 45, Heavy: true},
			piece{"gorget", 0x13D6, 1, 25, uo.LayerNeck},
			piece{"gloves", 0x13D5, 1, 25, uo.LayerGloves},
			piece{"arms", 0x13DC, 4, 25, uo.LayerArms},
			piece{"legs", 0x13DA, 5, 35, uo.LayerPants},
			piece{"chest", 0x13DB, 8, 35, uo.LayerInnerTorso},
		),
		suit("bone_", Armour{Rating: 30, Durability: 30, Heavy: true},
			piece{"helm", 0x1451, 3, 40, uo.LayerHead},
			piece{"gloves", 0x1450, 2, 40, uo.LayerGloves},
			piece{"arms", 0x144E, 2, 40, uo.LayerArms},
			piece{"legs", 0x1452, 3, 40, uo.LayerPants},
			piece{"chest", 0x144F, 6, 40, uo.LayerInnerTorso},
		),
		suit("ringmail_", Armour{Rating: 22, Durability: 50, Heavy: true},
			piece{"gloves", 0x13EB, 2, 20, uo.LayerGloves},
			piece{"arms", 0x13EE, 15, 20, uo.LayerArms},
			piece{"legs", 0x13F0, 15, 20, uo.LayerPants},
			piece{"chest", 0x13EC, 15, 20, uo.LayerInnerTorso},
		),
		suit("chain_", Armour{Rating: 28, Durability: 60, Heavy: true},
			piece{"coif", 0x13BB, 1, 20, uo.LayerHead},
			piece{"legs", 0x13BE, 7, 20, uo.LayerPants},
			piece{"chest", 0x13BF, 7, 20, uo.LayerInnerTorso},
		),
		suit("plate_", Armour{Rating: 40, Durability: 65, Heavy: true},
			piece{"helm", 0x1412, 5, 40, uo.LayerHead},
			piece{"gorget", 0x1413, 2, 30, uo.LayerNeck},
			piece{"gloves", 0x1414, 2, 30, uo.LayerGloves},
			piece{"arms", 0x1410, 5, 40, uo.LayerArms},
			piece{"legs", 0x1411, 7, 60, uo.LayerPants},
			piece{"chest", 0x1415, 10, 60, uo.LayerInnerTorso},
		),
		suit("hide_", Armour{Rating: 15, Durability: 45, Heavy: true},
			piece{"gorget", 0x2B76, 3, 15, uo.LayerNeck},
			piece{"gloves", 0x2B75, 2, 15, uo.LayerGloves},
			piece{"arms", 0x2B77, 4, 20, uo.LayerArms},
			piece{"legs", 0x2B78, 5, 25, uo.LayerPants},
			piece{"chest", 0x2B74, 6, 25, uo.LayerInnerTorso},
		),
		suit("leaf_", Armour{Rating: 13, Durability: 40},
			piece{"gorget", 0x2FC7, 2, 10, uo.LayerNeck},
			piece{"gloves", 0x2FC6, 2, 10, uo.LayerGloves},
			piece{"arms", 0x2FC8, 2, 15, uo.LayerArms},
			piece{"legs", 0x2FC9, 2, 20, uo.LayerPants},
			piece{"chest", 0x2FC5, 2, 20, uo.LayerInnerTorso},
		),
		suit("gargish_leather_", Armour{Rating: 13, Durability: 50},
			piece{"arms", 0x0302, 4, 25, uo.LayerArms},
			piece{"legs", 0x0306, 4, 25, uo.LayerPants},
			piece{"chest", 0x0304, 4, 25, uo.LayerInnerTorso},
			piece{"sleeves", 0x0301, 4, 25, uo.LayerArms},
			piece{"leggings", 0x0305, 4, 25, uo.LayerPants},
			piece{"bodice", 0x0303, 4, 25, uo.LayerInnerTorso},
		),
		suit("gargish_stone_", Armour{Rating: 40, Durability: 50, Heavy: true},
			piece{"arms", 0x0284, 10, 40, uo.LayerArms},
			piece{"legs", 0x028A, 15, 40, uo.LayerPants},
			piece{"chest", 0x0286, 15, 40, uo.LayerInnerTorso},
			piece{"sleeves", 0x0283, 10, 40, uo.LayerArms},
			piece{"leggings", 0x0289, 15, 40, uo.LayerPants},
			piece{"bodice", 0x0285, 15, 40, uo.LayerInnerTorso},
		),
		suit("", Armour{Rating: 30, Durability: 60, Heavy: true},
			piece{"close_helm", 0x1408, 5, 40, uo.LayerHead},
			piece{"helmet", 0x140A, 5, 40, uo.LayerHead},
			piece{"norse_helm", 0x140E, 5, 40, uo.LayerHead},
			piece{"circlet", 0x2B6E, 2, 10, uo.LayerHead},
		),
		suit("", Armour{Rating: 18, Durability: 50, Heavy: true},
			piece{"bascinet", 0x140C, 5, 10, uo.LayerHead},
		),
		suit("", Armour{Rating: 40, Durability: 65, Heavy: true},
			piece{"raven_helm", 0x2B71, 5, 25, uo.LayerHead},
		),
		[]world.ItemKind{
			shield("buckler", 0x1B73, 5, 7, 50),
			shield("wooden_shield", 0x1B7A, 5, 8, 25),
			shield("bronze_shield", 0x1B72, 6, 10, 30),
			shield("metal_shield", 0x1B7B, 6, 11, 65),
			shield("wooden_kite_shield", 0x1B79, 5, 12, 65),
			shield("metal_kite_shield", 0x1B74, 7, 16, 60),
			shield("heater_shield", 0x1B76, 8, 23, 65),
		},
	)
}
