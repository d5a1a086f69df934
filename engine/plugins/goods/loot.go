package goods

import (
	"fmt"

	"github.com/uokit/uokit/engine/world"
)

// LootType says what becomes of an item when its owner dies. It is also a trait, for a whole kind.
type LootType uint8

// The sorts of loot.
const (
	Regular LootType = iota // it goes to the corpse
	Newbied                 // it stays, unless its owner is a murderer
	Blessed                 // it stays
)

// String returns "regular", "newbied" or "blessed".
func (l LootType) String() string {
	if l > Blessed {
		return fmt.Sprint(uint8(l))
	}
	return [...]string{"regular", "newbied", "blessed"}[l]
}

// Check implements [world.Trait].
func (l LootType) Check() error {
	if l > Blessed {
		return fmt.Errorf("%d is no sort of loot", l)
	}
	return nil
}

//uokit:saved goods.loot v1
type lootPart struct {
	world.ItemPart
	loot LootType `save:"tooltip,access=gm"`
}

// LootTypeOf returns the sort of loot that an item is.
func LootTypeOf(it *world.Item) LootType {
	if p := world.PartOf[*lootPart](it); p != nil {
		return p.loot
	}
	loot, _ := world.TraitOf[LootType](it)
	return loot
}

// SetLootType makes one item a sort of loot. It fails as [world.Attach] does.
func SetLootType(it *world.Item, loot LootType) error {
	if p := world.PartOf[*lootPart](it); p != nil {
		world.Detach(p)
	}
	if LootTypeOf(it) == loot {
		return nil
	}
	return world.Attach(it, &lootPart{loot: loot})
}

func showLoot(t *world.Tooltip) {
	if it, ok := t.Of.(*world.Item); ok && LootTypeOf(it) == Blessed {
		t.Text("Blessed")
	}
}
