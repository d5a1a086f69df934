// Package scouting has the skills of the wilds.
package scouting

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "scouting"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
