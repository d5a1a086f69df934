// Package chests has the containers of towns and dungeons that refill, and lock and trap themselves again.
//
// A chest is a kind with the key "chest", and what it is given is a record of the section [filling].
// It has no timer. When a player comes to it after it is due, it locks itself, and when
// it is then opened, its items are made. So look at a chest through a player, and not by its contents.
package chests

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "chests"

// Plugin returns the plugin. It needs [creatures.Plugin], [fixtures.Plugin], [traps.Plugin] and [vendors.Plugin].
func Plugin() engine.Plugin {
	needs := []string{creatures.Name, fixtures.Name, traps.Name, vendors.Name}
	return engine.Plugin{Name: Name, Needs: needs, Dispensable: true, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		const afterTraps = 1
		classic.Ship(s, Name)
		catalog.Section[filling](s, "filling", "What chests are filled, locked and trapped with.")
		catalog.ItemKey[chest](s, "chest", "Makes it a container that refills.")
		world.OnPriority(s.World(), afterTraps, func(e *world.Open) {
			if h := world.PartOf[*hoard](e.Container); h != nil {
				h.fill()
			}
		})
		return nil
	}}
}

// chest is the trait of a container that refills.
type chest struct {
	Filling   string `catalog:",bare" refers:"filling"` // default that of the nearest shopkeeper's trade
	Unguarded bool   // it is never locked or trapped
}

func (chest) Check() error { return nil }

func (chest) CheckKind(k *world.ItemKind) error {
	if k.Container == nil || !k.Immovable {
		return errors.New("a chest must be an immovable container")
	}
	return nil
}

func (chest) Parts() []world.Part { return []world.Part{new(hoard)} }

// The errors of [SetShop].
var (
	ErrNoChest     = errors.New("that is no chest that refills")
	ErrUnknownShop = errors.New("there is no such filling, shop or shopkeeper")
)

// SetShop says what a chest is stocked with from its next refill on. The shop is the ID or an alias of a record of the
// section [filling], such as "Baker", of one of [shop], or of a kind of shopkeeper. It fails with [ErrNoChest] or [ErrUnknownShop].
func SetShop(it *world.Item, shop string) error {
	h := world.PartOf[*hoard](it)
	switch {
	case h == nil:
		return fmt.Errorf("%v: %w", it, ErrNoChest)
	case !h.setShop(shop):
		return fmt.Errorf("%q: %w", shop, ErrUnknownShop)
	}
	return nil
}

// CanStock reports whether [SetShop] takes an item of a kind, and a shop.
func CanStock(w *world.World, kind *world.ItemKind, shop string) bool {
	_, isChest := world.TraitIn[chest](kind.Traits)
	_, known := fillingFor(w, shop)
	return isChest && known
}
