// Package help answers the client's Help button with a menu. There a player pages the staff, reads
// their answers, or is moved to a town when stuck. Pages wait in a saved queue, and a report of
// harassment carries what was lately said. docs/stock/help.md has the commands and the limits.
//
// Each page also goes through [social.PageStaff], so [social.Page] tells of it. Its section of the settings is [help].
package help

import (
	"sync/atomic"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/social"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "help"

// last is the priority of a hook that must follow every veto and every change.
const last = 100

type settings struct {
	MostPages    int           `help:"How many pages the queue holds." min:"1" max:"2000"`
	StuckWait    time.Duration `help:"How long a player who is stuck waits to be moved." min:"1s"`
	StuckUses    int           `help:"How often a character can be moved in 24 hours. 0 turns it off." min:"0" max:"100"`
	StuckBarred  []string      `help:"The names of regions from which no one is moved."`
	SpeechTime   time.Duration `help:"How long the log of speech keeps a line, in memory. 0s turns it off." min:"0s"`
	SpeechLines  int           `help:"How many lines that log keeps for the whole shard." min:"100" max:"200000"`
	SpeechAccess world.Access  `help:"The least rank that may read logs of speech."`
}

type state struct {
	settings
	setup  *engine.Setup
	world  *world.World
	speech speechLog
	length atomic.Int64 // of the queue
}

func stateOf(w *world.World) *state {
	st, _ := world.Service[*state](w)
	return st
}

// Listed reports whether a world has the plugin.
func Listed(w *world.World) bool { return stateOf(w) != nil }

// Plugin returns the plugin, which includes those of packages act and social.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Dispensable: true, Parts: savedParts(),
		Needs: []string{act.Name, social.Name}, Includes: []engine.Plugin{act.Plugin(), social.Plugin()},
		Configure: configure,
		Start: func(w *world.World) error {
			stateOf(w).count()
			return nil
		},
	}
}

func configure(s *engine.Setup) error {
	st := &state{setup: s, world: s.World(), settings: settings{
		MostPages: 500, StuckWait: 2 * time.Minute, StuckUses: 2, StuckBarred: []string{"Jail"},
		SpeechTime: 20 * time.Minute, SpeechLines: 50_000, SpeechAccess: world.AccessGameMaster,
	}}
	if err := engine.LoadSettings(s, &st.settings); err != nil {
		return err
	}
	st.SpeechAccess = max(st.SpeechAccess, world.AccessCounselor)
	world.Provide(st.world, st)
	world.OnPriority(st.world, last, st.showMenu)
	world.On(st.world, st.greet)
	st.speech.listen(st.world, st.SpeechTime, st.SpeechLines)
	st.addCommands(s)
	return nil
}
