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
