// Package first is the first of three releases of one plugin, for tests of migration.
package first

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Fuel is counted in charges.
//
//uokit:saved lantern.fuel v1
type Fuel struct {
	world.ItemPart
	charges int    `save:"export"`
	maker   string `save:"export"`
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "lantern", Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "lantern", Graphic: 1, Parts: func() []world.Part { return []world.Part{&Fuel{charges: 20}} }})
		return nil
	}}
}
