// Package runebooks has books of runes.
package runebooks

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "runebooks"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
