package harvest

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
)

// Begin has a mobile use a [Tool] on what it has pointed at. It is for a plugin that gives
// a tool a further use, and so shows the cursor itself. The error is for [world.Mobile.Explain].
func Begin(by *world.Mobile, tool *world.Item, at world.Target) error {
	sort, _ := world.TraitOf[Tool](tool)
	return stateOf(by.World()).begin(job{by: by, tool: tool, target: at}, sort)
}

// Holds reports whether the resource of a name is in what a player has pointed at. Its bank may be empty.
func Holds(w *world.World, resource string, at world.Target) bool {
	return slices.ContainsFunc(stateOf(w).resources(), func(r Resource) bool {
		_, there := r.bankAt(at)
		return there && r.Name == resource
	})
}
