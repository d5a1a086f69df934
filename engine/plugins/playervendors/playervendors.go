// Package playervendors has the vendors that players hire.
package playervendors

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "playervendors"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
