package potions

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
)

// PoisonIn returns the strength of a potion of poison, and zero for any other item or for nil.
func PoisonIn(it *world.Item) combat.Poison {
	e, _ := world.TraitOf[effect](it)
	return e.Poison
}
