// Package goods registers the everyday items that other plugins give out, sell and
// use: containers, clothes, reagents, tools and supplies. It also has what they
// all need to hand items over, to take them, and to dress people.
//
// An ID is a sort and a name, such as "clothing.fancy_shirt" or "reagent.garlic".
package goods

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/naming"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "goods"

// The IDs of the kinds that plugins name most.
const (
	GoldKind     = "coin.gold"
	BackpackKind = "container.backpack"
	BagKind      = "container.bag"
)

// Plugin returns the plugin, which includes that of package act.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{act.Name}, Includes: []engine.Plugin{act.Plugin()}, Parts: savedParts(), Start: checkWears, Configure: func(s *engine.Setup) error {
		for _, kinds := range [][]world.ItemKind{containers(), clothes(), supplies(), books()} {
			s.Item(kinds...)
		}
		world.On(s.World(), dress)
		world.On(s.World(), showLoot)
		return nil
	}}
}

// kind names a kind after the end of its ID.
func kind(id string, graphic uo.Graphic, weight float64) world.ItemKind {
	return world.ItemKind{ID: id, Name: naming.FromID(id), Graphic: graphic, Weight: weight}
}
