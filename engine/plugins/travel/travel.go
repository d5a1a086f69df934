// Package travel decides whether a mobile may go somewhere, and takes it there. Every
// spell, gate and teleporter calls [Send].
//
// It keeps these rules itself: nothing travels on a cursor, and the law of each place says
// whether magic of travel works and whether murderers may come. Hooks of [Attempt] add others.
// It is no plugin.
package travel

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Spot is a point on a map.
type Spot struct {
	Map *world.Map
	At  uo.Point
}

// Means are what someone wants to do at a [Spot].
type Means uint8

// The means.
const (
	Mark     Means = iota // record it on a rune
	Arrive                // come to it from afar
	Leave                 // go from it to somewhere far
	Teleport              // hop to it, or from it, within sight
)

// String returns "mark", "arrive", "leave" or "teleport".
func (m Means) String() string {
	if m > Teleport {
		return fmt.Sprint(uint8(m))
	}
	return [...]string{"mark", "arrive", "leave", "teleport"}[m]
}

// Attempt asks whether a mobile may travel at a spot. It goes to the regions there: see
// [world.EmitAt]. A hook must not change the world.
type Attempt struct {
	world.Veto
	By   *world.Mobile
	How  Means
	Spot Spot
	// Through is the gate, the teleporter or the ship, and nil for the mobile's own magic.
	Through *world.Item
	// Opening says that the mobile opens a gate, and goes nowhere yet.
	Opening bool
}

// Check asks about one [Attempt] by magic, such as marking a rune. It returns a [*world.DeniedError],
// or [world.ErrBadPlace] for a spot that is on no map. It does not look at the terrain.
func Check(by *world.Mobile, how Means, spot Spot) error {
	return Attempt{By: by, How: how, Spot: spot}.ask()
}

func (e Attempt) ask() error {
	if e.Spot.Map == nil || !e.Spot.Map.Contains(e.Spot.At) {
		return world.ErrBadPlace
	}
	there := law.At(e.Spot.Map, e.Spot.At)
	switch {
	case e.By.Access() > world.AccessPlayer:
	case e.Through == nil && there.Travel == law.Off:
		return world.Denied("Magic of travel does not work there.")
	case (e.How == Arrive || e.How == Teleport) && !Admits(e.Spot, e.By):
		return errMurderer
	}
	return world.EmitAt(e.Spot.Map, e, e.Spot.At).Err()
}

var errMurderer = world.Denied("Murderers cannot go there.")

// Admits reports whether the law lets a mobile come to a spot. A murderer who is already
// where murderers may not come can go on to other such places of that map.
func Admits(spot Spot, m *world.Mobile) bool {
	traveller := law.Responsible(m)
	return traveller.Access() > world.AccessPlayer || traveller.Account() == nil || m.Notoriety() != uo.Murderer ||
		law.At(spot.Map, spot.At).Murderers == law.On || spot.Map == m.Map() && law.Of(m).Murderers == law.Off
}

// A Journey is one mobile's going from where it is to a spot.
type Journey struct {
	To      Spot
	Through *world.Item // the gate or the teleporter; nil for the mobile's own magic
	Hop     bool        // it is within sight, so it is a [Teleport], and followers stay behind
}

// Can checks that a mobile could make a journey. It asks [Leave] where the mobile is and [Arrive]
// at the goal, or for a hop [Teleport] at both. It fails as [Check] does.
func Can(by *world.Mobile, j Journey) error {
	if by.Held() != nil {
		return world.Denied("You cannot travel while you are dragging something.")
	}
	leave, arrive := Leave, Arrive
	if j.Hop {
		leave, arrive = Teleport, Teleport
	}
	if err := (Attempt{By: by, How: leave, Spot: Here(by), Through: j.Through}).ask(); err != nil {
		return err
	}
	return Attempt{By: by, How: arrive, Spot: j.To, Through: j.Through}.ask()
}

// CanOpen checks that a mobile could open a gate between where it is and a spot. It asks [Leave] and [Arrive] at both ends, and fails as [Check] does.
func CanOpen(by *world.Mobile, to Spot) error {
	for _, spot := range [...]Spot{Here(by), to} {
		for _, how := range [...]Means{Leave, Arrive} {
			if err := (Attempt{By: by, How: how, Spot: spot, Opening: true}).ask(); err != nil {
				return err
			}
		}
	}
	return nil
}

// CanRide checks that something, such as a ship, may bring a mobile to a spot. It asks [Arrive], and fails as [Check] does.
func CanRide(by *world.Mobile, through *world.Item, to Spot) error {
	return Attempt{By: by, How: Arrive, Spot: to, Through: through}.ask()
}

// Send has a mobile make a journey if it [Can].
func Send(by *world.Mobile, j Journey) error {
	switch err := Can(by, j); {
	case err != nil:
		return err
	case j.Hop:
		return by.Teleport(j.To.Map, j.To.At)
	}
	return Go(by, j.To)
}

// Here returns the spot where an object is.
func Here(o world.Object) Spot { return Spot{Map: o.Map(), At: o.Position()} }

// Destination asks what an item points to, as a rune does. It goes to the item. A
// hook fills in Spot, and must not change the world.
type Destination struct {
	Item *world.Item
	Spot Spot
}

// DestinationHook is a part that answers [Destination].
type DestinationHook interface{ OnDestination(*Destination) }

// DestinationOf returns what an item points to, and false if that is nowhere.
func DestinationOf(it *world.Item) (Spot, bool) {
	if it == nil {
		return Spot{}, false
	}
	spot := world.EmitTo(it, Destination{Item: it}, DestinationHook.OnDestination).Spot
	return spot, spot.Map != nil
}

// followRange is how near to their master followers must be to come along.
const followRange = 3

// Go teleports a mobile, and those of its followers that are within three tiles of
// it. It asks no one, so it is for a move that is forced on the mobile.
// It fails as [world.Mobile.Teleport] does.
func Go(m *world.Mobile, spot Spot) error {
	on, from := m.Map(), m.Position()
	if err := m.Teleport(spot.Map, spot.At); err != nil {
		return err
	}
	for _, pet := range followers.Of(m) {
		if pet.InWorld() && pet.Map() == on && pet.Position().Distance(from) <= followRange {
			// A hook may have sent the master on. This fails only for a pet that one has deleted.
			_ = pet.Teleport(m.Map(), m.Position())
		}
	}
	return nil
}
