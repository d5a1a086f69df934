// Package chat has the client's chat.
package chat

import "github.com/uokit/uokit/engine"

// Name is the plugin's name, for another's Needs.
const Name = "chat"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Dispensable: true}
}
