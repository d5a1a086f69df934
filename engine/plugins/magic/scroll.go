package magic

import (
	"errors"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// scroll is the trait of a scroll: the ID of its spell.
type scroll string

func (s scroll) Check() error {
	if s == "" {
		return errors.New("it names no spell")
	}
	return nil
}

func (scroll) Refers() string { return section }

func (s scroll) Hooks() []world.Hook {
	return []world.Hook{world.Handle(func(e *world.Use) {
		st := stateOf(e.By.World())
		e.By.Explain(st.begin(&Casting{By: e.By, Spell: st.spell(string(s)), Scroll: e.Target.(*world.Item)}, nil))
	})}
}

func (st *state) scrollKind(sp Spell) world.ItemKind {
	return world.ItemKind{
		ID: "scroll." + sp.ID, Name: spaced(sp.ID) + " scroll", Graphic: st.scrollGraphic(sp), Weight: 1, Stackable: true,
		Tags: []string{"scroll"}, Traits: []world.Trait{scroll(sp.ID)},
	}
}

// scrollGraphic follows the school's book.
func (st *state) scrollGraphic(sp Spell) uo.Graphic {
	const plain = 0x0EF5
	page, ok := st.page(sp)
	if first := st.schools[sp.School].Scroll; ok && first != 0 {
		return first + uo.Graphic(page)
	}
	return plain
}
