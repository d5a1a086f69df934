package houses

import (
	"image"
	"strings"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	buildingKind = "house.building"
	signKind     = "house.sign"
	crateKind    = "house.moving_crate"
)

func fittings() []world.ItemKind {
	return []world.ItemKind{
		{ID: buildingKind, Name: "house", Graphic: 0x64, Multi: true, Parts: func() []world.Part { return []world.Part{new(house)} }},
		{ID: signKind, Name: "house sign", Graphic: 0x0BD2, Immovable: true, Parts: func() []world.Part { return []world.Part{new(sign)} }},
		{
			ID: crateKind, Name: "moving crate", Graphic: 0x0E3D, Immovable: true,
			Container: &world.Container{Gump: 0x44, Bounds: image.Rect(20, 10, 126, 66), MaxWeight: -1},
			Hooks:     []world.Hook{world.Handle(openCrate)},
		},
	}
}

func deeds() (kinds []world.ItemKind) {
	add := func(name string, multi uo.Graphic, h House) {
		h.Name, h.Multi = name, multi
		kinds = append(kinds, world.ItemKind{
			ID: "deed." + strings.NewReplacer(" ", "_", "-", "_").Replace(name), Name: "deed to a " + name,
			Graphic: 0x14F0, Weight: 1, Traits: []world.Trait{h, goods.Blessed, money.Price(h.Price)},
		})
	}
	type areas = []image.Rectangle
	r := image.Rect
	at := func(x, y, z int) uo.Point { return uo.Point{X: x, Y: y, Z: z} }
	const wood, metal = "door.dark_wood", "door.metal"
	door := func(kind string, x, y, z int) Door { return Door{Kind: kind, At: at(x, y, z)} }
	east := func(d Door) Door { d.Facing = fixtures.SouthCW; return d }
	locked := func(d Door) Door { d.Locked = true; return d }
	double := func(d Door) Door { d.Double = true; return d }

	for i, name := range []string{
		"small stone and plaster house", "small stone house", "small brick house", "small wood house", "small wood and plaster house", "thatched cottage",
	} {
		add(name, 0x64+2*uo.Graphic(i), House{
			Price: 43_800, Lockdowns: 425, Secures: 3, Cursor: image.Pt(0, 4), Sign: at(2, 4, 5),
			Footprint: areas{r(-3, -3, 4, 4), r(-1, 4, 2, 5)}, Doors: []Door{locked(door(wood, 0, 3, 7))},
		})
	}
	add("stone workshop", 0xA0, House{
		Price: 63_000, Lockdowns: 425, Secures: 3, Cursor: image.Pt(-1, 4), Sign: at(3, 4, 7),
		Footprint: areas{r(-3, -3, 4, 4), r(-2, 4, 1, 5)}, Doors: []Door{{Kind: metal, At: at(-2, 0, 27), Facing: fixtures.EastCCW, Locked: true}},
	})
	add("marble workshop", 0xA2, House{
		Price: 63_000, Lockdowns: 425, Secures: 3, Cursor: image.Pt(-1, 4), Sign: at(3, 4, 5),
		Footprint: areas{r(-3, -3, 4, 4), r(-1, 4, 3, 5)}, Doors: []Door{{Kind: metal, At: at(-2, 0, 24), Facing: fixtures.EastCCW, Locked: true}},
	})
	add("small tower", 0x98, House{
		Price: 88_500, Lockdowns: 580, Secures: 4, Cursor: image.Pt(3, 4), Sign: at(1, 4, 5),
		Footprint: areas{r(-3, -3, 5, 4), r(2, 4, 5, 5)}, Doors: []Door{locked(door(metal, 3, 3, 6))},
	})
	add("sandstone patio house", 0x9C, House{
		Price: 90_900, Lockdowns: 850, Secures: 6, Cursor: image.Pt(-1, 4), Sign: at(4, 6, 24),
		Footprint: areas{r(-5, -4, 7, 4), r(-2, 4, 1, 5)}, Doors: []Door{locked(door(wood, -1, 3, 6))},
	})
	add("log cabin", 0x9A, House{
		Price: 97_800, Lockdowns: 1100, Secures: 8, Cursor: image.Pt(1, 6), Sign: at(5, 8, 20),
		Footprint: areas{r(-3, -6, 5, 7)}, Doors: []Door{locked(door(wood, 1, 4, 8)), locked(door(wood, 1, 0, 29))},
	})
	add("villa", 0x9E, House{
		Price: 136_500, Lockdowns: 1100, Secures: 8, Cursor: image.Pt(3, 6), Sign: at(3, 8, 24),
		Footprint: areas{r(-5, -5, 6, 6), r(2, 6, 6, 7)},
		Doors:     []Door{locked(double(door(wood, 3, 1, 5))), locked(east(door(wood, 1, 0, 25))), door(wood, -3, -1, 25)},
	})
	add("large brick house", 0x74, House{
		Price: 144_500, Lockdowns: 1100, Secures: 8, Cursor: image.Pt(-1, 7), Sign: at(4, 8, 16),
		Footprint: areas{r(-7, -7, 7, 7), r(-2, 7, 2, 8)},
		Doors:     []Door{locked(double(door(wood, -1, 6, 7))), door(wood, -3, -1, 7), door(wood, 3, -1, 7)},
	})
	add("large patio house", 0x8C, House{
		Price: 152_800, Lockdowns: 1100, Secures: 8, Cursor: image.Pt(-4, 7), Sign: at(1, 8, 16),
		Footprint: areas{r(-7, -7, 8, 7), r(-5, 7, -1, 8)},
		Doors:     []Door{locked(double(door(wood, -4, 6, 7))), east(door(wood, 1, 4, 7)), locked(east(door(wood, 1, -4, 7))), locked(door(wood, 4, -1, 7))},
	})
	add("large marble house", 0x96, House{
		Price: 192_000, Lockdowns: 1370, Secures: 10, Cursor: image.Pt(-4, 7), Sign: at(1, 8, 11),
		Footprint: areas{r(-7, -7, 8, 7), r(-6, 7, 0, 8)}, Doors: []Door{locked(double(door(metal, -4, 3, 4)))},
	})
	for i, name := range []string{"two-story wood and plaster house", "two-story stone and plaster house"} {
		add(name, 0x76+2*uo.Graphic(i), House{
			Price: 192_400, Lockdowns: 1370, Secures: 10, Cursor: image.Pt(-3, 7), Sign: at(2, 8, 16),
			Footprint: areas{r(-7, 0, 7, 7), r(-7, -7, 2, 0), r(-4, 7, 0, 8)},
			Doors:     []Door{locked(double(door(wood, -3, 6, 7))), door(wood, -3, 0, 7), door(wood, -2-i, 0, 27)},
		})
	}
	add("tower", 0x7A, House{
		Price: 433_200, Lockdowns: 2119, Secures: 15, Cursor: image.Pt(0, 7), Sign: at(5, 8, 16),
		Footprint: areas{r(-7, -7, 9, 0), r(-11, 0, 13, 7), r(-1, 7, 3, 9)},
		Doors:     []Door{locked(double(door(metal, 0, 6, 6))), door(metal, 3, -2, 6), east(door(metal, 1, 4, 26)), east(door(metal, 1, 4, 46))},
	})
	add("keep", 0x7C, House{
		Price: 665_200, Lockdowns: 2625, Secures: 18, Cursor: image.Pt(0, 11), Sign: at(5, 12, 16),
		Footprint: areas{r(-9, -9, 11, 11), r(-11, -11, -4, -3), r(6, -11, 13, -3), r(-11, 5, -4, 13), r(6, 5, 13, 13), r(-1, 11, 3, 12)},
		Doors:     []Door{locked(double(door(metal, 0, 10, 6)))},
	})
	add("castle", 0x7E, House{
		Price: 1_022_800, Lockdowns: 4076, Secures: 28, Cursor: image.Pt(0, 16), Sign: at(5, 17, 16),
		Footprint: areas{r(-15, -15, 16, 16), r(-1, 16, 3, 17)},
		Doors: []Door{
			locked(double(door(metal, 0, 15, 6))), {Kind: metal, At: at(0, 11, 6), Facing: fixtures.WestCCW, Double: true},
			double(door(metal, 0, 5, 6)), double(door(metal, -1, -11, 6)),
		},
	})
	return kinds
}
