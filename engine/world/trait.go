package world

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
)

// A Trait is data that a kind holds for some plugin: that its items are weapons,
// say, with their speed and damage. The plugin defines the type, and finds it with [TraitOf].
type Trait interface {
	// Check returns what is wrong with the data. It is called when the kind is registered.
	Check() error
}

// A StatefulTrait is a [Trait] that needs saved state on each instance, as a lamp
// needs its fuel. The kind gets those parts besides its own. Since parts hear an
// event last, they act only on what no region or kind has denied.
type StatefulTrait interface {
	Trait
	// Parts makes the parts of a new instance.
	Parts() []Part
}

// A HookedTrait is a [Trait] that answers events about each instance, after the kind's own Hooks.
type HookedTrait interface {
	Trait
	Hooks() []Hook
}

// A HardyTrait is a [Trait] that gives a kind of mobile its maximum of hit points. Each mobile has
// a number of its own in the range: see [Mobile.Rolled]. Zero means as many as its strength.
type HardyTrait interface {
	Trait
	HitPoints() (least, most int)
}

// A FarTrait is a [Trait] of a kind of item that is used from afar, as a target is shot at. On the ground,
// a double click reaches it from some tiles away, given a line of sight. It is no use to a container.
type FarTrait interface {
	Trait
	UseRange() int
}

// traitsThatAre returns the traits that are a T. Of several of one type, the last counts.
func traitsThatAre[T Trait](traits []Trait) (found []T) {
	for _, t := range traits {
		if t, ok := t.(T); ok {
			alike := func(earlier T) bool { return reflect.TypeOf(earlier) == reflect.TypeOf(t) }
			found = append(slices.DeleteFunc(found, alike), t)
		}
	}
	return found
}

func withHooks(own []Hook, traits []Trait) []Hook {
	for _, t := range traitsThatAre[HookedTrait](traits) {
		own = slices.Concat(own, t.Hooks())
	}
	return own
}

// withTraits returns a function that makes a kind's own parts and those of its traits, or nil if there are none.
func withTraits(own func() []Part, traits []Trait) func() []Part {
	stateful := traitsThatAre[StatefulTrait](traits)
	if len(stateful) == 0 {
		return own
	}
	return func() (parts []Part) {
		if own != nil {
			parts = own()
		}
		for _, t := range stateful {
			parts = append(parts, t.Parts()...)
		}
		return parts
	}
}

// TraitOf returns the trait of type T that an object's kind has. Of several, the last counts.
func TraitOf[T Trait](o Object) (trait T, ok bool) {
	switch o := o.(type) {
	case *Item:
		if o != nil {
			return TraitIn[T](o.kind.Traits)
		}
	case *Mobile:
		if o != nil {
			return TraitIn[T](o.kind.Traits)
		}
	}
	return trait, false
}

// TraitIn is [TraitOf] for the Traits of a kind.
func TraitIn[T Trait](traits []Trait) (trait T, ok bool) {
	for i := len(traits) - 1; i >= 0 && !ok; i-- {
		trait, ok = traits[i].(T)
	}
	return trait, ok
}

func checkTraits(traits []Trait) error {
	for _, t := range traits {
		if err := t.Check(); err != nil {
			return fmt.Errorf("its %T: %w", t, err)
		}
	}
	return nil
}

// ItemKind returns the kind with an ID or an alias, which must not be changed, or nil.
func (w *World) ItemKind(id string) *ItemKind {
	if s := findKind(&w.catalog.items, id); s != nil {
		return &s.public
	}
	return nil
}

// MobileKind is as [World.ItemKind].
func (w *World) MobileKind(id string) *MobileKind {
	if s := findKind(&w.catalog.mobiles, id); s != nil {
		return &s.public
	}
	return nil
}

// ItemKinds yields the registered kinds of item in the order of their IDs.
func (w *World) ItemKinds() iter.Seq[*ItemKind] { return eachKind(&w.catalog.items) }

// MobileKinds is as [World.ItemKinds]. It includes [PlayerKind].
func (w *World) MobileKinds() iter.Seq[*MobileKind] { return eachKind(&w.catalog.mobiles) }
