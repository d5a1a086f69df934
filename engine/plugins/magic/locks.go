package magic

import (
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/world"
)

// magicTrap is the record of the section "trap" that the spell sets.
const magicTrap = "magic"

// lockSpells returns what the spells for locks and traps do: their Aim, Check and Effect.
// Their circles, mantras and reagents are records, as those of the other spells are.
// On a shard without the plugins fixtures and traps, they find nothing to work on.
func lockSpells() []Spell {
	return []Spell{
		{ID: "magic_trap", Aim: Item, Check: mayTrap, Effect: setTrap},
		{ID: "magic_untrap", Aim: Item, Check: mayUntrap, Effect: untrap},
		{ID: "magic_lock", Aim: Item, Check: mayLock, Effect: lockUp},
		{ID: "unlock", Aim: Item, Check: mayUnlock, Effect: unlock},
	}
}

// ownContainer checks that a spell's target is a container that the caster could lawfully pick up.
func ownContainer(c *Casting) error {
	switch it := c.Target.Item(); {
	case it.Kind().Container == nil || it.Place().Wearer() != nil:
		return world.Denied(unfit)
	case law.Taking(c.By, it.Place().Container()) != law.Lawful:
		return world.Denied("That is not yours to use.")
	default:
		return act.Can(c.By, act.Action{Name: cast, Target: it, Alters: true})
	}
}

func mayTrap(c *Casting) error {
	if _, known := catalog.Get[traps.Trap](c.By.World(), magicTrap); !known {
		return world.Denied(unfit)
	}
	if _, armed := traps.Armed(c.Target.Item()); armed {
		return world.Denied("You can only place one trap on an object at a time.")
	}
	return ownContainer(c)
}

// setTrap blames no one, or a thief could make a criminal of a mage by opening their pouch.
func setTrap(c *Casting) {
	if traps.Arm(c.Target.Item(), traps.Setting{Trap: magicTrap, Level: 1}) == nil {
		c.By.Tell("It is now trapped.")
	}
}

func mayUntrap(c *Casting) error {
	switch set, armed := traps.Armed(c.Target.Item()); {
	case !armed:
		return world.Denied("That does not appear to be trapped.")
	case set.Trap != magicTrap:
		return world.Denied("That trap is not one of magic.")
	}
	return notAnothers(c)
}

func untrap(c *Casting) {
	traps.Disarm(c.Target.Item())
	c.By.Tell("You render the trap harmless.")
}

func mayLock(c *Casting) error {
	if l, has := fixtures.LockOf(c.Target.Item()); !has || l.Locked {
		return world.Denied("The target must be an unlocked chest.")
	}
	return ownContainer(c)
}

func lockUp(c *Casting) {
	fixtures.SetLocked(c.Target.Item(), true)
	c.By.Tell("The chest is now locked!")
}

func mayUnlock(c *Casting) error {
	if _, yields := fixtures.LockOf(c.Target.Item()); !yields {
		return world.Denied("You cannot unlock that.")
	}
	return notAnothers(c)
}

// notAnothers refuses what the caster can see in another's backpack, or in their side of a trade.
func notAnothers(c *Casting) error {
	if it := c.Target.Item(); it.Carrier() != nil {
		return c.By.CanReach(it)
	}
	return nil
}

// unlock opens a lock that four fifths of the caster's skill, less four points, could try to pick.
func unlock(c *Casting) {
	it := c.Target.Item()
	world.EmitTo(it, fixtures.Tamper{By: c.By, Container: it}, fixtures.TamperHook.OnTamper)
	switch l, _ := fixtures.LockOf(it); {
	case !l.Locked:
		c.By.Tell("That did not need to be unlocked.")
	case int(c.Skill())*4/5-4 < l.MinDifficulty:
		c.By.Tell("Your spell does not seem to have an effect on that lock.")
	default:
		fixtures.SetLocked(it, false)
		c.By.Tell("You unlock it.")
	}
}
