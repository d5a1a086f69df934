package magic

import (
	"math"
	"math/bits"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A book has a bit for each of its pages that is written on.
//
//uokit:saved magic.book v1
type book struct {
	world.ItemPart
	spells uint64 `save:"tooltip,access=gm"`
}

func bookKinds() []world.ItemKind {
	kind := func(id string, spells uint64) world.ItemKind {
		return world.ItemKind{
			ID: id, Name: "spellbook", Graphic: 0x0EFA, Weight: 3, Layer: uo.LayerOneHand, Traits: []world.Trait{goods.Blessed},
			Parts: func() []world.Part { return []world.Part{&book{spells: spells}} },
		}
	}
	return []world.ItemKind{kind("book.spellbook", 0), kind("book.apprentice_spellbook", 0x382A8C38), kind("book.full_spellbook", math.MaxUint64)}
}

// booksOf returns those that a mobile can cast from: in its hand, or in its backpack but in no bag.
func booksOf(m *world.Mobile) (books []*book) {
	add := func(it *world.Item) {
		if it == nil {
			return
		}
		if b := world.PartOf[*book](it); b != nil {
			books = append(books, b)
		}
	}
	if add(m.Worn(uo.LayerOneHand)); m.Backpack() != nil {
		for it := range m.Backpack().Contents() {
			add(it)
		}
	}
	return books
}

func (b *book) has(page int) bool { return page >= 0 && page < pages && b.spells&(1<<page) != 0 }

func (et *ether) castFromBook(m *world.Mobile, number packet.Spell, at world.Object) {
	page := int(number) - int(packet.FirstMagerySpell)
	for _, b := range booksOf(m) {
		if b.has(page) {
			m.Explain(et.begin(&Casting{By: m, Spell: et.spells[page], fromBook: true}, at))
			return
		}
	}
	m.Tell("You do not have that spell.")
}

func openRequest(c *world.Client, p *packet.OpenSpellbook) {
	books := booksOf(c.Mobile())
	if p.School != packet.SchoolMagery || len(books) == 0 {
		return
	}
	it := books[0].Item()
	if at := it.Place(); at.Container() != nil { // the player may never have opened the backpack
		c.Send(&packet.ContainerItem{
			Serial: it.Serial(), Graphic: it.Graphic(), Hue: it.Hue(), Amount: 1, X: at.Point().X, Y: at.Point().Y, Container: at.Container().Serial(),
		})
	}
	c.Mobile().Explain(c.Mobile().Use(it))
}

func (b *book) OnUse(e *world.Use) {
	c, it := e.By.Client(), b.Item()
	c.Send(&packet.OpenContainer{Serial: it.Serial(), Gump: packet.SpellbookGump})
	if b.World().Expansion() >= uo.AgeOfShadows {
		c.Send(&packet.Spellbook{Serial: it.Serial(), Graphic: it.Graphic(), First: packet.FirstMagerySpell, Spells: b.spells})
		return
	}
	var list packet.ContainerContents // in earlier eras each spell is an item, whose amount is its number
	for page := range pages {
		if b.has(page) {
			list.Items = append(list.Items, packet.ContainerItem{Serial: uo.Serial(math.MaxInt32 - page), Amount: 1 + page, Container: it.Serial()})
		}
	}
	c.Send(&list)
}

func (b *book) OnTooltip(t *world.Tooltip) { t.Add(1042886, cliloc.Int(bits.OnesCount64(b.spells))) }

// OnReceive takes one scroll of a pile. The rest goes back.
func (b *book) OnReceive(e *world.Receive) {
	page, ok := world.TraitOf[scroll](e.Item)
	switch {
	case !ok:
	case page >= pages:
		e.Deny("The book has no page for that spell.")
	case b.has(int(page)):
		e.Deny("The book has that spell already.")
	case e.Item.SetAmount(e.Item.Amount()-1) == nil:
		b.setSpells(b.spells | 1<<page)
		e.By.PlaySound(0x249)
	}
}

// scroll is the trait of a scroll: the index of its spell.
type scroll int

func (scroll) Check() error { return nil }

func scrollKind(index int, id string) world.ItemKind {
	// The pictures follow the book, but for the seventh spell, whose picture comes first.
	const first, seventh uo.Graphic = 0x1F2D, 6
	graphic := first + uo.Graphic(index)
	switch {
	case index >= pages:
		graphic = 0x0EF5
	case graphic == first+seventh:
		graphic = first
	case graphic < first+seventh:
		graphic++
	}
	return world.ItemKind{
		ID: "scroll." + id, Name: spaced(id) + " scroll", Graphic: graphic, Weight: 1, Stackable: true, Traits: []world.Trait{scroll(index)},
		Hooks: []world.Hook{world.Handle(func(e *world.Use) {
			et := etherOf(e.By.World())
			e.By.Explain(et.begin(&Casting{By: e.By, Spell: et.spells[index], Scroll: e.Target.(*world.Item)}, nil))
		})},
	}
}
