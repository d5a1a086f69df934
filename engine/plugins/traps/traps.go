// Package traps has traps.
package traps

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "traps"

// Plugin returns the plugin.
func Plugin() engine.Plugin { return engine.Plugin{Name: Name} }
