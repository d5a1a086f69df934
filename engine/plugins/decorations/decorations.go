// Package decorations has what players furnish with: lights that burn down, dye
// tubs, add-ons that unfold from a deed, deeds that offer a choice, and things to sign.
//
// Each is a trait, so a new one is a [world.ItemKind] with a [Light], a [DyeTub], an
// [Addon], a [Picker] or a [Signable]. Its section of the settings is [decorations].
//
// By itself the plugin lets anyone place an add-on anywhere, and take up any that
// they can reach. Package houses narrows that by answering [Arrange].
package decorations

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
const Name = "decorations"

type settings struct {
	BurnOut bool `help:"Candles, torches and lanterns use up their fuel while they are lit."`
}

// Plugin returns the plugin, which includes that of package act.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{act.Name}, Includes: []engine.Plugin{act.Plugin()}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		set := &settings{BurnOut: true}
		world.Provide(s.World(), set)
		classic.Ship(s, Name)
		catalog.ItemKey[Light](s, "light", "Lets it be lit and put out.")
		catalog.ItemKey[DyeTub](s, "dye_tub", "Makes it a dye tub.")
		catalog.ItemKey[Dyeable](s, "dyeable", "Whether a tub can dye it.")
		catalog.ItemKey[Addon](s, "addon", "Makes it a deed that unfolds into furniture.")
		catalog.ItemKey[hairDye](s, "hair_dye", "The colours that it can give to hair.")
		catalog.ItemKey[Picker](s, "picker", "Makes it a deed that is exchanged for one of some kinds.")
		catalog.ItemKey[Signable](s, "signable", "Lets a player write on it.")
		stock.Hooks(s, "tool.dyes", world.Handle(useDyes))
		stock.Hooks(s, StaticKind, world.Handle(nameStatic), world.Handle(labelStatic))
		return engine.LoadSettings(s, set)
	}}
}
