// Package produce makes materials of what is hunted and farmed.
//
// A blade carves corpses and fish, shears sheep and cuts kindling. Fibres are spun and woven,
// wheat is milled, and tinkers' parts are put together. It is all in records, with the keys
// "blade", "carves", "fleece", "process" and "assembles". Scissors are in package crafting.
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
	catalog.ItemKey[process](s, "process", "What it becomes at a station, as wool does at a spinning wheel.")
	catalog.ItemKey[assembles](s, "assembles", "The parts that it is put together with, and what each makes.")
	const afterVetoes = 100
	w := s.World()
	world.OnPriority(w, afterVetoes, useBlade)
	world.On(w, aimAxe)
	world.On(w, leaveCarcass)
	world.On(w, func(e *goods.Ways) { listWays(w, e) })
	return nil
}

// listWays says how items are made of other items.
func listWays(w *world.World, e *goods.Ways) {
	one := func(kind string) goods.Lot { return goods.Lot{Kind: kind, Amount: 1} }
	e.Add(one(kindlingKind), one(logKind))
	for id, c := range catalog.ItemsWith[Carves](w) {
		e.Add(c[0], one(id))
	}
	for id, p := range catalog.ItemsWith[process](w) {
		e.Add(p.lot(), goods.Lot{Kind: id, Amount: p.Takes})
	}
	for id, a := range catalog.ItemsWith[assembles](w) {
		for _, j := range a {
			e.Add(one(j.Into), one(id), one(j.With))
		}
	}
}
