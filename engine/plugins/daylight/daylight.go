// Package daylight has day and night.
package daylight

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "daylight"

// Plugin returns the plugin.
func Plugin() engine.Plugin { return engine.Plugin{Name: Name} }
