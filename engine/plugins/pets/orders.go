package pets

import (
	"cmp"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
)

// An order is what a pet was last told. Saves hold these numbers.
type order uint8

const (
	follow order = iota
	come
	stay
	stop
	guard
	kill
	// These two are carried out at once, and so never kept.
	release
	transfer
)

// orders are on a pet that has been told anything. Any other follows its master.
//
//uokit:saved pets.orders v1
type orders struct {
	world.MobilePart
	order  order
	target world.Ref[world.Mobile] // to kill, or to follow in place of its master
	heeds  world.Time              // until then it is kept from fighting
}

const (
	// heedTime is how long an order keeps a pet out of a fight, so that it can be called away.
	heedTime = 10 * time.Second
	// earshot is from how many tiles a pet takes orders, and how far it leaves its master to fight.
	earshot = 14
	// trackTiles is from how far a pet finds its way to whom it follows.
	trackTiles = 32
	// idleTiles is how far a pet that was told to stop wanders.
	idleTiles = 4
)

func instruct(pet *world.Mobile, o order, target *world.Mobile) {
	told, err := world.EnsurePart[*orders](pet)
	if err != nil {
		return
	}
	told.setOrder(o)
	told.setTarget(target)
	told.setHeeds(0)
	if o != guard && o != kill {
		told.setHeeds(pet.World().Now().Add(heedTime))
		combat.Disengage(pet)
	}
	if o == stop {
		creatures.SetHome(pet, pet.Position(), idleTiles)
	}
	if trait, _ := world.TraitOf[combat.Fighter](pet); trait.Sound != 0 {
		pet.PlaySound(trait.Sound + 1)
	}
}

// forget has a pet follow its master again.
func forget(pet *world.Mobile) {
	if told := world.PartOf[*orders](pet); told != nil {
		world.Detach(told)
	}
}

// ordersOf returns what a pet is to do, about whom, and whether it must keep out of fights.
func ordersOf(pet *world.Mobile) (o order, target *world.Mobile, heeding bool) {
	if told := world.PartOf[*orders](pet); told != nil {
		return told.order, told.target.Get(), pet.World().Now() < told.heeds
	}
	return follow, nil, false
}

// obey steers a pet. How to fight is left to its own brain.
func obey(e *creatures.Think) {
	mind, pet := e.Mind, e.Mind.Mobile()
	master := followers.Master(pet)
	if master == nil || e.Done {
		return
	}
	o, target, heeding := ordersOf(pet)
	if o == kill {
		if mind.Attack(target) {
			return
		}
		forget(pet)
		o, target = follow, nil
	}
	leader := cmp.Or(target, master)
	if heeding || o == come || (o == follow || o == guard) && near(pet, leader, trackTiles) && !near(pet, leader, earshot) {
		combat.Disengage(pet)
	}
	if mind.Foe() != nil && o != stay {
		return
	}
	e.Done = true
	switch {
	case o == stop:
		mind.Wander()
	case o == stay, !near(pet, leader, trackTiles), leader != master && leader.Hidden():
	case mind.Approach(leader, 1) && o == come:
		world.PartOf[*orders](pet).setOrder(stay)
	}
}

// defend sets a master's pets on whoever attacks it, and those that guard it also on whomever it attacks.
func defend(e *combat.Harmed) {
	if e.By != nil && e.By != e.Victim && e.Cause != combat.ByPoison {
		rally(e.Victim, e.By, follow)
		rally(e.By, e.Victim, guard)
	}
}

// rally sets on a foe the pets that are free, and that guard their master or have another order.
func rally(master, foe *world.Mobile, also order) {
	for _, pet := range followers.Of(master) {
		o, target, heeding := ordersOf(pet)
		if (o == guard || o == also) && target == nil && !heeding && near(pet, master, earshot) &&
			combat.Opponent(pet) == nil && followers.Master(foe) != master && foe.Access() == world.AccessPlayer {
			_ = combat.Attack(pet, foe) // which may be hidden, or protected
		}
	}
}
