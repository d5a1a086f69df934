// Package goods registers the everyday items that other plugins give out: gold,
// containers and plain clothes. It also shows a player's gold on the status.
package goods

import (
	"image"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "goods"

// The IDs of the kinds.
const (
	Gold     = "coin.gold"
	Backpack = "container.backpack"
	Bag      = "container.bag"
	Shirt    = "clothing.shirt"
	Pants    = "clothing.long_pants"
	Skirt    = "clothing.skirt"
	Shoes    = "clothing.shoes"
	Robe     = "clothing.robe"
)

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: Gold, Name: "gold", Graphic: 0x0EED, Weight: 0.02, Stackable: true},
			world.ItemKind{ID: Backpack, Name: "backpack", Graphic: 0x0E75, Weight: 3, Layer: uo.LayerBackpack, Container: &world.Container{}},
			world.ItemKind{ID: Bag, Name: "bag", Graphic: 0x0E76, Weight: 2, Container: &world.Container{Gump: 0x3D, Bounds: image.Rect(29, 34, 108, 104)}},
			world.ItemKind{ID: Shirt, Name: "shirt", Graphic: 0x1517, Weight: 1, Layer: uo.LayerShirt},
			world.ItemKind{ID: Pants, Name: "long pants", Graphic: 0x1539, Weight: 2, Layer: uo.LayerPants},
			world.ItemKind{ID: Skirt, Name: "skirt", Graphic: 0x1516, Weight: 4, Layer: uo.LayerSkirt},
			world.ItemKind{ID: Shoes, Name: "shoes", Graphic: 0x170F, Weight: 2, Layer: uo.LayerShoes},
			world.ItemKind{ID: Robe, Name: "robe", Graphic: 0x1F03, Weight: 3, Layer: uo.LayerRobe},
		)
		world.On(s.World(), countGold)
		return nil
	}}
}

func countGold(e *world.Status) {
	pack := e.Of.Backpack()
	if pack == nil {
		return
	}
	for it := range pack.AllContents() {
		if it.Is(Gold) {
			e.Gold += it.Amount()
		}
	}
}
