package gump

import (
	"fmt"

	"github.com/uokit/uokit/gump/internal/art"
)

// A List is a dialog that shows a table a page at a time. Its buttons for that
// are labelled "Previous" and "Next", and in [List.Page] also "First" and "Last".
type List[T any] struct {
	Title string

	// Items has an element for each row. It is read again when a page turns.
	Items []T

	// Row makes the row of Items[i], usually with [Row]. By default it is a label
	// of the item as fmt prints it.
	Row func(i int, item T) Widget

	// Header heads the columns of every page. Buttons in it can sort the items
	// and show the list again. It may be nil.
	Header Widget

	// Above and Below are on every page. Either may be nil.
	Above, Below Widget

	// PerPage is the number of rows on a page. The default is 10.
	PerPage int
}

// Gump returns the whole list, whose pages the client turns by itself. It suits
// up to a few hundred rows. What is drawn on it afterwards goes on its last page.
func (l List[T]) Gump() *Gump {
	header, rows := align(l.Header, l.rows(0, len(l.Items)))
	count := l.pageCount()
	if count == 1 {
		return Dialog(l.Title, l.Above, header, Column(rows...), l.Below)
	}
	var tables, turners deck
	for n := range count {
		tables.pages = append(tables.pages, Column(rows[n*l.perPage():l.end(n)]...))
		turners.pages = append(turners.pages, turner(n, count, false, func(a *Action, to int) { a.page = to + 1 }))
	}
	g := Dialog(l.Title, l.Above, header, &tables, &turners, l.Below)
	for n := range count {
		g.Page(n + 1)
		tables.pages[n].place(g, tables.at)
		turners.pages[n].place(g, turners.at)
	}
	return g
}

// Page returns the page that has Items[i], or the nearest, and builds no other.
// When the player turns the page, show is called with the new one. That takes
// over the exported fields of the old, and what was entered in Header, Above and
// Below.
func (l List[T]) Page(i int, show func(*Gump)) *Gump { return l.page(i/l.perPage(), show, nil) }

func (l List[T]) page(n int, show func(*Gump), previous *Reply) *Gump {
	count := l.pageCount()
	n = min(max(n, 0), count-1)
	header, rows := align(l.Header, l.rows(n*l.perPage(), l.end(n)))
	table := Column(rows...)
	var turn Widget
	if count > 1 {
		// A short last page is padded, so that the buttons stay under the pointer.
		table = Box(0, l.perPage()*pitch(rowHeight)-rowGap, table)
		turn = turner(n, count, count > 2, func(a *Action, to int) {
			a.onPress = func(r *Reply) { show(l.page(to, show, r)) }
		})
	}
	g := New(l.Title)
	g.edit().previous = previous
	g.dialog(l.Title, titleColor, l.Above, header, table, turn, l.Below)
	g.body.previous = nil
	if previous != nil {
		next := *previous.gump
		next.body, next.filled, next.err = g.body, nil, g.err
		return &next
	}
	return g
}

func (l List[T]) perPage() int {
	if l.PerPage <= 0 {
		return 10
	}
	return l.PerPage
}

func (l List[T]) pageCount() int { return max(len(l.Items)-1, 0)/l.perPage() + 1 }

// end returns the index that follows page n.
func (l List[T]) end(n int) int { return min((n+1)*l.perPage(), len(l.Items)) }

func (l List[T]) rows(from, to int) []Widget {
	rows := make([]Widget, 0, to-from)
	for i := from; i < to; i++ {
		var w Widget
		if l.Row == nil {
			w = Label(fmt.Sprint(l.Items[i]))
		} else if w = l.Row(i, l.Items[i]); absent(w) {
			w = Column() // keeps the later rows on their pages
		}
		rows = append(rows, w)
	}
	return rows
}

// turner returns the buttons that leave page n, each in the same place on every
// page. aim makes one lead to a page.
func turner(n, count int, withEnds bool, aim func(a *Action, to int)) Widget {
	button := func(picture Art, label string, to int) Widget {
		a := arrow(picture, Label(label), nil)
		_, width := a.span()
		if to == n || to < 0 || to >= count {
			return Box(width, rowHeight, nil)
		}
		aim(a, to)
		return Box(width, rowHeight, a)
	}
	var first, last Widget
	if withEnds {
		first, last = button(art.Back, "First", 0), button(art.Forward, "Last", count-1)
	}
	return Column(rule{}, Row(first, button(art.Back, "Previous", n-1), button(art.Forward, "Next", n+1), last,
		Label(fmt.Sprintf("Page %d of %d", n+1, count))))
}

// A deck keeps room for one widget from each page, and notes where that room is.
type deck struct {
	pages []Widget
	at    box
}

func (d *deck) span() (least, most int) { return Column(d.pages...).span() }
func (d *deck) place(_ *Gump, at box)   { d.at = at }

func (d *deck) heightAt(width int) (height int) {
	for _, w := range d.pages {
		height = max(height, w.heightAt(width))
	}
	return height
}
