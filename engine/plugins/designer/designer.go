// Package designer has custom houses.
package designer

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "designer"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
