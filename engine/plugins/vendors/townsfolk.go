package vendors

import (
	"maps"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Vendor declares a kind of human shopkeeper, who cannot be harmed.
type Vendor struct {
	ID    string
	Title string // such as "the baker"
	Shop  Shop
	Wears []string // as for [goods.Person]
}

// Kind returns the kind to give to [engine.Setup.Mobile]. It may be changed first.
func (v Vendor) Kind() world.MobileKind {
	return world.MobileKind{
		ID: v.ID, Body: uo.Human.Body(false), Notoriety: uo.Invulnerable, Str: 80, Dex: 60, Int: 50,
		Traits: []world.Trait{goods.Person{Title: v.Title, Wears: v.Wears}, v.Shop},
	}
}

// prices lists wares by the ends of their IDs.
type prices map[string]int

// wares returns those that a shop sells at a price and buys at half of it.
func (p prices) wares(prefix string, stock int) (wares []Ware) {
	for _, name := range slices.Sorted(maps.Keys(p)) {
		wares = append(wares, Ware{Kind: prefix + name, Price: p[name], Pays: p[name] / 2, Stock: stock})
	}
	return wares
}

func townsfolk() []world.MobileKind {
	keeper := func(trade, wears string, wares ...[]Ware) world.MobileKind {
		return Vendor{ID: "townsfolk." + trade, Title: "the " + trade, Shop: Shop{Wares: slices.Concat(wares...)}, Wears: []string{wears}}.Kind()
	}
	healer := keeper("healer", "clothing.robe",
		prices{"supply.bandage": 5, "reagent.garlic": 3, "reagent.ginseng": 3, "potion.heal": 15, "potion.refresh": 15}.wares("", 50))

	return []world.MobileKind{
		keeper("provisioner", "clothing.half_apron",
			prices{"backpack": 15, "bag": 6, "pouch": 6, "wooden_box": 14}.wares("container.", 20),
			prices{"candle": 6, "torch": 8, "lantern": 12}.wares("light.", 20),
			prices{"arrow": 2, "bolt": 5, "lockpick": 12, "bottle": 5}.wares("supply.", 100),
			prices{"bread": 6, "apple": 3}.wares("food.", 20),
			prices{"book.blank": 15, "tool.shovel": 12, "weapon.pickaxe": 22, "weapon.hatchet": 25}.wares("", 20),
			[]Ware{{Kind: "gem.amber", Pays: 25}, {Kind: "gem.ruby", Pays: 37}, {Kind: "gem.emerald", Pays: 50}, {Kind: "gem.diamond", Pays: 100}, {Kind: "food.raw_ribs", Pays: 8}},
		),
		keeper("blacksmith", "clothing.full_apron",
			prices{"supply.iron_ingot": 8, "tool.tongs": 13, "tool.smith_hammer": 21}.wares("", 20),
			prices{
				"dagger": 21, "cutlass": 24, "katana": 33, "kryss": 32, "broadsword": 35, "scimitar": 36, "longsword": 55, "viking_sword": 55,
				"mace": 28, "maul": 21, "war_mace": 31, "war_hammer": 25, "hammer_pick": 26, "war_axe": 29, "war_fork": 32, "short_spear": 23, "spear": 31,
				"axe": 40, "battle_axe": 26, "double_axe": 52, "executioners_axe": 30, "large_battle_axe": 33, "two_handed_axe": 32, "bardiche": 60, "halberd": 42,
			}.wares("weapon.", 20),
			prices{
				"ringmail_gloves": 93, "ringmail_arms": 85, "ringmail_legs": 90, "ringmail_chest": 121, "chain_coif": 17, "chain_legs": 149, "chain_chest": 143,
				"plate_gorget": 104, "plate_gloves": 155, "plate_arms": 188, "plate_legs": 218, "plate_chest": 243, "plate_helm": 21,
				"bascinet": 18, "close_helm": 18, "helmet": 31, "norse_helm": 18,
			}.wares("armour.", 20),
			prices{"buckler": 50, "bronze_shield": 66, "metal_shield": 121, "metal_kite_shield": 123, "heater_shield": 231}.wares("shield.", 20),
		),
		keeper("mage", "clothing.robe",
			prices{
				"black_pearl": 5, "blood_moss": 5, "garlic": 3, "ginseng": 3, "mandrake_root": 3, "nightshade": 3, "sulfurous_ash": 3, "spiders_silk": 3,
			}.wares("reagent.", 100),
			prices{"book.spellbook": 18, "magic.rune": 15, "clothing.wizard_hat": 11}.wares("", 10),
			prices{"heal": 15, "cure": 15, "refresh": 15, "agility": 15, "strength": 15, "explosion": 21}.wares("potion.", 10),
			prices{
				"clumsy": 12, "heal": 12, "magic_arrow": 12, "weaken": 12, "feeblemind": 12, "agility": 22, "cure": 22, "harm": 22, "strength": 22, "cunning": 22,
				"bless": 32, "fireball": 32, "poison": 32, "teleport": 32, "wall_of_stone": 32, "curse": 42, "fire_field": 42, "greater_heal": 42, "lightning": 42, "recall": 42,
			}.wares("scroll.", 20),
		),
		healer,
		keeper("tailor", "clothing.fancy_shirt",
			prices{
				"shirt": 12, "fancy_shirt": 21, "long_pants": 10, "short_pants": 7, "skirt": 12, "kilt": 11, "doublet": 13, "tunic": 18, "cloak": 8, "robe": 18,
				"plain_dress": 13, "fancy_dress": 26, "body_sash": 6, "bandana": 6, "floppy_hat": 7, "shoes": 8, "boots": 10, "sandals": 5, "thigh_boots": 15,
			}.wares("clothing.", 20),
			prices{
				"leather_cap": 10, "leather_gorget": 74, "leather_gloves": 60, "leather_arms": 80, "leather_legs": 80, "leather_chest": 101,
			}.wares("armour.", 20),
			prices{"supply.cloth": 2, "supply.hide": 12, "tool.scissors": 11, "tool.sewing_kit": 3, "tool.dyes": 8, "tool.dye_tub": 8}.wares("", 20),
		),
		keeper("carpenter", "clothing.half_apron",
			prices{"supply.board": 3, "tool.saw": 15, "shield.wooden_shield": 30, "container.crate": 14, "container.wooden_chest": 30}.wares("", 20),
			prices{"club": 16, "quarter_staff": 19, "gnarled_staff": 16, "shepherds_crook": 20, "bow": 40, "crossbow": 55, "heavy_crossbow": 55}.wares("weapon.", 20),
			[]Ware{{Kind: "supply.log", Pays: 1}, {Kind: "supply.feather", Pays: 1}},
		),
		keeper("stablemaster", "clothing.boots", []Ware{
			{Kind: "animal.horse", Price: 550, Stock: 10, Graphic: 0x2120},
			{Kind: "animal.llama", Price: 490, Stock: 10, Graphic: 0x20F6},
			{Kind: "animal.dog", Price: 170, Stock: 10, Graphic: 0x211C},
		}),
	}
}

// addArchitect adds one who sells the deeds that have a list price, if there are any.
func addArchitect(s *engine.Setup) {
	var shop Shop
	for k := range s.World().ItemKinds() {
		if price, ok := world.TraitIn[money.Price](k.Traits); ok && strings.HasPrefix(k.ID, "deed.") {
			shop.Wares = append(shop.Wares, Ware{Kind: k.ID, Price: int(price)})
		}
	}
	if len(shop.Wares) > 0 {
		s.Mobile(Vendor{ID: "townsfolk.architect", Title: "the architect", Shop: shop, Wears: []string{"clothing.fancy_shirt"}}.Kind())
	}
}
