// Package listed finds the state of a plugin that a call cannot do without.
package listed

import (
	"fmt"

	"github.com/uokit/uokit/engine/world"
)

// State returns the service that a plugin has provided. Without it, it panics with the remedy.
func State[T any](w *world.World, plugin string) T {
	state, ok := world.Service[T](w)
	if !ok {
		panic(fmt.Sprintf("%s: the plugin is not listed; add %[1]q to the Needs of the one that calls it", plugin))
	}
	return state
}
