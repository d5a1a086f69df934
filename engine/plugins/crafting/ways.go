package crafting

import (
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// listWays leaves out the salvage of what a crafter has made, which gives back less than it took.
func (st *state) listWays(e *goods.Ways) {
	add := func(makes goods.Lot, takes ...goods.Lot) {
		e.All = append(e.All, goods.Way{Makes: makes, Takes: takes})
	}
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
			add(goods.Lot{Kind: r.Makes, Amount: r.Amount}, needs(r, material)...)
		}
		if st.salvageable(r) && !r.Flimsy {
			add(one(st.scrapOf(plain).ID), one(r.Makes))
		}
	}
	for id, ore := range catalog.ItemsWith[Ore](st.world) {
		add(goods.Lot{Kind: ore.Ingot, Amount: ingotsAnOre}, one(id))
	}
	for id, c := range catalog.ItemsWith[cuts](st.world) {
		add(c.lot(1), one(id))
	}
	for id, as := range catalog.ItemsWith[countsAs](st.world) {
		add(one(string(as)), one(id))
	}
}
