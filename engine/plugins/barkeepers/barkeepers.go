// Package barkeepers has the barkeepers that players hire for their houses.
package barkeepers

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "barkeepers"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
