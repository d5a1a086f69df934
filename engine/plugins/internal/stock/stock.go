// Package stock gives the records of stock kinds what only Go code can.
package stock

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// Part has each new item of a kind start with an empty part.
func Part[P world.Part](s *engine.Setup, kind string) {
	s.EditItem(kind, func(k *world.ItemKind) {
		k.Parts = func() []world.Part {
			var none P
			return []world.Part{none.PartType().New()}
		}
	})
}

// Hooks has the items of a kind answer some events.
func Hooks(s *engine.Setup, kind string, hooks ...world.Hook) {
	s.EditItem(kind, func(k *world.ItemKind) { k.Hooks = append(k.Hooks, hooks...) })
}
