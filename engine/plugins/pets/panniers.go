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

// packAnimal returns a target that is a living pack animal of a master's, and otherwise nil.
func packAnimal(master *world.Mobile, target world.Object) *world.Mobile {
	if pet, _ := target.(*world.Mobile); pet != nil && followers.Master(pet) == master && panniersOf(pet) != nil && !pet.Dead() {
		return pet
	}
	return nil
}

func unpacking(master, pet *world.Mobile) act.Action {
	return act.Action{Name: "pets.unpack", Target: pet, WhileFrozen: true, Stealthy: true, Then: func() error {
		return master.Client().Open(panniersOf(pet))
	}}
}

func openPanniers(e *world.Use) {
	if pet := packAnimal(e.By, e.Target); pet != nil {
		e.By.Explain(act.Begin(e.By, unpacking(e.By, pet)))
	}
}

func offerPanniers(e *world.ContextMenu) {
	const openBackpack uo.Cliloc = 6145
	if pet := packAnimal(e.By, e.Target); pet != nil {
		act.Offer(e, openBackpack, unpacking(e.By, pet))
	}
}
