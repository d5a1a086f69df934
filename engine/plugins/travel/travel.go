// Package travel is what magic, gates and the owners of land share: whether one may
// go somewhere, what an item points to, and the journey itself.
//
// It is no plugin. With nothing to answer its events, everything is allowed and
// no item points anywhere.
package travel

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/followers"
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
	Teleport              // hop to it from within sight
)

// String returns "mark", "arrive", "leave" or "teleport".
func (m Means) String() string {
	if m > Teleport {
		return fmt.Sprint(uint8(m))
	}
	return [...]string{"mark", "arrive", "leave", "teleport"}[m]
}

// Attempt asks whether a mobile may use magic of travel at a spot. It goes to the
// regions there: see [world.EmitAt]. A hook must not change the world.
type Attempt struct {
	world.Veto
	By   *world.Mobile
	How  Means
	Spot Spot
}

// Check returns a [*world.DeniedError] if a hook denies the [Attempt], and
// [world.ErrBadPlace] for a spot that is on no map. It does not look at the terrain.
func Check(by *world.Mobile, how Means, spot Spot) error {
	if spot.Map == nil || !spot.Map.Contains(spot.At) {
		return world.ErrBadPlace
	}
	return world.EmitAt(spot.Map, Attempt{By: by, How: how, Spot: spot}, spot.At).Err()
}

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
// it. It asks no one: call [Check] first. It fails as [world.Mobile.Teleport] does.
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
