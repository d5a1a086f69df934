package gump

import (
	"reflect"
	"slices"

	"github.com/uokit/uokit/gump/internal/art"
)

// A Widget is a part of a gump that lays itself out. Widgets are light on dark.
// Make new ones by writing functions that combine those of this package. A nil
// widget, or a nil handle, is skipped.
type Widget interface {
	// span returns the narrowest width that it can take, and the one it would like.
	span() (least, most int)
	heightAt(width int) int
	// place draws it in a box that is at least that wide and high.
	place(g *Gump, at box)
}

type box struct{ x, y, width, height int }

// The look of widgets. The first line of each is centred in rowHeight, so those
// in a row line up.
const (
	rowHeight   = 24
	labelHeight = 20
	textDrop    = 3 // from the top of a row to its text
	rowGap      = 4
	columnGap   = 14

	textHue    = 1152 // white
	textColor  = Color(0xFFFFFF)
	titleColor = Color(0xFFD966)
)

func absent(w Widget) bool {
	v := reflect.ValueOf(w)
	return w == nil || v.Kind() == reflect.Pointer && v.IsNil()
}

func present(widgets []Widget) []Widget { return slices.DeleteFunc(slices.Clone(widgets), absent) }

// Place draws a column of widgets on the page in hand, and returns its size.
// They wrap or are cropped to fit in width, as far as they can; 0 gives them the
// width that they would like.
func (g *Gump) Place(x, y, width int, widgets ...Widget) (usedWidth, usedHeight int) {
	c := Column(widgets...)
	least, most := c.span()
	if width <= 0 {
		width = most
	}
	width = max(width, least)
	height := c.heightAt(width)
	c.place(g, box{x, y, width, height})
	return width, height
}

// Column stacks widgets from the top down.
func Column(widgets ...Widget) Widget {
	c := &column{widgets: present(widgets)}
	for _, w := range c.widgets {
		least, most := w.span()
		c.least, c.most = max(c.least, least), max(c.most, most)
	}
	return c
}

type column struct {
	widgets     []Widget
	least, most int
}

func (c *column) span() (least, most int) { return c.least, c.most }

func (c *column) heightAt(width int) (height int) {
	for _, w := range c.widgets {
		height += pitch(w.heightAt(width))
	}
	return max(height-rowGap, 0)
}

func (c *column) place(g *Gump, at box) {
	for _, w := range c.widgets {
		at.height = w.heightAt(at.width)
		w.place(g, at)
		at.y += pitch(at.height)
	}
}

// pitch returns the room that a height takes in a stack.
func pitch(height int) int { return height + rowGap*bit(height > 0) }

// Box gives a widget a width in pixels, and at least a height; 0 leaves either
// as it was. Use it to size an entry, a bar, a large item or localized text.
// Other widgets shrink only as far as they can. With nil it is empty space.
func Box(width, height int, w Widget) Widget {
	if absent(w) {
		w = Column()
	}
	return sized{w, max(width, 0), max(height, 0)}
}

type sized struct {
	inner         Widget
	width, height int
}

func (s sized) span() (least, most int) {
	if least, most = s.inner.span(); s.width == 0 {
		return least, most
	}
	return max(least, s.width), max(least, s.width)
}

func (s sized) within(width int) int {
	if s.width > 0 {
		width, _ = s.span()
	}
	return width
}

func (s sized) heightAt(width int) int { return max(s.height, s.inner.heightAt(s.within(width))) }

func (s sized) place(g *Gump, at box) {
	at.width = s.within(at.width)
	if e, ok := s.inner.(elastic); ok && s.width > 0 {
		e.fill(g, at)
	} else {
		s.inner.place(g, at)
	}
}

// An elastic widget keeps to the width that it would like, unless a Box sets one.
type elastic interface{ fill(g *Gump, at box) }

// rule is a line across.
type rule struct{}

func (rule) span() (least, most int) { return 0, 0 }
func (rule) heightAt(int) int        { return 1 }
func (rule) place(g *Gump, at box)   { g.TiledImage(at.x, at.y, at.width, 1, art.Light) }
