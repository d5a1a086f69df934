// Package produce makes materials of what is hunted and farmed.
//
// A blade carves corpses and fish, shears sheep and cuts kindling. It is all in records, with the
// keys "blade", "carves" and "fleece".
package produce

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "produce"

// Plugin returns the plugin. It needs those of packages combat, crafting and harvest.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Needs: []string{goods.Name, combat.Name, crafting.Name, harvest.Name}, Dispensable: true,
		Parts: savedParts(), Configure: configure,
	}
}

func configure(s *engine.Setup) error {
	classic.Ship(s, Name)
	catalog.ItemKey[blade](s, "blade", "Lets it carve, shear and cut kindling.")
	catalog.ItemKey[Carves](s, "carves", "What a blade makes of each one.")
	catalog.MobileKey[Carves](s, "carves", "What a blade takes from its corpse.")
	catalog.MobileKey[Fleece](s, "fleece", "What a blade shears from it.")
	const beforeHarvest = 99
	w := s.World()
	world.OnPriority(w, beforeHarvest, useBlade)
	world.On(w, leaveCarcass)
	return nil
}
