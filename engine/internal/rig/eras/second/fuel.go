// Package second is the second of three releases of one plugin, for tests of migration.
package second

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Fuel is measured in time.
//
//uokit:saved lantern.fuel v2
type Fuel struct {
	world.ItemPart
	maker string        `save:"export"`
	oil   time.Duration `save:"export"`
}

func migrateFuelV1(old *fuelV1, next *fuelV2) {
	next.oil = time.Duration(old.charges) * 10 * time.Minute
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "lantern", Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "lantern", Graphic: 1, Parts: func() []world.Part { return []world.Part{&Fuel{oil: time.Hour}} }})
		return nil
	}}
}
