package magic

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// scroll is the trait of a scroll: the index of its spell.
type scroll int

func (scroll) Check() error { return nil }

func (st *state) scrollKind(index int) world.ItemKind {
	sp := st.spells[index]
	return world.ItemKind{
		ID: "scroll." + sp.ID, Name: spaced(sp.ID) + " scroll", Graphic: st.scrollGraphic(sp), Weight: 1, Stackable: true, Traits: []world.Trait{scroll(index)},
		Hooks: []world.Hook{world.Handle(func(e *world.Use) {
			e.By.Explain(st.begin(&Casting{By: e.By, Spell: st.spells[index], Scroll: e.Target.(*world.Item)}, nil))
		})},
	}
}

// scrollGraphic follows the book, but for Magery's seventh spell, whose picture comes first.
func (st *state) scrollGraphic(sp Spell) uo.Graphic {
	const plain, seventh = 0x0EF5, 6
	first := st.schools[sp.School].Scroll
	page, ok := st.page(sp)
	switch {
	case !ok || first == 0:
		return plain
	case sp.School == Magery && page == seventh:
		page = 0
	case sp.School == Magery && page < seventh:
		page++
	}
	return first + uo.Graphic(page)
}
