// Package thievery has the skills of thieves.
package thievery

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "thievery"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
