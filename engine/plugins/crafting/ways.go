package crafting

import (
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// listWays leaves out the salvage of what a crafter has made, which gives back less than it took.
func (st *state) listWays(e *goods.Ways) {
	one := func(kind string) goods.Lot { return goods.Lot{Kind: kind, Amount: 1} }
	book := st.current()
	for _, r := range book.recipes {
		plain := st.world.ItemKind(r.Needs[0].Kind)
		if plain == nil { // which stops the boot
			continue
		}
		choices := book.materials[plain]
		if choices == nil {
			choices = []*world.ItemKind{plain}
		}
		for _, material := range choices {
			e.Add(goods.Lot{Kind: r.Makes, Amount: r.Amount}, needs(r, material)...)
		}
		if st.salvageable(r) && !r.Flimsy {
			e.Add(one(st.scrapOf(plain).ID), one(r.Makes))
		}
	}
	for id, ore := range catalog.ItemsWith[Ore](st.world) {
		e.Add(goods.Lot{Kind: ore.Ingot, Amount: ingotsAnOre}, one(id))
	}
	for id, c := range catalog.ItemsWith[cuts](st.world) {
		e.Add(c.lot(1), one(id))
	}
	for id, as := range catalog.ItemsWith[countsAs](st.world) {
		e.Add(one(string(as)), one(id))
	}
}
