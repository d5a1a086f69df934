package pets

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	// FullLoyalty is that of a new pet, and of one that has eaten its fill.
	FullLoyalty = 100
	// A pet's master is warned at each warningStep points from warningLoyalty down.
	warningLoyalty, warningStep = 30, 5
	// An order that is obeyed adds a point, and one that is not takes some.
	defianceCost = 3
)

// care is on a player's follower of a kind that can be tamed. It begins anew with each master.
//
//uokit:saved pets.care v1
type care struct {
	world.MobilePart
	loyalty int         `save:"access=gm"`
	hunger  world.Timer `save:"fire=pine"` // takes a point; it runs only while the pet is alive and in the world
	wilful  bool        // it was won by taming, so it may disobey
	ripe    world.Time  // from when a meal bonds it; zero before its first
	bonded  bool        `save:"tooltip,access=gm"`
}

func careOf(pet *world.Mobile) *care { return world.PartOf[*care](pet) }

// Loyalty returns how content a pet is, from 0 to [FullLoyalty]. That of any other mobile is full.
func Loyalty(pet *world.Mobile) int {
	if c := careOf(pet); c != nil {
		return c.loyalty
	}
	return FullLoyalty
}

// IsBonded reports whether a pet has bonded with its master, and so stays as a ghost when it dies.
func IsBonded(pet *world.Mobile) bool {
	c := careOf(pet)
	return c != nil && c.bonded && followers.Master(pet) != nil
}

// Bond bonds a pet with its master at once. It does nothing to a creature that is no player's, or to one of a kind that cannot be tamed.
func Bond(pet *world.Mobile) {
	if c := stateOf(pet.World()).tend(pet); c != nil {
		c.setBonded(true)
	}
}

// tend returns a pet's care, which may be new, with its timer as it should be. It returns nil for a mobile that needs none.
func (st *state) tend(pet *world.Mobile) *care {
	c := careOf(pet)
	if c == nil {
		if _, tamable := world.TraitOf[creatures.Taming](pet); !tamable || law.Responsible(pet).Account() == nil {
			return nil
		}
		if c = (&care{loyalty: FullLoyalty}); world.Attach(pet, c) != nil {
			return nil
		}
	}
	switch {
	case !pet.InWorld() || pet.Dead() || st.LoyaltyTime == 0:
		c.stopHunger()
	case !c.hunger.Running():
		c.startHunger(max(st.LoyaltyTime/FullLoyalty, time.Second))
	}
	return c
}

// changeHands ends a pet's bond. No one could bring back a ghost that has none, so that is the end of it.
func (st *state) changeHands(pet *world.Mobile) {
	if pet.Dead() {
		pet.Delete()
		return
	}
	old := careOf(pet)
	if old != nil {
		world.Detach(old)
	}
	if c := st.tend(pet); c != nil && old != nil {
		c.setWilful(old.wilful)
	}
}

func (c *care) pine() {
	pet, st := c.Mobile(), stateOf(c.World())
	master := followers.Master(pet)
	if master == nil || st.LoyaltyTime == 0 {
		return
	}
	c.setLoyalty(max(c.loyalty-1, 0))
	if c.loyalty == 0 && !laden(pet) {
		master.Tell(words.Subject(pet) + " has decided that it is better off without a master.")
		followers.Release(pet)
		return
	}
	if c.loyalty <= warningLoyalty && c.loyalty%warningStep == 0 {
		master.Tell(words.Subject(pet) + " is hungry, and will not stay with you for long.")
	}
	st.tend(pet)
}

// controlChance is 70% for a master whose skill is just what the pet takes. Animal Lore is a fifth of that skill.
func controlChance(master, pet *world.Mobile) float64 {
	least, _ := world.TraitOf[creatures.Taming](pet)
	lead := (4*skills.Value(master, uo.AnimalTaming)+skills.Value(master, uo.AnimalLore))/5 - float64(least)
	perPoint := 0.06
	if lead < 0 {
		perPoint = 0.14
	}
	return min(max(0.7+lead*perPoint, 0.22), 0.99)
}

// heeds rolls whether a pet obeys an order, which changes its loyalty.
func heeds(pet, master *world.Mobile) bool {
	c := careOf(pet)
	if least, _ := world.TraitOf[creatures.Taming](pet); c == nil || !c.wilful || least <= docile || master.Access() >= world.AccessGameMaster {
		return true
	}
	w := pet.World()
	if w.Rand().Float64() < stateOf(w).ControlChance(master, pet)-float64(FullLoyalty-c.loyalty)/100 {
		c.setLoyalty(min(c.loyalty+1, FullLoyalty))
		return true
	}
	c.setLoyalty(max(c.loyalty-defianceCost, min(c.loyalty, warningLoyalty))) // so that none leaves without the warnings
	master.Tell(words.Subject(pet) + " does not heed you.")
	return false
}

func (c *care) OnTooltip(t *world.Tooltip) {
	if c.bonded {
		t.Text("(bonded)")
	}
}

// OnDying keeps a bonded pet as a ghost. It leaves a corpse only for its load, so that there is nothing to carve twice.
func (*care) OnDying(e *combat.Dying) {
	if IsBonded(e.Mobile) {
		e.Lingers, e.NoCorpse = true, !laden(e.Mobile)
	}
}

func (c *care) OnDied(e *combat.Died) {
	if IsBonded(e.Mobile) {
		c.stopHunger()
		forget(e.Mobile)
		followers.Master(e.Mobile).Tell(words.Subject(e.Mobile) + " has died. A veterinarian can bring it back with a bandage.")
	}
}

// OnRevived takes a tenth of a point from each skill that the pet can train again.
func (c *care) OnRevived(e *world.Revived) {
	pet := e.Mobile
	for s := range uo.Skill(uo.SkillCount) {
		if tenths := skills.Base(pet, s); tenths > 1 && tenths <= pet.Skill(s).Cap {
			pet.SetSkill(s, tenths-1)
		}
	}
	stateOf(pet.World()).tend(pet)
}
