// Package act decides whether a mobile may do something now, and does it.
//
// Describe what is done as an [Action], and have every way of starting it call [Begin]: a
// click, a macro, speech, a menu, a gump or a creature's brain. The rules that all actions share
// are then kept for you: life, freezing, reach and sight, whose things are used, and being busy.
// [Attempt] comes before each action, so a jail is one hook on a region. [Acted] follows it.
//
// A double click on an item and a lift are attempts too, named [Use] and [Take]. So no
// plugin's item can be used by a ghost, whether or not it calls this package.
package act

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
)

// Name is the plugin's name, for another's Needs.
const Name = "act"

// Plugin returns the plugin, which includes that of package law. Those that need it include it.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{law.Name}, Includes: []engine.Plugin{law.Plugin()}, Configure: func(s *engine.Setup) error {
		const first = -100
		w := s.World()
		world.OnPriority(w, first, guardUse)
		world.OnPriority(w, first, guardLift)
		world.On(w, noteTaking)
		world.On(w, func(e *world.Death) { cancelAll(e.Mobile) })
		world.On(w, func(e *world.LoggedOut) { cancelAll(e.Mobile) })
		return nil
	}}
}

// An Action is one thing that a mobile does. Only its Name is required. With no other
// field set, it takes a mobile that is in the world, alive and not frozen, and it reveals.
type Action struct {
	// Name is the plugin's name, a dot and a verb, such as "healing.bandage". It is also the
	// reason for what the action places and deletes: see [world.Cause].
	Name string

	// Target must be within Range, as for [world.Mobile.Near]. At is a place on the ground that must be.
	Target world.Object
	At     world.Place
	// Range is in tiles. The default is the mobile's reach. With [world.AnyRange] the target need only exist.
	Range int
	// Alters says that a Target item is changed or used up, so it must be the mobile's to take,
	// and the rules of looting apply. Packed says that it must be in the mobile's backpack.
	Alters, Packed bool

	Tool *world.Item // must be in the mobile's hands or backpack
	With *world.Item // must be within reach
	// Spends is a pile of which one is used up, after Start. It must be the mobile's to take, and the rules of looting apply.
	Spends *world.Item

	WhileDead, WhileFrozen bool // it can be done then too
	Stealthy               bool // it does not reveal

	// Takes is the time from Start to Then. At its end all the checks are made again.
	Takes time.Duration
	// Cooldown is the time after Then until the mobile can do it again.
	Cooldown time.Duration
	// Busy is a name shared by actions that wait for each other. The default is Name.
	Busy     string
	Wait     string // is told to a mobile that is busy; there is a default
	Restarts bool   // a new one cancels the one in progress before its own Start, and does not wait for it

	// Check, Start and Then may be nil. Check refuses what the action's own rules do, and must
	// not change the world. Start is its first step: if that fails, nothing is spent. Then is its last.
	Check, Start, Then func() error
	// Failed gets the error of an action that took time, or [world.ErrCancelled]. By default the mobile is told.
	Failed func(error)
}

// Attempt comes before an action, and again at the end of one that takes time. It goes to
// the mobile. It also comes when a cursor, a gump or a menu only asks, so a hook must not change the world.
type Attempt struct {
	world.Veto
	By *world.Mobile
	Action
}

// AttemptHook is a part that answers [Attempt].
type AttemptHook interface{ OnAttempt(*Attempt) }

// Acted follows an action. It goes to the mobile. For one that takes time it comes
// twice: with Started, and then with Finished. For any other, both are set.
type Acted struct {
	By *world.Mobile
	Action
	Started, Finished bool
}

// ActedHook is a part that answers [Acted].
type ActedHook interface{ OnActed(*Acted) }

// Can checks that a mobile could do an action now, if it were not busy. The error is for [world.Mobile.Explain].
func Can(by *world.Mobile, a Action) error {
	if err := a.check(by); err != nil {
		return err
	}
	if err := world.EmitTo(by, Attempt{By: by, Action: a}, AttemptHook.OnAttempt).Err(); err != nil || a.Check == nil {
		return err
	}
	if err := a.Check(); err != nil {
		return err
	}
	return a.check(by) // Check may have asked hooks, which may have changed anything
}

// Begin has a mobile do an action. It fails as [Can] does, if the mobile is busy, or with the
// error of Start. If the action takes no time, it also fails with that of Then.
func Begin(by *world.Mobile, a Action) (err error) {
	if err := a.checkBusy(by); err != nil {
		return err
	}
	if err := Can(by, a); err != nil {
		return err
	}
	if a.Restarts && Doing(by, a.busy()) {
		Cancel(by, a.busy())
		if err := Can(by, a); err != nil { // the old action's Failed may have changed anything
			return err
		}
	}
	by.World().Because(by, world.Reason(a.Name), func() { err = a.start(by) })
	return err
}

func (a Action) start(by *world.Mobile) error {
	target, _ := a.Target.(*world.Item)
	spendsLoot, altersLoot := isLoot(by, a.Spends), a.Alters && isLoot(by, target)
	if err := call(a.Start); err != nil {
		return err
	}
	if err := a.spend(); err != nil {
		return err
	}
	var err error
	if a.Takes > 0 {
		a.await(by)
	} else {
		err = a.finish(by)
	}
	if spendsLoot || altersLoot && err == nil { // what is spent is gone even if the action fails
		law.Accuse(by)
	}
	if err == nil {
		world.EmitTo(by, Acted{By: by, Action: a, Started: true, Finished: a.Takes <= 0}, ActedHook.OnActed)
	}
	return err
}

// spend uses up one of the pile, which later checks then no longer ask for.
func (a *Action) spend() error {
	pile := a.Spends
	if pile == nil {
		return nil
	}
	a.Spends = nil
	if a.Tool == pile {
		a.Tool = nil
	}
	if a.With == pile {
		a.With = nil
	}
	if a.Takes > 0 && a.Target == pile && pile.Amount() == 1 {
		a.Target = nil
	}
	return pile.SetAmount(pile.Amount() - 1)
}

func (a Action) finish(by *world.Mobile) error {
	err := call(a.Then)
	if err == nil && a.Cooldown > 0 {
		Rest(by, a.busy(), a.Cooldown)
	}
	return err
}

func call(step func() error) error {
	if step == nil {
		return nil
	}
	return step()
}
