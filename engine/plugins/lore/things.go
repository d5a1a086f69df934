package lore

import (
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const poisoned = "It appears to have poison smeared on it."

// appraise is Arms Lore. It counts workmanship, but not magic.
func appraise(m *world.Mobile, t world.Target) {
	it := t.Item()
	weapon, isWeapon := world.TraitOf[arms.Weapon](it)
	armour, isArmour := world.TraitOf[arms.Armour](it)
	switch {
	case !isWeapon && !isArmour:
		m.Tell("This is neither weapon nor armour.")
		return
	case !skills.Check(m, uo.ArmsLore, 0, 100):
		m.Tell("You are not certain.")
		return
	}
	left, most := arms.Durability(it)
	m.Tell(grade(100*left/max(most, 1), 20,
		"It is falling apart.", "It is badly damaged.", "It shows much wear.", "It shows some wear.", "It is barely used.", "It is as good as new."))
	percent := 100 + arms.Bonus(it)
	if isWeapon {
		m.Tell(grade((weapon.MinDamage+weapon.MaxDamage)*percent/200, 5,
			"It would hardly scratch a foe.", "It would do little damage.", "It would do some damage.",
			"It would do a good deal of damage.", "It would do great damage.", "It would be deadly."))
	} else {
		m.Tell(grade(armour.Rating*percent/100, 8,
			"It offers almost no protection.", "It offers a little protection.", "It offers some protection.",
			"It offers good protection.", "It offers excellent protection.", "It offers superb protection."))
	}
	if thievery.DoseOn(it).Strength != 0 {
		m.Tell(poisoned)
	}
}

// potionIn returns the kind of a potion, or of what a keg holds. It returns nil for any other item, and for nil.
func potionIn(it *world.Item) *world.ItemKind {
	if it == nil {
		return nil
	}
	if lot, _ := potions.InKeg(it); lot.Amount > 0 {
		return it.World().ItemKind(lot.Kind)
	}
	if it.Kind().HasTag("potion") {
		return it.Kind()
	}
	return nil
}

// taste is Taste Identification.
func taste(m *world.Mobile, t world.Target) {
	it := t.Item()
	potion := potionIn(it)
	switch {
	case it == nil:
		m.Tell("You feel that such an action would be inappropriate.")
	case potion == nil && !goods.Edible(it):
		m.Tell("That is not something you can taste.")
	case m.CanReach(it) != nil:
		m.Explain(m.CanReach(it))
	case !skills.Check(m, uo.TasteIdentification, 0, 100):
		m.Tell("You cannot discern anything about this substance.")
	case potion != nil:
		m.Tell("It tastes like " + potion.Name + ".")
	case thievery.DoseOn(it).Strength != 0:
		m.Tell(poisoned)
	default:
		m.Tell("You detect nothing unusual about this substance.")
	}
}
