package magic

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Book is the trait of a kind of spellbook. Scrolls of its school can be dropped on it.
type Book struct {
	School string `refers:"school"` // default [Magery]
	Full   bool   // a new one has all the spells of its school
}

// Check implements [world.Trait].
func (Book) Check() error { return nil }

// A book has a bit for each of its pages that is written on. One without this part is as new.
//
//uokit:saved magic.book v1
type book struct {
	world.ItemPart
	spells uint64 `save:"tooltip,access=gm"`
}

// writeBooks gives the stock books the pages that they start with.
func writeBooks(s *engine.Setup) {
	write := func(kind string, spells uint64) {
		s.EditItem(kind, func(k *world.ItemKind) { k.Parts = func() []world.Part { return []world.Part{&book{spells: spells}} } })
	}
	write("book.spellbook", 0)
	write("book.apprentice_spellbook", 0x382A8C38)
	write("book.full_spellbook", math.MaxUint64)
}

// A volume is a book as it is now.
type volume struct {
	item   *world.Item
	school School
	spells uint64
}

func (v volume) has(page int) bool { return page >= 0 && page < pages && v.spells&(1<<page) != 0 }

// read returns false for an object that is no spellbook.
func (st *state) read(o world.Object) (v volume, ok bool) {
	v.item, _ = o.(*world.Item)
	trait, ok := world.TraitOf[Book](v.item)
	if !ok {
		return v, false
	}
	v.school = st.schools[cmp.Or(trait.School, Magery)]
	if b := world.PartOf[*book](v.item); b != nil {
		v.spells = b.spells
	} else if trait.Full {
		for _, sp := range st.spells {
			if page, ok := st.page(sp); ok && sp.School == v.school.ID {
				v.spells |= 1 << page
			}
		}
	}
	return v, true
}

// booksOf returns those that a mobile can cast from: in its hand, or in its backpack but in no bag.
func (st *state) booksOf(m *world.Mobile) (books []volume) {
	add := func(it *world.Item) {
		if v, ok := st.read(it); ok {
			books = append(books, v)
		}
	}
	add(m.Worn(uo.LayerOneHand))
	if m.Backpack() != nil {
		for it := range m.Backpack().Contents() {
			add(it)
		}
	}
	return books
}

func (st *state) castFromBook(m *world.Mobile, number packet.Spell, at world.Object) {
	for _, sp := range st.spells {
		if sp.Number == number && st.knows(m, sp) {
			m.Explain(st.begin(&Casting{By: m, Spell: sp, fromBook: true}, at))
			return
		}
	}
	if st.hasSchool(func(s School) bool { return s.First <= number && number < s.First+pages }) {
		m.Tell(unknown)
	} else {
		m.Tell(noSchool)
	}
}

const unknown, noSchool = "You do not have that spell.", "This shard lacks that school of magic."

func (st *state) hasSchool(is func(School) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(st.schools)), is)
}

// knows reports whether a mobile has a spell in a book that it can cast from.
func (st *state) knows(m *world.Mobile, sp Spell) bool {
	page, ok := st.page(sp)
	return ok && slices.ContainsFunc(st.booksOf(m), func(v volume) bool { return v.school.ID == sp.School && v.has(page) })
}

func (st *state) openRequest(c *world.Client, p *packet.OpenSpellbook) {
	books := st.booksOf(c.Mobile())
	i := slices.IndexFunc(books, func(v volume) bool { return v.school.Macro == p.School })
	switch {
	case !st.hasSchool(func(s School) bool { return s.Macro == p.School }):
		c.Mobile().Tell(noSchool)
		return
	case i < 0:
		c.Mobile().Tell("You have no such book at hand.")
		return
	}
	it := books[i].item
	if at := it.Place(); at.Container() != nil { // the player may never have opened the backpack
		c.Send(&packet.ContainerItem{
			Serial: it.Serial(), Graphic: it.Graphic(), Hue: it.Hue(), Amount: 1, X: at.Point().X, Y: at.Point().Y, Container: at.Container().Serial(),
		})
	}
	c.Mobile().Explain(c.Mobile().Use(it))
}

func (st *state) openBook(e *world.Use) {
	v, ok := st.read(e.Target)
	if !ok {
		if it, _ := e.Target.(*world.Item); it != nil && it.Kind().HasTag("later_school") && len(it.Kind().Hooks) == 0 {
			e.By.Tell(noSchool)
		}
		return
	}
	c, it := e.By.Client(), v.item
	c.Send(&packet.OpenContainer{Serial: it.Serial(), Gump: packet.SpellbookGump})
	if st.world.Expansion() >= uo.AgeOfShadows {
		c.Send(&packet.Spellbook{Serial: it.Serial(), Graphic: it.Graphic(), First: v.school.First, Spells: v.spells})
		return
	}
	var list packet.ContainerContents // in earlier eras each spell is an item, whose amount is its number
	for page := range pages {
		if v.has(page) {
			list.Items = append(list.Items, packet.ContainerItem{Serial: uo.Serial(math.MaxInt32 - page), Amount: int(v.school.First) + page, Container: it.Serial()})
		}
	}
	c.Send(&list)
}

func (st *state) countSpells(t *world.Tooltip) {
	const spellCount = 1042886
	if v, ok := st.read(t.Of); ok {
		t.Add(spellCount, cliloc.Int(bits.OnesCount64(v.spells)))
	}
}

// inscribe has a book take one scroll of a pile. The rest goes back.
func (st *state) inscribe(e *world.Receive) {
	id, isScroll := world.TraitOf[scroll](e.Item)
	v, isBook := st.read(e.Target)
	if !isScroll || !isBook {
		return
	}
	sp := st.spell(string(id))
	page, ok := st.page(sp)
	switch {
	case !ok || sp.School != v.school.ID:
		e.Deny("The book has no page for that spell.")
	case v.has(page):
		e.Deny("The book has that spell already.")
	default:
		by, pile := e.By, e.Item
		act.Do(by, act.Action{Name: "magic.inscribe", Target: v.item, Alters: true, Stealthy: true}, func() error {
			b, err := world.EnsurePart[*book](v.item)
			if err == nil {
				err = pile.SetAmount(pile.Amount() - 1)
			}
			if err == nil {
				b.setSpells(v.spells | 1<<page)
				by.PlaySound(0x249)
			}
			return err
		})
	}
}

func (st *state) checkBooks() (errs []error) {
	for id, b := range catalog.ItemsWith[Book](st.world) {
		if _, known := st.schools[cmp.Or(b.School, Magery)]; !known {
			errs = append(errs, fmt.Errorf("the book %q: no plugin declares the school %q", id, b.School))
		}
	}
	return errs
}
