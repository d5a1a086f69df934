package pets

import (
	"errors"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// panniers is the trait of a kind of backpack that makes its wearer a pack animal.
type panniers struct{}

func (panniers) Check() error { return nil }

func (panniers) CheckKind(k *world.ItemKind) error {
	if k.Container == nil || k.Layer != uo.LayerBackpack {
		return errors.New("it must be a container on the layer of the backpack")
	}
	return nil
}

// Hooks implements [world.HookedTrait].
func (panniers) Hooks() []world.Hook {
	return []world.Hook{world.Handle(func(e *world.Rummage) {
		if pet := e.Container.Place().Wearer(); pet != nil && followers.Master(pet) == e.By && !pet.Dead() {
			e.Allowed, e.LookOnly = true, false
		}
	})}
}

// panniersOf returns those of a pack animal, or nil.
func panniersOf(m *world.Mobile) *world.Item {
	if _, ok := world.TraitOf[panniers](m.Backpack()); ok {
		return m.Backpack()
	}
	return nil
}

// laden reports whether a pet carries something that its master would lose with it.
func laden(pet *world.Mobile) bool {
	load := panniersOf(pet)
	return load != nil && load.Count() > 0
}

// unpacking returns the action of opening what a mobile wears, if that is a living pack animal of the player's.
func unpacking(by *world.Mobile, target world.Object) (act.Action, bool) {
	pet, _ := target.(*world.Mobile)
	if pet == nil || followers.Master(pet) != by || panniersOf(pet) == nil || pet.Dead() {
		return act.Action{}, false
	}
	return act.Action{Name: "pets.unpack", Target: pet, WhileFrozen: true, Stealthy: true, Then: func() error {
		return by.Client().Open(panniersOf(pet))
	}}, true
}

func openPanniers(e *world.Use) {
	if a, ok := unpacking(e.By, e.Target); ok {
		e.By.Explain(act.Begin(e.By, a))
	}
}

func offerPanniers(e *world.ContextMenu) {
	const openBackpack uo.Cliloc = 6145
	if a, ok := unpacking(e.By, e.Target); ok {
		act.Offer(e, openBackpack, a)
	}
}
