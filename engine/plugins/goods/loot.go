package goods

import (
	"fmt"

	"github.com/uokit/uokit/engine/world"
)

// Loot says what becomes of an item when its owner dies. It is also a trait, for a whole kind.
type Loot uint8

// The sorts of loot.
const (
	Regular Loot = iota // it goes to the corpse
	Newbied             // it stays, unless its owner is a murderer
	Blessed             // it stays
)

// String returns "regular", "newbied" or "blessed".
func (l Loot) String() string {
	if l > Blessed {
		return fmt.Sprint(uint8(l))
	}
	return [...]string{"regular", "newbied", "blessed"}[l]
}

// Check implements [world.Trait].
func (l Loot) Check() error {
	if l > Blessed {
		return fmt.Errorf("%d is no sort of loot", l)
	}
	return nil
}

//uokit:saved goods.loot v1
type lootPart struct {
	world.ItemPart
	loot Loot `save:"tooltip,access=gm"`
}

// LootOf returns the sort of loot that an item is.
func LootOf(it *world.Item) Loot {
	if p := world.PartOf[*lootPart](it); p != nil {
		return p.loot
	}
	loot, _ := world.TraitOf[Loot](it)
	return loot
}

// SetLoot makes one item a sort of loot. It fails as [world.Attach] does.
func SetLoot(it *world.Item, loot Loot) error {
	if p := world.PartOf[*lootPart](it); p != nil {
		world.Detach(p)
	}
	if LootOf(it) == loot {
		return nil
	}
	return world.Attach(it, &lootPart{loot: loot})
}

func showLoot(t *world.Tooltip) {
	if it, ok := t.Of.(*world.Item); ok && LootOf(it) == Blessed {
		t.Text("Blessed")
	}
}
