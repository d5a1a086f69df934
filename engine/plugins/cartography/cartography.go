// Package cartography has maps.
package cartography

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "cartography"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
