package effects

import (
	"cmp"
	"errors"

	"github.com/uokit/uokit/engine/world"
)

// Worn is the trait of a kind of item that gives an effect for as long as it is worn, however
// it comes on or off. Its Source is by default the ID of the kind.
type Worn Effect

// Check implements [world.Trait].
func (w Worn) Check() error {
	if w.Duration != 0 {
		return errors.New("it lasts while it is worn, and so can have no Duration")
	}
	return nil
}

func (w Worn) effect(it *world.Item) Effect {
	w.Source = cmp.Or(w.Source, it.Kind().ID)
	return Effect(w)
}

func followWorn(e *world.Placed) {
	if _, ok := world.TraitOf[Worn](e.Item); ok {
		for _, m := range [...]*world.Mobile{e.From.Wearer(), e.Item.Place().Wearer()} {
			if m != nil {
				refresh(m)
			}
		}
	}
}

func endWorn(e *world.Deleted) {
	it, _ := e.Entity.(*world.Item)
	if _, ok := world.TraitOf[Worn](it); ok && it.Place().Wearer() != nil {
		refresh(it.Place().Wearer())
	}
}

// refreshWearer is for an item that may have gained or lost the trait.
func refreshWearer(o world.Object) {
	if it, ok := o.(*world.Item); ok && it.Place().Wearer() != nil {
		refresh(it.Place().Wearer())
	}
}
