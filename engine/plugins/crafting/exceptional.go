package crafting

import "github.com/uokit/uokit/engine/world"

// IsExceptional reports whether an item was made so.
func IsExceptional(it *world.Item) bool {
	h := world.PartOf[*hallmark](it)
	return h != nil && h.exceptional
}
