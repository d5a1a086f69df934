package creatures

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// Loot is the trait of a kind of creature that leaves things in its corpse. Each
// drop is rolled by itself, at its death. A follower leaves none.
type Loot []Drop

// A Drop is one line of a table of loot.
type Drop struct {
	// Kinds are kinds of item, of which one is picked. If no plugin registers that one, nothing drops.
	// An entry can stand for several, as for [catalog.Match], and one of those is then picked.
	Kinds                []string `refers:"item,group"`
	MinAmount, MaxAmount int      `min:"1" max:"60000"`    // the amount; default 1
	Chance               float64  `min:"0.000001" max:"1"` // from 0 to 1; default always
}

// Gold returns a drop of coins.
func Gold(least, most int) Drop {
	return Drop{Kinds: []string{goods.GoldKind}, MinAmount: least, MaxAmount: most}
}

// Check implements [world.Trait].
func (l Loot) Check() error {
	for _, d := range l {
		if len(d.Kinds) == 0 {
			return errors.New("a drop has no Kinds")
		}
		if least, most := d.amounts(); least < 0 || most < least || most > world.MaxAmount || d.Chance < 0 || d.Chance > 1 {
			return fmt.Errorf("a number of the drop of %s is out of range", d.Kinds[0])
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
		for _, d := range loot {
			d.roll(e.Corpse)
		}
	}
}

func (d Drop) roll(corpse *world.Item) {
	w := corpse.World()
	r := w.Rand()
	var kind *world.ItemKind
	switch ids := catalog.Match(w, d.Kinds[r.IntN(len(d.Kinds))]); len(ids) {
	case 0:
	case 1:
		kind = w.ItemKind(ids[0])
	default:
		kind = w.ItemKind(ids[r.IntN(len(ids))])
	}
	if kind == nil || r.Float64() >= cmp.Or(d.Chance, 1) {
		return
	}
	least, most := d.amounts()
	piles, amount := least+r.IntN(most-least+1), 1
	if kind.Stackable {
		piles, amount = 1, piles
	}
	for range piles {
		it, err := w.NewItem(kind.ID, amount, world.Inside(corpse))
		if err != nil { // it is full
			return
		}
		goods.Stack(it)
	}
}
