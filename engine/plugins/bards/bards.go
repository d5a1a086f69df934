// Package bards has the skills of music.
package bards

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "bards"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
