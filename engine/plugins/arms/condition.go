package arms

import (
	"cmp"

	"github.com/uokit/uokit/engine/world"
)

// condition is there only once an item differs from a new one of its kind.
//
//uokit:saved arms.condition v1
type condition struct {
	world.ItemPart
	wear  int `save:"tooltip,access=gm"`
	bonus int `save:"tooltip,access=gm"`
}

func conditionOf(it *world.Item) *condition {
	c := world.PartOf[*condition](it)
	if c == nil {
		c = new(condition)
		_ = world.Attach(it, c) // for a deleted item, the change goes nowhere
	}
	return c
}

// Bonus returns by how many percent an item's damage or rating, and its durability, exceed its kind's.
func Bonus(it *world.Item) int {
	if c := world.PartOf[*condition](it); c != nil {
		return c.bonus
	}
	return 0
}

// SetBonus makes an item better than its kind, as a master's work is, or with a negative percentage worse.
func SetBonus(it *world.Item, percent int) {
	if percent != Bonus(it) {
		conditionOf(it).setBonus(max(percent, -90))
	}
}

// Durability returns how many points a weapon or armour has left, and had when it was new.
func Durability(it *world.Item) (left, most int) {
	w, _ := world.TraitOf[Weapon](it)
	a, _ := world.TraitOf[Armour](it)
	most = max(cmp.Or(w.Durability, a.Durability, 50)*(100+Bonus(it)+PowersOf(it).Durability)/100, 1)
	if c := world.PartOf[*condition](it); c != nil {
		return min(max(most-c.wear, 0), most), most
	}
	return most, most
}

// WearDown takes points of durability from an item or, with fewer than none, mends it.
// An item that has none left is destroyed, and whoever carried it is told.
func WearDown(it *world.Item, points int) {
	c := conditionOf(it)
	c.setWear(max(c.wear+points, 0))
	if left, _ := Durability(it); left == 0 {
		if m := it.Carrier(); m != nil {
			m.Tell("Your " + it.Name() + " breaks.")
		}
		it.Delete()
	}
}
