// Package renown has the fame and the karma of characters, and the titles that they and their skills earn.
//
// Any plugin can call [AwardFame] and [AwardKarma]. They do nothing on a shard that does not list this one.
// The titles are records of the sections [reputation] and [mastery].
package renown

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "renown"

type settings struct {
	DeathLoss int `help:"The percent of its fame that a character loses when it is resurrected." min:"0" max:"100"`
}

type state struct{ settings }

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		const last = 100 // after the titles that take the place of a skill's
		st := &state{settings{DeathLoss: 10}}
		world.Provide(s.World(), st)
		classic.Ship(s, Name)
		catalog.Section[reputation](s, "reputation", "The titles of one degree of fame.")
		catalog.Section[mastery](s, "mastery", "The titles that skills earn.")
		world.On(s.World(), st.humble)
		world.OnPriority(s.World(), last, entitle)
		return engine.LoadSettings(s, &st.settings)
	}}
}
