// Package lore has the skills that tell a player about things.
package lore

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "lore"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
