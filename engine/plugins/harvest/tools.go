package harvest

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
)

// Holds reports whether the resource of a name is in what a player has pointed at. Its bank may be empty.
func Holds(w *world.World, resource string, at world.Target) bool {
	return slices.ContainsFunc(stateOf(w).resources(), func(r Resource) bool {
		_, there := r.bankAt(at)
		return there && r.Name == resource
	})
}
