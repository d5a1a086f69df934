package pets

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
)

func mayPart(pet *world.Mobile) error {
	if laden(pet) {
		return world.Denied("You must unload your pet first.")
	}
	return nil
}

func confirmRelease(master, pet *world.Mobile) error {
	if err := mayPart(pet); err != nil {
		return err
	}
	release := act.Action{Name: "pets.release", WhileFrozen: true, Check: func() error { return mayPart(pet) }}
	master.Client().ShowGump(gump.Confirm("Release a pet", "Will you set "+pet.Name()+" free?", func(yes bool) {
		if yes {
			act.Do(master, release, func() error { followers.Release(pet); return nil })
		}
	}), world.Tie{While: func() bool { return commandable(pet, master) }})
	return nil
}

// docile is the most skill that a creature may take to tame and still go to anyone, as a horse does.
const docile creatures.Taming = 29.1

func mayTransfer(master, pet, to *world.Mobile) error {
	least, tamable := world.TraitOf[creatures.Taming](pet)
	switch {
	case !commandable(pet, master) || !near(pet, to, earshot):
		return world.ErrTooFar
	case to == master || to.Client() == nil || to.Dead():
		return world.Denied("Only another living player can take a pet.")
	case !tamable || least > docile && RulesOf(pet.World()).TameChance(to, pet) <= 0:
		return world.Denied("It would not obey that master.")
	case pet.Dead():
		return world.Denied("A ghost follows no one but its master.")
	case combat.Opponent(pet) != nil:
		return world.Denied("A pet cannot change hands in a fight.")
	case followers.SlotsOf(pet.Kind()) > followers.FreeSlots(to):
		return world.Denied("That would be too many followers.")
	}
	return mayPart(pet)
}

func offerTransfer(master, pet, to *world.Mobile) error {
	if err := mayTransfer(master, pet, to); err != nil {
		return err
	}
	accept := act.Action{
		Name: "pets.accept", WhileFrozen: true,
		Check: func() error { return mayTransfer(master, pet, to) },
		Then:  func() error { return followers.SetMaster(pet, to) },
	}
	to.Client().ShowGump(gump.Confirm("A pet is offered", master.ShownName()+" offers you "+pet.Name()+". Will you be its master?", func(yes bool) {
		err := world.ErrCancelled
		if yes {
			err = act.Begin(to, accept)
		}
		if err == nil {
			master.Tell("Your pet has a new master.")
		} else {
			master.Tell("Your pet stays with you.")
			to.Explain(err)
		}
	}))
	return nil
}

const longestName = 16

func rename(c *world.Client, p *packet.Rename) {
	by, name := c.Mobile(), words.SingleSpaced(p.Name)
	m := by.World().Mobile(p.Serial)
	if m == nil || !by.CanSee(m) || !world.EmitTo(m, world.Renamable{By: by, Of: m}, world.RenamableHook.OnRenamable).Allowed {
		return
	}
	odd := func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' }
	if name == "" || utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, odd) {
		by.Tell("A pet's name is 1 to 16 letters and spaces.")
		return
	}
	if by.Access() == world.AccessPlayer && world.PassesForStaff(name) {
		by.Tell("That name would pass for one of the staff's.")
		return
	}
	naming := act.Action{Name: "pets.rename", Target: m, Range: world.AnyRange, WhileFrozen: true, Stealthy: true}
	act.Do(by, naming, func() error { m.SetName(name); return nil })
}
