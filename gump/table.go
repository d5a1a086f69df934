package gump

import (
	"slices"

	"github.com/uokit/uokit/gump/internal/art"
)

// Row puts widgets side by side, with their first lines level. In a [Table] they
// are its cells, and a nil one leaves its cell empty.
func Row(widgets ...Widget) Widget {
	return &row{slices.Clone(widgets), newGrid([][]Widget{present(widgets)}).line(present(widgets))}
}

type row struct {
	cells []Widget
	line  // alone, without the nil cells
}

// Table stacks rows, and aligns the columns of those made by [Row]. Any other
// widget spans the table. The header may be nil.
func Table(header Widget, rows ...Widget) Widget {
	header, rows = align(header, rows)
	return Column(header, Column(rows...))
}

// align returns the header, with a rule beneath it, and the rows, on one grid.
func align(header Widget, rows []Widget) (Widget, []Widget) {
	all := append([]Widget{header}, present(rows)...)
	var cells [][]Widget
	for _, w := range all {
		if r, ok := w.(*row); ok {
			cells = append(cells, r.cells)
		}
	}
	grid := newGrid(cells)
	for i, w := range all {
		if r, ok := w.(*row); ok {
			all[i] = grid.line(r.cells)
		}
	}
	if absent(header) {
		return nil, all[1:]
	}
	return Column(all[0], rule{}), all[1:]
}

// A grid holds the spans of columns.
type grid struct{ least, most []int }

func newGrid(rows [][]Widget) *grid {
	g := &grid{}
	for _, cells := range rows {
		for i, w := range cells {
			if i == len(g.least) {
				g.least, g.most = append(g.least, 0), append(g.most, 0)
			}
			if !absent(w) {
				least, most := w.span()
				g.least[i], g.most[i] = max(g.least[i], least), max(g.most[i], most)
			}
		}
	}
	return g
}

func (g *grid) span() (least, most int) {
	for i := range g.least {
		gap := columnGap * bit(i > 0)
		least, most = least+gap+g.least[i], most+gap+g.most[i]
	}
	return least, most
}

// widths shares out a width. Each column gives up the same part of what it can.
func (g *grid) widths(width int) []int {
	least, most := g.span()
	if width >= most || most == least {
		return g.most
	}
	widths := slices.Clone(g.least)
	for i := range widths {
		widths[i] += (g.most[i] - g.least[i]) * max(width-least, 0) / (most - least)
	}
	return widths
}

func (g *grid) line(cells []Widget) line {
	return line{g, cells, slices.ContainsFunc(cells, isItem)}
}

// A line is one row on a grid.
type line struct {
	*grid
	widgets []Widget
	hasItem bool
}

// drop returns how far down a cell starts, to be level with an item's middle.
func (l line) drop(w Widget) int {
	return (art.ItemSide - rowHeight) / 2 * bit(l.hasItem && !isItem(w))
}

func (l line) heightAt(width int) (height int) {
	widths := l.widths(width)
	for i, w := range l.widgets {
		if !absent(w) {
			height = max(height, l.drop(w)+w.heightAt(widths[i]))
		}
	}
	return height
}

func (l line) place(g *Gump, at box) {
	widths := l.widths(at.width)
	for i, w := range l.widgets {
		if !absent(w) {
			w.place(g, box{at.x, at.y + l.drop(w), widths[i], w.heightAt(widths[i])})
		}
		at.x += widths[i] + columnGap
	}
}
