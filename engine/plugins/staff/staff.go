// Package staff has the commands and gumps with which staff build and run a shard:
// [add, [props, [go, [admin and the rest. docs/staff.md lists them.
//
// No one may change, move, kill, kick, ban or delete what belongs to another account of
// their own rank or above, or raise an account to their own rank. Every button of a
// gump gives a command, so it is checked and logged as a typed one is.
//
// A plugin's content needs no code for these tools. Its kinds appear in [add under
// the first part of their IDs, and its fields that are tagged with an access in [props.
package staff

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "staff"

// The ranks that the tools ask for.
const (
	counselor  = world.AccessCounselor
	gameMaster = world.AccessGameMaster
	admin      = world.AccessAdministrator
)

// tools are the plugin's state in one world.
type tools struct {
	shard   *engine.Shard
	actions []*action
	jobs    []*job
}

// orders are what staff have decided that outlasts a restart. The world has them once there are any.
//
//uokit:saved staff.orders v1
type orders struct {
	world.WorldPart
	lockdown world.Access // the least rank that may log in
	backups  *schedule    // in place of the settings
	replaced schedule     // what the settings said then
}

type schedule struct{ every, warning time.Duration }

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Parts: savedParts(),
		Configure: func(s *engine.Setup) error {
			t := &tools{shard: s.Shard()}
			world.Provide(s.World(), t)
			t.addActions(s)
			t.addTravel(s)
			addCopies(s)
			enforceSquelches(s.World())
			t.addAccounts(s)
			t.addDefences(s)
			t.addUpkeep(s)
			return nil
		},
		Start: func(w *world.World) error {
			t, _ := world.Service[*tools](w)
			return t.resumeSchedule(w)
		},
	}
}
