package thievery

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Dose is the poison on a weapon, in food or in a drink.
type Dose struct {
	Strength combat.Poison // zero for none
	Charges  int           // how many more hits a weapon's lasts
	By       *world.Mobile // who answers for food or drink; nil for no one
}

// Taint puts poison on an item, in place of any other. A dose of no strength cleans it. It fails as [world.Attach] does.
func Taint(it *world.Item, d Dose) error {
	return setTaint(it, &taint{strength: d.Strength, charges: d.Charges, blame: law.BlameOf(d.By)})
}

// DoseOn returns the poison on an item, which may be nil.
func DoseOn(it *world.Item) Dose {
	if t := taintOf(it); t != nil {
		return Dose{t.strength, t.charges, t.blame.Agent.Get()}
	}
	return Dose{}
}

//uokit:saved thievery.taint v1
type taint struct {
	world.ItemPart
	strength combat.Poison `save:"access=gm"`
	charges  int           `save:"access=gm"`
	blame    law.Blame
}

func taintOf(it *world.Item) *taint {
	if it == nil || it.Deleted() {
		return nil
	}
	return world.PartOf[*taint](it)
}

func setTaint(it *world.Item, t *taint) error {
	if old := taintOf(it); old != nil {
		world.Detach(old)
	}
	if t.strength == 0 {
		return nil
	}
	return world.Attach(it, t)
}

// OnServed poisons one who swallows, or the vessel that is poured into.
func (t *taint) OnServed(e *goods.Served) {
	if e.Drained {
		world.Detach(t)
	}
	// Neither failure undoes the meal: the law may forbid the harm, and a hook may have deleted the vessel.
	if e.Into == nil {
		_ = combat.Hurt(combat.Wound{Victim: e.By, Blame: t.blame, Element: uo.Poison, Poison: t.strength})
	} else if DoseOn(e.Into).Strength < t.strength {
		_ = setTaint(e.Into, &taint{strength: t.strength, blame: t.blame})
	}
}

// bite spends a charge of a poisoned weapon at each hit, half of which poison.
func bite(e *combat.Harmed) {
	t := taintOf(e.Weapon)
	if t == nil || e.Amount == 0 {
		return
	}
	t.setCharges(t.charges - 1)
	if t.charges <= 0 {
		world.Detach(t)
	}
	if e.Victim.World().Rand().IntN(2) == 0 {
		_ = combat.Envenom(e.By, e.Victim, t.strength) // a hook may spare the victim
	}
}
