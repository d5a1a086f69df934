package runebooks

import (
	"cmp"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const (
	runesAPage  = 8
	titleLength = 40
	placeWidth  = 26 // letters of a rune's label in the list
)

func (b *runebook) OnUse(e *world.Use) { b.show(e.By, 0) }

// show opens the book at the page that has an index. Only one who may change the book gets the buttons for that.
func (b *runebook) show(by *world.Mobile, index int) {
	r := reader{b, by, act.Can(by, b.editing()) == nil}
	list := gump.List[entry]{Title: cmp.Or(b.title, "Runebook"), PerPage: runesAPage, Row: r.row, Below: r.footer()}
	for i, place := range b.runes {
		list.Items = append(list.Items, entry{place, i})
	}
	if len(b.runes) == 0 {
		list.Above = gump.Label("Drop a marked rune on the book to add it.")
	}
	r.open(list.Page(max(min(index, len(b.runes)-1), 0), r.open))
}

// A reader is one player with the book open.
type reader struct {
	book  *runebook
	by    *world.Mobile
	edits bool
}

func (r reader) open(g *gump.Gump) {
	g.Name = Name
	r.by.Client().ShowGump(g, world.Tie{To: r.book.Item()})
}

func (r reader) button(label string, do func() error) gump.Widget {
	return gump.Button(label, func(*gump.Reply) { r.by.Explain(do()) })
}

func (r reader) row(_ int, e entry) gump.Widget {
	b, by := r.book, r.by
	label := cut(cmp.Or(e.Label, "an unknown place"), placeWidth)
	if b.chosen == e.index+1 {
		label += " *"
	}
	row := []gump.Widget{
		gump.Button(label, func(*gump.Reply) { r.showEntry(e) }),
		r.button("Recall", func() error { return b.cast(by, e, "recall", nil) }),
		r.button("Gate", func() error { return b.cast(by, e, "gate_travel", nil) }),
	}
	if r.edits {
		row = append(row, r.button("Charge", func() error { return b.recallByCharge(by, e) }))
	}
	return gump.Row(row...)
}

func (r reader) footer() gump.Widget {
	var rename gump.Widget
	if r.edits {
		rename = gump.Button("Rename", func(*gump.Reply) { r.askTitle() })
	}
	return gump.Row(gump.Label(r.book.chargesLine()), rename, gump.Button("Close", nil))
}

func (r reader) showEntry(e entry) {
	edit := func(label string, change func(*world.Mobile, entry) error) gump.Widget {
		if !r.edits {
			return nil
		}
		return gump.Button(label, func(*gump.Reply) { r.edit(e.index, func() error { return change(r.by, e) }) })
	}
	back := gump.Button("Back", func(*gump.Reply) { r.book.show(r.by, e.index) })
	r.open(gump.Dialog("Rune", gump.Text(e.String()), gump.Row(edit("Set default", r.book.choose), edit("Drop rune", r.book.remove), back)))
}

// edit changes the book, and then opens it again at an index.
func (r reader) edit(index int, change func() error) {
	act.Do(r.by, r.book.editing(), func() error {
		err := change()
		r.book.show(r.by, index)
		return err
	})
}

func (r reader) askTitle() {
	if !act.Allow(r.by, r.book.editing()) {
		return
	}
	r.by.Client().Prompt("Please enter a title for the runebook:", func(text string, err error) {
		if err == nil {
			r.edit(0, func() error {
				r.book.setTitle(cut(strings.TrimSpace(text), titleLength))
				return nil
			})
		}
	})
}

// cut returns the first letters of a text.
func cut(text string, letters int) string {
	all := []rune(text)
	return string(all[:min(len(all), letters)])
}
