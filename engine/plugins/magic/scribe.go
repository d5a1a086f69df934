package magic

import (
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// scribed returns the spell that some work of Inscription puts on a scroll, and nil for any other work.
func (st *state) scribed(w crafting.Work) *Casting {
	id, isScroll := world.TraitIn[scroll](st.world.ItemKind(w.Recipe.Makes).Traits)
	if !isScroll || w.Recipe.Skill != uo.Inscription {
		return nil
	}
	return &Casting{By: w.By, Spell: st.spell(string(id)), state: st}
}

// guardScribe requires the mana of a scroll's spell and, if books have a page for it, that page.
func (st *state) guardScribe(e *crafting.Craft) {
	switch c := st.scribed(e.Work); {
	case c == nil:
	case c.Spell.Number != 0 && !st.knows(e.By, c.Spell):
		e.Deny(unknown)
	case e.By.Vital(uo.Mana) < st.Mana(c):
		e.Deny("You lack the mana to inscribe that.")
	}
}

func (st *state) chargeScribe(e *crafting.Crafted) {
	if c := st.scribed(e.Work); c != nil {
		skills.SpendMana(e.By, st.Mana(c))
	}
}

// copyBook is the use of the skill Inscription.
func copyBook(m *world.Mobile) time.Duration {
	copying := act.Action{Name: "magic.copy", Stealthy: true}
	act.Aim(m, copying, world.Aim{Prompt: "Which book will you copy?"}, func(t world.Target) error {
		original := t.Item()
		if _, err := textOf(m, original); err != nil {
			return err
		}
		copying.With, copying.Alters = original, true
		act.Aim(m, copying, world.Aim{Prompt: "Into which book will you copy it?"}, func(t world.Target) error {
			return writeCopy(m, original, t.Item())
		})
		return nil
	})
	return time.Second
}

// readBook asks for the text of an item, which may be nil.
func readBook(m *world.Mobile, it *world.Item) (read world.ReadBook, err error) {
	if it != nil {
		read = world.EmitTo(it, world.ReadBook{By: m, Item: it}, world.ReadBookHook.OnReadBook)
	}
	if len(read.Pages) == 0 {
		return read, world.Denied("That is not a book.")
	}
	return read, nil
}

// textOf returns what there is to copy in an item.
func textOf(m *world.Mobile, it *world.Item) (world.Book, error) {
	read, err := readBook(m, it)
	if err == nil && strings.TrimSpace(strings.Join(slices.Concat(read.Pages...), "")) == "" {
		err = world.Denied("You cannot copy an empty book.")
	}
	return read.Book, err
}

func writeCopy(m *world.Mobile, original, into *world.Item) error {
	const certain = 50 // points of Inscription
	text, err := textOf(m, original)
	if err != nil {
		return err
	}
	blank, err := readBook(m, into)
	switch {
	case err != nil:
		return err
	case into == original:
		return world.Denied("You cannot copy a book onto itself.")
	case !blank.Writable:
		return world.Denied("You cannot write in that book.")
	case !skills.Check(m, uo.Inscription, 0, certain):
		m.Tell("You fail to make a copy of the book.")
		return nil
	}
	pages := make([][]string, len(blank.Pages))
	for i := range min(len(pages), len(text.Pages)) {
		pages[i] = slices.Clone(text.Pages[i])
	}
	text.Pages = pages
	world.EmitTo(into, world.WroteBook{By: m, Item: into, Book: text}, world.WroteBookHook.OnWroteBook)
	m.PlaySound(0x249)
	m.Tell("You make a copy of the book.")
	return nil
}
