package houses

import "github.com/uokit/uokit/engine/world"

// Listed reports whether a shard has the plugin, without which [At] panics.
func Listed(w *world.World) bool {
	_, ok := world.Service[*state](w)
	return ok
}
