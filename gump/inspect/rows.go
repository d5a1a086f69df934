package inspect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Elements whose tops are at most rowSpread pixels apart are on one row. A label
// starts at most labelReach pixels after its control, or ends that far above it.
const (
	rowSpread  = 9
	labelReach = 40
)

// A cell is a control, or a text that is not blank.
type cell struct {
	*element
	words string // its text on one line
}

// A row holds cells from left to right.
type row []cell

func spaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// rows sorts elements into visual rows, from the top down.
func (w *Window) rows(elements []*element) (rows []row) {
	var cells []cell
	for _, e := range elements {
		if c := (cell{e, spaced(w.read(e))}); e.isControl() || c.words != "" {
			cells = append(cells, c)
		}
	}
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(a.bounds.Min.Y, b.bounds.Min.Y) })
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n].bounds.Min.Y-cells[0].bounds.Min.Y <= rowSpread {
			n++
		}
		r := row(cells[:n])
		slices.SortStableFunc(r, func(a, b cell) int { return cmp.Compare(a.bounds.Min.X, b.bounds.Min.X) })
		rows, cells = append(rows, r), cells[n:]
	}
	return rows
}

// shown returns the elements of a page, with those of page 0.
func (w *Window) shown(page int) []*element {
	return slices.DeleteFunc(slices.Clone(w.elements), func(e *element) bool { return !e.isOn(page) })
}

// Text returns all the text of the window, and of its entries, as a reader would
// see it: a line for each visual row, with a space between its texts. Page 1
// comes first, with what is on every page, and then what each later page adds.
// Text that the client would wrap or crop is given whole.
func (w *Window) Text() string {
	pages := map[int][]*element{}
	for _, e := range w.elements {
		page := cmp.Or(e.page, 1)
		pages[page] = append(pages[page], e)
	}
	var lines []string
	for _, page := range slices.Sorted(maps.Keys(pages)) {
		for _, r := range w.rows(pages[page]) {
			var texts []string
			for _, c := range r {
				if c.words != "" {
					texts = append(texts, w.read(c.element))
				}
			}
			if len(texts) > 0 {
				lines = append(lines, strings.Join(texts, " "))
			}
		}
	}
	return strings.Join(lines, "\n")
}

// A control is an element that takes input, as the player sees it.
type control struct {
	*element
	label string
	row   row
}

// controls returns those of some kinds on the page on show, in reading order.
func (w *Window) controls(kinds ...kind) (found []control) {
	var above row
	for _, r := range w.rows(w.shown(w.page)) {
		for i, c := range r {
			if slices.Contains(kinds, c.kind) {
				found = append(found, control{c.element, r.label(i, above), r})
			}
		}
		above = r
	}
	return found
}

func (r row) label(i int, above row) string {
	c := r[i]
	var before, after, over string
	if i > 0 && r[i-1].isText() {
		before = r[i-1].words
	}
	if i+1 < len(r) && r[i+1].isText() {
		after = r[i+1].words
	}
	if c.kind != entry {
		if after != "" && r[i+1].bounds.Min.X-c.bounds.Max.X <= labelReach {
			return after
		}
		return cmp.Or(before, after, c.number())
	}
	for _, t := range above {
		if t.isText() && t.bounds.Min.X < c.bounds.Max.X && t.bounds.Max.X > c.bounds.Min.X &&
			c.bounds.Min.Y-t.bounds.Max.Y <= labelReach {
			over = t.words
			break
		}
	}
	return cmp.Or(before, over, after, c.number())
}

// number names a control that has no label.
func (e *element) number() string {
	switch {
	case e.kind == entry:
		return fmt.Sprint("entry ", e.id)
	case e.kind != button:
		return fmt.Sprint("switch ", e.id)
	case e.replies:
		return fmt.Sprint("button ", e.id)
	default:
		return fmt.Sprint("page ", e.toPage)
	}
}

// has reports whether each of the wanted texts matches a cell.
func (r row) has(wanted []string, matches func(text, wanted string) bool) bool {
	for _, text := range wanted {
		if !slices.ContainsFunc(r, func(c cell) bool { return matches(c.words, spaced(text)) }) {
			return false
		}
	}
	return true
}

func (r row) String() string {
	var texts []string
	for _, c := range r {
		texts = append(texts, c.words)
	}
	return spaced(strings.Join(texts, " "))
}
