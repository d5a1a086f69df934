package goods

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
)

const bookPages = 20

// writing is what players have put in a blank book.
//
//uokit:saved goods.writing v1
type writing struct {
	world.ItemPart
	title, author string `save:"tooltip,access=gm"`
	pages         [][]string
	sealed        bool `save:"access=gm"`
}

func books() []world.ItemKind {
	blank := kind("book.blank", 0x0FF1, 1)
	blank.Name, blank.Parts = "book", func() []world.Part { return []world.Part{new(writing)} }
	// The books of the later schools are keepsakes, until a plugin gives them spells.
	school := func(id string, k world.ItemKind) world.ItemKind {
		k.ID, k.Traits = id, []world.Trait{Blessed}
		return k
	}
	return []world.ItemKind{
		blank,
		school("book.chivalry", kind("book_of_chivalry", 0x2252, 3)),
		school("book.necromancy", kind("necromancer_spellbook", 0x2253, 3)),
		school("book.bushido", kind("book_of_bushido", 0x238C, 3)),
		school("book.ninjitsu", kind("book_of_ninjitsu", 0x23A0, 3)),
	}
}

func (b *writing) OnUse(e *world.Use) { e.By.Client().OpenBook(b.Item()) }

func (b *writing) OnReadBook(e *world.ReadBook) {
	e.Title, e.Author, e.Pages = b.title, b.author, make([][]string, bookPages)
	copy(e.Pages, b.pages)
	e.Writable = !b.sealed && act.Can(e.By, b.write()) == nil
}

func (b *writing) write() act.Action {
	return act.Action{Name: "goods.write", Target: b.Item(), Alters: true, Stealthy: true}
}

func (b *writing) OnWroteBook(e *world.WroteBook) {
	text := e.Book
	act.Do(e.By, b.write(), func() error {
		b.setTitle(text.Title)
		b.setAuthor(text.Author)
		b.setPages(text.Pages)
		return nil
	})
}

func (b *writing) OnTooltip(t *world.Tooltip) {
	if b.title != "" {
		t.Name = b.title
	}
	if b.author != "" {
		t.Text("by " + b.author)
	}
}
