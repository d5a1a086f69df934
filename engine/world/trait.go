package world

import (
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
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

// withTraits returns a function that makes a kind's own parts and those of its
// traits, or nil if there are none. Of several traits of one type, the last counts.
func withTraits(own func() []Part, traits []Trait) func() []Part {
	var stateful []StatefulTrait
	for _, t := range traits {
		if t, ok := t.(StatefulTrait); ok {
			alike := func(earlier StatefulTrait) bool { return reflect.TypeOf(earlier) == reflect.TypeOf(t) }
			stateful = append(slices.DeleteFunc(stateful, alike), t)
		}
	}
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
	if k := w.catalog.items[strings.ToLower(id)]; k != nil {
		return &k.ItemKind
	}
	return nil
}

// MobileKind is as [World.ItemKind].
func (w *World) MobileKind(id string) *MobileKind {
	if k := w.catalog.mobiles[strings.ToLower(id)]; k != nil {
		return &k.MobileKind
	}
	return nil
}

// ItemKinds yields the registered kinds of item in the order of their IDs.
func (w *World) ItemKinds() iter.Seq[*ItemKind] {
	kinds := maps.Clone(w.catalog.items)
	delete(kinds, lostAndFound) // which is no content
	return eachKind(kinds, func(k *itemKind) (*ItemKind, string) { return &k.ItemKind, k.ID })
}

// MobileKinds is as [World.ItemKinds]. It includes [PlayerKind].
func (w *World) MobileKinds() iter.Seq[*MobileKind] {
	return eachKind(w.catalog.mobiles, func(k *mobileKind) (*MobileKind, string) { return &k.MobileKind, k.ID })
}

func eachKind[K, Spec any](kinds map[string]*K, open func(*K) (*Spec, string)) iter.Seq[*Spec] {
	return func(yield func(*Spec) bool) {
		for _, name := range slices.Sorted(maps.Keys(kinds)) {
			if spec, id := open(kinds[name]); strings.EqualFold(name, id) && !yield(spec) {
				return
			}
		}
	}
}
