// Package goods registers the everyday items that other plugins give out, sell and
// use: containers, clothes, food, drink, reagents, tools and supplies. It also has what they
// all need to hand items over, to take them, and to dress people.
//
// An ID is a sort and a name, such as "clothing.fancy_shirt" or "reagent.garlic".
package goods

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/world"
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
	return engine.Plugin{Name: Name, Needs: []string{act.Name}, Includes: []engine.Plugin{act.Plugin()}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		catalog.ItemKey[LootType](s, "loot_type", "What becomes of it when its owner dies.")
		catalog.ItemKey[Uses](s, "uses", "How often a new tool can be used.")
		catalog.ItemKey[food](s, "food", "How much eating one fills, where 20 is a full stomach.")
		catalog.ItemKey[vessel](s, "vessel", "Makes it hold a drink.")
		catalog.Section[liquid](s, "liquid", "What vessels can hold.")
		catalog.ItemKey[printed](s, "printed", "Makes it a book with a text.")
		catalog.MobileKey[Person](s, "person", "Makes it a human with a name, looks and clothes of its own.")
		catalog.MobileKey[outfit](s, "wears", "The kinds of item that a new one puts on.")
		catalog.MobileKey[variety](s, "varies", "The bodies, hues and names from which a new one picks.")
		catalog.Section[names](s, "names", "Lists of names for townsfolk and creatures.")
		stock.Part[*writing](s, "book.blank")
		world.On(s.World(), dress)
		world.On(s.World(), vary)
		world.On(s.World(), showLoot)
		return nil
	}}
}
