// Package ballot has the ballot box: its owner sets a topic, and everyone else has
// one vote on it, for or against.
//
// The box is an add-on of package decorations. Game masters own every box, and a house's
// owner those in it. A hook of [Ownership] can name others.
package ballot

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "ballot"

// The IDs of the kinds.
const (
	BoxKind  = "ballot.box"
	DeedKind = "deed.ballot_box"
)

// Plugin returns the plugin. It needs [decorations.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{decorations.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		stock.Part[*box](s, BoxKind)
		return nil
	}}
}

// Ownership asks whether a mobile owns a ballot box, and so sets its topic but cannot
// vote. It goes to the box. A hook changes Owns, which at first is true for game
// masters and the house's owner, and must not change the world.
type Ownership struct {
	Box    *world.Item
	Mobile *world.Mobile
	Owns   bool
}

// OwnershipHook is a part that answers [Ownership].
type OwnershipHook interface{ OnOwnership(*Ownership) }

// A Tally counts the votes on a topic.
type Tally struct{ Ayes, Nays int }

// TallyOf returns the tally of a box, which is zero for any other item.
func TallyOf(it *world.Item) (t Tally) {
	if b := world.PartOf[*box](it); b != nil {
		for range b.allAyes() {
			t.Ayes++
		}
		for range b.allNays() {
			t.Nays++
		}
	}
	return t
}
