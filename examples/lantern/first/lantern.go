// Package first is the first release of the lantern, which counted charges. The
// tests of package lantern use it to make a save that needs the migration.
package first

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

//uokit:saved lantern.fuel v1
type fuel struct {
	world.ItemPart
	charges int
}

// Plugin returns the plugin as it was then.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "lantern", Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "lantern.brass", Name: "lantern", Graphic: 0x0A25, Parts: func() []world.Part {
			return []world.Part{&fuel{charges: 3}}
		}})
		return nil
	}}
}
