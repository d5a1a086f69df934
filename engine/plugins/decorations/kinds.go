package decorations

import (
	"fmt"
	"image"
	"time"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/naming"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// kind names a kind after the end of its ID.
func kind(id string, graphic uo.Graphic, weight float64, traits ...world.Trait) world.ItemKind {
	return world.ItemKind{ID: id, Name: naming.FromID(id), Graphic: graphic, Weight: weight, Traits: traits}
}

func lights() []world.ItemKind {
	const small, medium, large, north, west = 2, 1, 29, 5, 8
	loose := func(name string, unlit uo.Graphic, weight float64, glow uint8, l Light) world.ItemKind {
		k := kind("light."+name, unlit, weight, l)
		k.Glow = glow
		return k
	}
	held := func(k world.ItemKind) world.ItemKind { k.Layer = uo.LayerTwoHands; return k }
	fixed := func(k world.ItemKind, name string) world.ItemKind { k.Immovable, k.Name = true, name; return k }
	return []world.ItemKind{
		held(loose("candle", 0x0A28, 1, small, Light{Lit: 0x0A0F, Burns: 20 * time.Minute})),
		held(loose("torch", 0x0F6B, 1, large, Light{Lit: 0x0A12, Burns: 30 * time.Minute, LightSound: 0x054, DouseSound: 0x4BB})),
		held(loose("lantern", 0x0A25, 2, large, Light{Lit: 0x0A22, Burns: 20 * time.Minute})),
		loose("large_candle", 0x0A26, 2, small, Light{Lit: 0x0B1A, Burns: 25 * time.Minute}),
		loose("candelabra", 0x0A27, 3, medium, Light{Lit: 0x0B1D}),
		loose("standing_candelabra", 0x0A29, 20, medium, Light{Lit: 0x0B26}),
		fixed(loose("lamp_post", 0x0B21, 40, large, Light{Lit: 0x0B20}), "lamp post"),
		fixed(loose("hanging_lantern", 0x0A1D, 40, large, Light{Lit: 0x0A1A}), "lantern"),
		fixed(loose("sconce_west", 0x09FB, 3, west, Light{Lit: 0x09FD}), "sconce"),
		fixed(loose("sconce_north", 0x0A00, 3, north, Light{Lit: 0x0A02}), "sconce"),
		fixed(loose("wall_torch_west", 0x0A05, 3, west, Light{Lit: 0x0A07}), "torch"),
		fixed(loose("wall_torch_north", 0x0A0A, 3, north, Light{Lit: 0x0A0C}), "torch"),
	}
}

func dyeing() []world.ItemKind {
	dyes, black := kind("tool.dyes", 0x0FA9, 3), kind("tool.black_dye_tub", 0x0FAB, 10, DyeTub{Fixed: true})
	dyes.Hooks, black.Hue = []world.Hook{world.Handle(useDyes)}, 1
	return []world.ItemKind{dyes, black, kind("tool.dye_tub", 0x0FAB, 10, DyeTub{})}
}

func deed(name string, traits ...world.Trait) world.ItemKind {
	k := kind("deed."+name, 0x14F0, 1, traits...)
	k.Name += " deed"
	return k
}

// grid lays graphics out in rows of a width, from north-west to south-east.
func grid(name string, width int, graphics ...uo.Graphic) Form {
	f := Form{Name: name}
	for i, g := range graphics {
		f.Pieces = append(f.Pieces, Piece{Graphic: g, Offset: uo.Point{X: i % width, Y: i / width}})
	}
	return f
}

func addons() []world.ItemKind {
	hanging := func(name string, north, west uo.Graphic) world.ItemKind {
		return deed(name, goods.Blessed, Dyeable(true), Addon{Name: name, Forms: []Form{
			{Name: "On the north wall", Wall: image.Pt(0, -1), Pieces: []Piece{{Graphic: north}}},
			{Name: "On the west wall", Wall: image.Pt(-1, 0), Pieces: []Piece{{Graphic: west}}},
		}})
	}
	standing := func(name string, forms ...Form) world.ItemKind {
		return deed(name, Addon{Name: naming.FromID(name), Forms: forms})
	}
	return []world.ItemKind{
		{ID: plainPiece, Name: "furniture", Graphic: 0x0A63, Immovable: true},
		hanging("wreath", 0x232C, 0x232D),
		hanging("mistletoe", 0x2375, 0x2374),
		standing("small_bed", grid("Facing south", 1, 0x0A63, 0x0A5C), grid("Facing east", 2, 0x0A5D, 0x0A62)),
		standing("large_bed", grid("", 2, 0x0A83, 0x0A82, 0x0A7F, 0x0A7E)),
		standing("water_trough", grid("", 1, 0x0B41, 0x0B42)),
		standing("stone_oven", grid("", 1, 0x092C, 0x092B)),
		standing("pentagram", grid("", 3, 0x0FE7, 0x0FE8, 0x0FEB, 0x0FE6, 0x0FEA, 0x0FEE, 0x0FE9, 0x0FEC, 0x0FED)),
	}
}

func gifts() (kinds []world.ItemKind) {
	var plants Picker
	for i := range 5 {
		k := kind(fmt.Sprint("decoration.potted_plant_", i+1), 0x11C8+uo.Graphic(i), 10)
		k.Name = "potted plant"
		kinds, plants.Kinds = append(kinds, k), append(plants.Kinds, k.ID)
	}
	return append(kinds,
		deed("potted_plant", goods.Blessed, plants),
		kind("decoration.greeting_card", 0x0EBD, 1, goods.Blessed, Signable{Lines: 3, Length: 25, Grace: 10 * time.Minute}),
	)
}
