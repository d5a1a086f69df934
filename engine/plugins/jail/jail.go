// Package jail has the jail.
package jail

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "jail"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
