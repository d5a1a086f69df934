package creatures

import (
	"errors"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
)

// AddBrain gives a brain a name, by which records can have it. It replaces any of that name.
func AddBrain(s *engine.Setup, name string, b Brain) {
	stateOf(s.World()).brains[name] = b
	catalog.Names(s, "brain", name)
}

// brainName is the key "brain" of a record. As a trait, it comes just before the [Brain] that it stands for.
type brainName string

func (n brainName) Check() error {
	if n == "" {
		return errors.New("it is empty")
	}
	return nil
}

func (brainName) Refers() string { return "brain" }

// FromTraits finds no name for a brain that Go code has given.
func (n *brainName) FromTraits(traits []world.Trait) bool {
	for i, t := range slices.Backward(traits) {
		if _, isBrain := t.(Brain); isBrain {
			named, ok := world.TraitIn[brainName](traits[max(i-1, 0):i])
			*n = named
			return ok
		}
	}
	return false
}

func (n *brainName) Traits() []world.Trait {
	name := string(*n)
	return []world.Trait{*n, Brain(func(mind *Mind) { mind.state.brains[name](mind) })}
}
