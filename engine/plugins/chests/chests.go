// Package chests has containers that refill.
package chests

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "chests"

// Plugin returns the plugin.
func Plugin() engine.Plugin { return engine.Plugin{Name: Name} }
