// Package help has the help menu and the queue of pages.
package help

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "help"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
