package thievery

import (
	"time"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	poisoningKarma = -20
	steadyHand     = 80 // the points of Poisoning from which no failure is a slip
	slipChance     = 0.05
)

// A dosage is a record of the section "poisoning", whose ID is a strength of poison.
type dosage struct {
	MinSkill, MaxSkill float64 `min:"0" max:"1000" help:"The points that it takes to try, and at which no try fails."`
	Charges            int     `min:"1" max:"1000" default:"10" help:"How many hits it lasts on a blade."`
}

func poison(m *world.Mobile) time.Duration {
	applying := act.Action{Name: "thievery.poison", Alters: true, Takes: 2 * time.Second}
	act.Ask(m, applying, world.Aim{Prompt: "Select the poison you wish to use."}, func(t world.Target) error {
		potion := t.Item()
		if potions.PoisonIn(potion) == 0 {
			return world.Denied("That is not a poison potion.")
		}
		applying.Tool = potion
		act.Ask(m, applying, world.Aim{Prompt: "To what do you wish to apply the poison?"}, func(t world.Target) error {
			it := t.Item()
			applying.Target = t.Object
			applying.Check = func() error { return mayPoison(it) }
			applying.Start = func() error {
				skills.Occupy(m, skillDelay)
				m.PlaySound(0x4F)
				return nil
			}
			applying.Then = func() error { return apply(m, potion, it) }
			return act.Begin(m, applying)
		})
		return nil
	})
	return time.Second
}

func isBlade(it *world.Item) bool {
	w, isWeapon := world.TraitOf[arms.Weapon](it)
	return isWeapon && (w.Style == arms.Slash || w.Style == arms.Pierce) && !it.Kind().BothHands
}

func mayPoison(it *world.Item) error {
	if !isBlade(it) && !goods.Edible(it) {
		return world.Denied("You can only poison one-handed blades and points, food and drink.")
	}
	return nil
}

// apply ends a try, which empties the bottle. Of a pile, one piece is poisoned.
func apply(m *world.Mobile, potion, it *world.Item) error {
	strength := potions.PoisonIn(potion)
	d, known := catalog.Get[dosage](m.World(), strength.String())
	if !known {
		return world.Denied("That poison cannot be applied.")
	}
	_, err := goods.Turn(m, potion, 1, goods.Lot{Kind: "supply.bottle", Amount: 1})
	if err != nil {
		return err
	}
	if !skills.Check(m, uo.Poisoning, d.MinSkill, d.MaxSkill) {
		return fumble(m, strength)
	}
	if it.Amount() > 1 {
		if it, err = it.Split(1, world.CarriedBy(m).Overfill()); err != nil {
			return err
		}
	}
	m.Tell("You apply the poison.")
	renown.AwardKarma(m, poisoningKarma)
	return Taint(it, Dose{Strength: strength, Charges: d.Charges, By: m})
}

func fumble(m *world.Mobile, strength combat.Poison) error {
	if skills.Value(m, uo.Poisoning) >= steadyHand || m.World().Rand().Float64() >= slipChance {
		m.Tell("You fail to apply a sufficient dose of poison.")
		return nil
	}
	m.Tell("You make a grave mistake while applying the poison.")
	return combat.Envenom(m, m, strength)
}
