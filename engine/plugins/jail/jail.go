// Package jail lets staff put a player in jail for a term, and keeps each account's record.
// docs/stock/jail.md has the commands and the rules.
//
// A term is the account's, so it holds each of its characters as that logs in. It follows the
// calendar, and ends by itself. Its section of the settings is [jail].
package jail

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "jail"

type settings struct {
	Map         string        `help:"The map of the jail. Empty means Felucca, or else Trammel."`
	Area        area          `help:"The jail's west, north, east and south edges. The last two are outside it."`
	Cells       []cell        `help:"Where prisoners are put, each as x, y and z with spaces between."`
	FirstTerm   time.Duration `help:"The term of a first offence, if staff give none. Each further one doubles it." min:"1m"`
	LongestTerm time.Duration `help:"The term at which that doubling stops." min:"1m" max:"87600h"`
}

type state struct {
	settings
	setup  *engine.Setup
	world  *world.World
	region *world.Region // nil if the shard has no place for the jail
}

func stateOf(w *world.World) *state {
	st, _ := world.Service[*state](w)
	return st
}

// Listed reports whether a world has the plugin.
func Listed(w *world.World) bool { return stateOf(w) != nil }

// Plugin returns the plugin, which includes those of packages act and followers.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Dispensable: true, Parts: savedParts(), After: []string{regions.Name},
		Needs: []string{act.Name, followers.Name}, Includes: []engine.Plugin{act.Plugin(), followers.Plugin()},
		Configure: configure,
		Start:     func(w *world.World) error { return stateOf(w).build() },
	}
}

func configure(s *engine.Setup) error {
	st := &state{setup: s, world: s.World(), settings: settings{
		Area: classicArea(), Cells: classicCells(), FirstTerm: 15 * time.Minute, LongestTerm: 24 * time.Hour,
	}}
	world.Provide(st.world, st)
	const last = 100 // after followers have come back, and others have moved the character
	world.OnPriority(st.world, last, func(e *world.Connected) { st.settle(e.Mobile) })
	world.On(st.world, keepGoodsIn)
	world.On(st.world, keepOthersOff)
	world.On(st.world, offerRecord)
	addCommands(s)
	return engine.LoadSettings(s, &st.settings)
}
