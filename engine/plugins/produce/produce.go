// Package produce makes materials of what is hunted and farmed.
package produce

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "produce"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
