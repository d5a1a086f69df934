package creatures

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
)

// Loot is the trait of a kind of creature that leaves things in its corpse. Each
// drop is rolled by itself, at its death. A follower leaves none.
type Loot []Drop

// A Drop is one line of a table of loot.
type Drop struct {
	// Kinds are kinds of item, of which one is picked. If no plugin registers that one, nothing drops.
	// An entry can stand for several, as for [catalog.Match], and one of those is then picked.
	Kinds []string `refers:"item,group"`
	// Table is a record of the section [loot] to roll in place of Kinds, as many times as the amount.
	Table                string  `refers:"loot"`
	MinAmount, MaxAmount int     `min:"1" max:"60000"`    // the amount; default 1
	Chance               float64 `min:"0.000001" max:"1"` // from 0 to 1; default always
	// With a MaxMagic, the weapons and armour that drop are enchanted, as by [arms.Enchant].
	MinMagic, MaxMagic int `min:"0" max:"100"`
}

// Gold returns a drop of coins.
func Gold(least, most int) Drop {
	return Drop{Kinds: []string{goods.GoldKind}, MinAmount: least, MaxAmount: most}
}

// mostRolls bounds the drops that one [Loot.Fill] rolls, and so tables that name each other.
const mostRolls = 1000

// Check implements [world.Trait].
func (l Loot) Check() error {
	for _, d := range l {
		if (len(d.Kinds) == 0) == (d.Table == "") {
			return errors.New("a drop has no Kinds, or has a Table too")
		}
		least, most := d.amounts()
		if least < 0 || most < least || most > world.MaxAmount || d.Chance < 0 || d.Chance > 1 || d.MinMagic < 0 || d.MaxMagic < d.MinMagic {
			name := d.Table
			if name == "" {
				name = d.Kinds[0]
			}
			return fmt.Errorf("a number of the drop of %s is out of range", name)
		}
	}
	return nil
}

func (d Drop) amounts() (least, most int) {
	least = cmp.Or(d.MinAmount, 1)
	return least, cmp.Or(d.MaxAmount, least)
}

func dropLoot(e *combat.Died) {
	if loot, _ := world.TraitOf[Loot](e.Mobile); e.Corpse != nil && followers.Master(e.Mobile) == nil {
		loot.Fill(e.Corpse)
	}
}

// Fill rolls each drop into a container, as far as there is room.
func (l Loot) Fill(container *world.Item) {
	h := haul{into: container}
	for _, d := range l {
		h.roll(d)
	}
}

// A haul is one filling of a container.
type haul struct {
	into  *world.Item
	rolls int
}

func (h *haul) roll(d Drop) {
	w := h.into.World()
	r := w.Rand()
	if h.rolls++; h.rolls > mostRolls || r.Float64() >= cmp.Or(d.Chance, 1) {
		return
	}
	least, most := d.amounts()
	amount := random.Between(w, least, most)
	if d.Table == "" {
		h.produce(d, amount)
		return
	}
	table, _ := catalog.Get[Loot](w, d.Table)
	for ; amount > 0 && h.rolls <= mostRolls; amount-- {
		for _, inner := range table {
			if inner.MaxMagic == 0 {
				inner.MinMagic, inner.MaxMagic = d.MinMagic, d.MaxMagic
			}
			h.roll(inner)
		}
	}
}

func (h *haul) produce(d Drop, piles int) {
	w := h.into.World()
	kind, amount := w.ItemKind(random.One(w, catalog.Match(w, random.One(w, d.Kinds)))), 1
	if kind == nil {
		return
	}
	if kind.Stackable {
		piles, amount = 1, piles
	}
	for range piles {
		it, err := w.NewItem(kind.ID, amount, world.Inside(h.into))
		if err != nil { // it is full
			return
		}
		if d.MaxMagic > 0 {
			arms.Enchant(it, d.MinMagic, d.MaxMagic)
		}
		goods.Stack(it)
	}
}
