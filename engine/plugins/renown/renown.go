// Package renown has the fame and the karma of characters, and the titles that they and their skills earn.
//
// Any plugin can call [AwardFame] and [AwardKarma]. They do nothing on a shard that does not list this one.
package renown

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "renown"

type state struct{}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		world.Provide(s.World(), &state{})
		classic.Ship(s, Name)
		return nil
	}}
}
