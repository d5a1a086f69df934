// Package third is the last of three releases of one plugin, for tests of migration.
// It renames the kind, the part and a field, and declares a second part.
package third

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Fuel is measured in drams.
//
//uokit:saved lamp.fuel v3 was=lantern.fuel
type Fuel struct {
	world.ItemPart
	drams int    `save:"export"`
	smith string `save:"was=maker,export"`
	wicks int    `save:"default=1,export"`
}

func migrateFuelV1(old *fuelV1, next *fuelV2) {
	next.oil = time.Duration(old.charges) * 10 * time.Minute
}

func migrateFuelV2(old *fuelV2, next *fuelV3) {
	if old.oil < 0 {
		panic("negative oil")
	}
	next.drams = int(old.oil / time.Minute)
}

// Shade is new in this release.
//
//uokit:saved lamp.shade v1
type Shade struct {
	world.ItemPart
	colour string `save:"export"`
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "lantern", Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "lamp", Aliases: []string{"lantern"}, Graphic: 1, Parts: func() []world.Part {
			return []world.Part{&Fuel{drams: 5, wicks: 2}, &Shade{colour: "green"}}
		}})
		return nil
	}}
}
