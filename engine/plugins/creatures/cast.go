package creatures

import "github.com/uokit/uokit/engine/world"

// ChooseSpell asks for a spell from a creature that is fighting. It goes to that creature.
// A plugin of magic answers it: it begins a spell that suits the moment, at the foe
// or at the caster itself, and sets Began. Without one, casters fight hand to hand.
type ChooseSpell struct {
	By, Foe *world.Mobile
	Began   bool
}

// ChooseSpellHook is a part that answers [ChooseSpell].
type ChooseSpellHook interface{ OnChooseSpell(*ChooseSpell) }
