package act

import (
	"cmp"
	"errors"

	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
)

const dead = "You are dead, and cannot do that."

// check makes the checks that the fields of an action ask for.
func (a *Action) check(by *world.Mobile) error {
	switch {
	case !by.InWorld() || by.Deleted():
		return world.ErrGone
	case by.Dead() && !a.WhileDead:
		return world.Denied(dead)
	case by.Frozen() && !a.WhileFrozen:
		return world.Denied("You cannot do that while frozen.")
	}
	return cmp.Or(a.checkThings(by), a.checkPlace(by), a.checkTarget(by))
}

func (a *Action) checkThings(by *world.Mobile) error {
	if a.Tool != nil && a.Tool.Place().Wearer() != by {
		if err := packed(by, a.Tool); err != nil {
			return err
		}
	}
	if a.With != nil {
		if err := reach(by, a.With); err != nil {
			return err
		}
	}
	if a.Spends != nil {
		return mayTake(by, a.Spends)
	}
	return nil
}

func (a *Action) checkPlace(by *world.Mobile) error {
	if on := a.At.Map(); on != nil && a.Range >= 0 && (on != by.Map() || by.Position().Distance(a.At.Point()) > cmp.Or(a.Range, world.ReachRange)) {
		return world.ErrTooFar
	}
	return nil
}

func (a *Action) checkTarget(by *world.Mobile) error {
	it, isItem := a.Target.(*world.Item)
	m, isMobile := a.Target.(*world.Mobile)
	switch {
	case a.Target == nil:
		return nil
	case isItem && it == nil, isMobile && m == nil:
		return world.ErrOutOfSight // as for one that is hidden
	case a.Target.Deleted():
		return world.ErrLapsed
	case isItem && a.Packed:
		if err := packed(by, it); err != nil || !a.Alters {
			return err
		}
		return mayTake(by, it)
	case isItem && a.Alters:
		return mayTake(by, it)
	case a.Range < 0:
		return nil
	case isItem && a.Range == 0:
		return reach(by, it)
	}
	return by.Near(a.Target, cmp.Or(a.Range, world.ReachRange))
}

// reach is CanReach with errors that a player is told.
func reach(by *world.Mobile, it *world.Item) error {
	switch err := by.CanReach(it); {
	case errors.Is(err, world.ErrGone):
		return world.ErrLapsed
	case errors.Is(err, world.ErrUnseen):
		return world.ErrOutOfSight
	default:
		return err
	}
}

func packed(by *world.Mobile, it *world.Item) error {
	if !it.Within(by.Backpack()) {
		return world.Denied("The " + it.Name() + " must be in your backpack.")
	}
	return reach(by, it)
}

// Custody asks whether a mobile may use up or alter an item that cannot be moved, as an
// owner may what is locked down. It goes to the item. A hook sets Allowed, and must not change the world.
type Custody struct {
	By      *world.Mobile
	Item    *world.Item
	Allowed bool // at first true for a game master
}

// CustodyHook is a part that answers [Custody].
type CustodyHook interface{ OnCustody(*Custody) }

// mayTake checks that a mobile could lift an item, or has custody of it.
func mayTake(by *world.Mobile, it *world.Item) error {
	if err := reach(by, it); err != nil {
		return err
	}
	if !it.Movable() {
		if !world.EmitTo(it, Custody{By: by, Item: it, Allowed: by.Access() >= world.AccessGameMaster}, CustodyHook.OnCustody).Allowed {
			return world.Denied("That is not yours to use.")
		}
		return nil
	}
	if it.Carrier() == by {
		return nil
	}
	return world.EmitTo(it, world.Lift{By: by, Item: it, Amount: 1}, world.LiftHook.OnLift).Err()
}

// isLoot reports whether it is a crime for a mobile to use up or alter an item, which may be nil.
func isLoot(by *world.Mobile, it *world.Item) bool {
	return it != nil && law.Taking(by, it.Place().Container()) == law.Criminal
}
