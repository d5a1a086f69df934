package act

import "github.com/uokit/uokit/engine/world"

// The names of the actions that the world's own verbs are. A mobile that opens its own
// containers, or lifts its own things, attempts neither.
const (
	Use  = "act.use"  // a double click on an item; it has no Acted
	Take = "act.take" // a lift; it has an Acted only for what was in a container
)

// Haunt comes when a ghost double-clicks an item, which is denied unless a hook allows it. It goes to the item.
type Haunt struct {
	By      *world.Mobile
	Item    *world.Item
	Allowed bool // at first true for a game master
}

// HauntHook is a part that answers [Haunt].
type HauntHook interface{ OnHaunt(*Haunt) }

func guardUse(e *world.Use) {
	it, ok := e.Target.(*world.Item)
	switch {
	case !ok:
	case e.By.Dead() && !world.EmitTo(it, Haunt{By: e.By, Item: it, Allowed: e.By.Access() >= world.AccessGameMaster}, HauntHook.OnHaunt).Allowed:
		e.Deny(dead)
	case it.Kind().Container == nil || it.Carrier() != e.By:
		e.Veto = attempt(e.By, Use, it)
	}
}

func guardLift(e *world.Lift) {
	if e.By.Dead() && e.By.Access() < world.AccessGameMaster {
		e.Deny(dead)
	} else if e.Item.Carrier() != e.By {
		e.Veto = attempt(e.By, Take, e.Item)
	}
}

func attempt(by *world.Mobile, name string, it *world.Item) world.Veto {
	return world.EmitTo(by, Attempt{By: by, Action: Action{Name: name, Target: it}}, AttemptHook.OnAttempt).Veto
}

func noteTaking(e *world.Placed) {
	by, from := e.Item.Place().Holder(), e.From.Container()
	if by != nil && from != nil && from.Carrier() != by {
		world.EmitTo(by, Acted{By: by, Action: Action{Name: Take, Target: e.Item}, Started: true, Finished: true}, ActedHook.OnActed)
	}
}
