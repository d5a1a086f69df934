// Package mounts lets people ride: on creatures that follow them, and on the
// ethereal steeds of statuettes. A double click on either mounts it, and one on
// oneself dismounts. The package has the classic steeds, and the trait [Steed] for more.
// It also lets gargoyles fly, which they do in place of riding.
//
// A creature that is ridden is stowed, and a statuette is out of its owner's
// reach. Either comes back however the ride ends, also if the item that the rider
// wears on [uo.LayerMount] is deleted. Dismount a follower before you park it.
package mounts

import (
	"cmp"
	"errors"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "mounts"

// Plugin returns the plugin, which includes that of package act. It needs [followers.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{followers.Name, act.Name}, Includes: []engine.Plugin{act.Plugin()}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		catalog.MobileKey[Steed](s, "steed", "Lets it be ridden.")
		catalog.ItemKey[Steed](s, "steed", "Makes it the statuette of an ethereal steed.")
		stock.Part[*saddle](s, saddleID)
		engine.HandlePacket(s, packet.ID{Code: 0xBF, Sub: toggleFlyingSub}, toggleFlying)
		const last = 100 // after those that might deny the click
		world.OnPriority(s.World(), last, use)
		world.On(s.World(), func(e *world.Death) { Dismount(e.Mobile) })
		world.On(s.World(), func(e *world.Placed) { statuetteLeft(e.From) })
		world.On(s.World(), func(e *world.Deleted) {
			switch gone := e.Entity.(type) {
			case *world.Item:
				statuetteLeft(gone.Place())
			case *world.Mobile:
				if statuette, ok := Of(gone).(*world.Item); ok {
					statuette.Delete() // with the rest of what its owner had
				}
			}
		})
		return nil
	}}
}

// Steed is the trait of a kind of creature that can be ridden. On a kind of item
// it makes a statuette, which gives an ethereal mount.
type Steed struct {
	Graphic uo.Graphic // that clients draw under the rider, such as 0x3E9F for a horse
	Steps   int        // that it can run without a rest, where mounts tire; default a horse's
}

// Check implements [world.Trait].
func (s Steed) Check() error {
	if s.Graphic == 0 || s.Steps < 0 {
		return errors.New("it needs a Graphic, and Steps that are not negative")
	}
	return nil
}

// Mount comes before a ride. It goes to the steed.
type Mount struct {
	world.Veto
	Rider *world.Mobile
	Steed world.Object // a creature or a statuette
}

// MountHook is a part that answers [Mount].
type MountHook interface{ OnMount(*Mount) }

// SteedChanged follows the start of a ride, and its end by any means. It goes to the rider.
type SteedChanged struct {
	Rider   *world.Mobile
	Was, Is world.Object // one of them is nil
}

// SteedChangedHook is a part that answers [SteedChanged].
type SteedChangedHook interface{ OnSteedChanged(*SteedChanged) }

// The reasons for which [Ride] fails, besides those of package world.
var (
	ErrNoSteed    = errors.New("that cannot be ridden")
	ErrMounted    = errors.New("you are mounted already")
	ErrCannotRide = errors.New("you cannot ride in that form")
)

// Of returns the creature or the statuette that a mobile rides, or nil.
func Of(rider *world.Mobile) world.Object {
	if s := saddleOf(rider.Worn(uo.LayerMount)); s != nil {
		return s.riding
	}
	return nil
}

// Ride mounts a creature within reach that follows the rider, or a statuette in the
// rider's backpack. A game master may also ride a wild creature. Ghosts, gargoyles
// and characters in another shape cannot ride.
//
// It is the action "mounts.ride". It fails as [act.Begin] does, with this package's errors,
// with a [*world.DeniedError] from [Mount], and with [world.ErrGone] or [world.ErrNotYours].
func Ride(rider *world.Mobile, steed world.Object) error {
	if err := canRide(rider, steed); err != nil {
		return err
	}
	return act.Begin(rider, act.Action{
		Name: "mounts.ride", Target: steed, Packed: true,
		Check: func() error {
			err := world.EmitTo(steed, Mount{Rider: rider, Steed: steed}, MountHook.OnMount).Err()
			return cmp.Or(err, canRide(rider, steed)) // a hook may have changed anything
		},
		Then: func() error {
			err := saddleUp(rider, steed)
			if err == nil {
				world.EmitTo(rider, SteedChanged{Rider: rider, Is: steed}, SteedChangedHook.OnSteedChanged)
			}
			return err
		},
	})
}

// Dismount ends a mobile's ride or flight, if it has one. A creature appears at its
// feet, and a statuette in its backpack.
func Dismount(rider *world.Mobile) {
	rider.SetFlying(false)
	if it := rider.Worn(uo.LayerMount); it != nil && it.Is(saddleID) {
		it.Delete()
	}
}

func canRide(rider *world.Mobile, steed world.Object) error {
	switch _, ok := world.TraitOf[Steed](steed); {
	case !ok || steed == world.Object(rider):
		return ErrNoSteed
	case rider.Deleted() || steed.Deleted():
		return world.ErrGone
	case rider.Worn(uo.LayerMount) != nil:
		return ErrMounted
	case rider.Race() == uo.Gargoyle, rider.Account() != nil && !rider.Humanoid():
		return ErrCannotRide
	}
	switch steed := steed.(type) {
	case *world.Item:
		if steed.Amount() > 1 {
			return ErrNoSteed
		}

	case *world.Mobile:
		if !steed.InWorld() || world.PartOf[*ridden](steed) != nil {
			return world.ErrGone
		}
		if !obeys(steed, rider) {
			return world.ErrNotYours
		}
		if steed.Dead() {
			return world.Denied("You cannot ride a ghost.")
		}
	}
	return nil
}

func obeys(steed, rider *world.Mobile) bool {
	master := followers.Master(steed)
	return master == rider || master == nil && rider.Access() >= world.AccessGameMaster
}

func use(e *world.Use) {
	if e.Target == world.Object(e.By) && saddleOf(e.By.Worn(uo.LayerMount)) != nil {
		Dismount(e.By)
		e.Deny("") // so that no paperdoll opens
		return
	}
	if _, ok := world.TraitOf[Steed](e.Target); !ok {
		return
	}

	switch err := Ride(e.By, e.Target); {
	case errors.Is(err, ErrMounted):
		e.By.Tell("Please dismount first.")
	case errors.Is(err, ErrCannotRide):
		e.By.Tell("You cannot ride in that form.")

	case errors.Is(err, world.ErrNotYours):
		e.By.Tell("That mount does not follow you.")
	default:
		e.By.Explain(err)
	}
}
