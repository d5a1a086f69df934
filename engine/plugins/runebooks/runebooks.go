// Package runebooks has books that hold the marks of runes, and charges of Recall.
//
// The stock one is "book.runebook", and the key "runebook" makes more. [Of] and [Set] read and write what is in one.
package runebooks

import (
	"errors"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "runebooks"

// Plugin returns the plugin. It needs [magic.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{magic.Name}, Dispensable: true, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		catalog.ItemKey[binding](s, "runebook", "Makes it a runebook.")
		world.On(s.World(), requireRune)
		world.On(s.World(), bind)
		return nil
	}}
}

// A binding is the trait of a kind of runebook.
type binding struct {
	Runes       int `default:"16" min:"1" max:"64" help:"How many it holds."`
	Charges     int `min:"0" max:"1000" help:"How many it holds, unless a scribe has made it."`
	MostCharges int `min:"0" max:"1000" help:"How many the best scribe can make it hold."`
}

func (binding) Check() error { return nil }

func (binding) CheckKind(k *world.ItemKind) error {
	if k.Stackable || k.Container != nil {
		return errors.New("a runebook can neither stack nor be a container")
	}
	return nil
}

func (binding) Parts() []world.Part { return []world.Part{new(runebook)} }

// Contents are what is in a runebook.
type Contents struct {
	Title string
	Runes []magic.Rune
	// Default is the number, from 1, of the rune that a spell cast at the book uses. Zero is none.
	Default int
	// Charges are those of Recall that it has, and MaxCharges how many it can hold. Zero of those means as many as its kind.
	Charges, MaxCharges int
}

// ErrNoRunebook says that an item is none.
var ErrNoRunebook = errors.New("that is no runebook")

// Of returns a copy of what is in a runebook, and false for any other item.
func Of(it *world.Item) (c Contents, ok bool) {
	b := world.PartOf[*runebook](it)
	if b == nil {
		return c, false
	}
	return Contents{Title: b.title, Runes: slices.Clone(b.runes), Default: b.chosen, Charges: b.charges, MaxCharges: b.capacity()}, true
}

// Set replaces what is in a runebook, and asks no one. It fails with [ErrNoRunebook].
func Set(it *world.Item, c Contents) error {
	b := world.PartOf[*runebook](it)
	if b == nil {
		return ErrNoRunebook
	}
	b.setTitle(c.Title)
	b.setRunes(c.Runes)
	b.setChosen(c.Default)
	b.setCharges(max(c.Charges, 0))
	b.setMaxCharges(max(c.MaxCharges, 0))
	return nil
}
