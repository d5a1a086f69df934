// Package inspect reads a gump as a client does, answers it as a player would,
// and draws it. It is for tests, bots and previews.
//
// Controls are found by their labels. That of a button, a checkbox or a radio is
// the text that follows it on its row, or else the text before it. That of an
// entry is the text before it, or else above it, or else after it. A control with
// no label goes by its kind and number: "button 7", "page 2", "switch 1",
// "entry 0". A label matches exactly or, failing that, without regard to case
// and a final colon.
//
// The package has none of the client's art or fonts, so the sizes of pictures and
// of text are estimates.
package inspect

import (
	"fmt"
	"image"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/gump/internal/form"
	"github.com/uokit/uokit/gump/internal/markup"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Window is a gump that is open: what it shows, the page it is on, and what has
// been entered. It is not safe for concurrent use.
type Window struct {
	packet.GumpHeader

	// Cliloc looks up localized text. Without it, or where it fails, such text
	// reads as [cliloc.Expand] gives it: "#1060635", followed by any arguments.
	Cliloc func(uo.Cliloc) (string, bool)

	elements []*element
	form     form.Form
	page     int
}

// An Element is one thing that a layout draws.
type Element struct {
	Command string          // as in the layout, in lower case
	Page    int             // 0 for every page
	Bounds  image.Rectangle // estimated, if the layout gives no size
	Text    string          // as a reader sees it
	Tooltip string          // likewise
	On      bool            // of a checkbox or a radio
}

type kind uint8

const (
	panel kind = iota
	picture
	veil
	plainText
	htmlText
	localText
	button
	checkbox
	radio
	entry
)

type element struct {
	kind    kind
	command string
	page    int
	bounds  image.Rectangle

	art              int
	hue              int
	color            uint32 // of localized text
	text             string
	local            local
	tooltips         []local
	paper, scrollbar bool

	id      uint32
	replies bool // a button that does not only turn to toPage
	toPage  int
	on      bool
	group   int
	limit   int
}

type local struct {
	id   uo.Cliloc
	args string
}

func (e *element) isText() bool    { return e.kind >= plainText && e.kind <= localText }
func (e *element) isControl() bool { return e.kind >= button }
func (e *element) isOn(page int) bool {
	return e.page == 0 || e.page == page
}

// Open returns the window that a client would open for g, with serial 1.
func Open(g *gump.Gump) (*Window, error) {
	const version = uo.SinceCompressedGumps
	frame, err := new(gump.Encoder).Append(nil, g, 1, version)
	if err != nil {
		return nil, err
	}
	var packed packet.CompressedGump
	if err := packed.Decode(frame, version); err != nil {
		return nil, err
	}
	p, err := packed.Unpack()
	if err != nil {
		return nil, err
	}
	return Parse(p)
}

// Page returns the number of the page on show, which starts at 1.
func (w *Window) Page() int { return w.page }

// Elements returns what is drawn on all pages, from the bottom up.
func (w *Window) Elements() []Element {
	list := make([]Element, len(w.elements))
	for i, e := range w.elements {
		list[i] = Element{Command: e.command, Page: e.page, Bounds: e.bounds, Text: w.read(e), On: e.on}
		for n, tip := range e.tooltips {
			if n > 0 {
				list[i].Tooltip += "\n"
			}
			list[i].Tooltip += markup.Plain(w.expand(tip))
		}
	}
	return list
}

// Validate checks a reply by the rules of [gump.Gump.Read], and that it has the
// window's serial and type. The error wraps [gump.ErrReply].
func (w *Window) Validate(p *packet.GumpReply) error {
	if p.Serial != w.Serial || p.Type != w.GumpHeader.Type {
		return fmt.Errorf("%w: it answers another gump", gump.ErrReply)
	}
	return w.form.Check(p)
}

// read returns the text of an element as a reader sees it.
func (w *Window) read(e *element) string {
	if e.kind == htmlText || e.kind == localText {
		return markup.Plain(w.html(e))
	}
	return e.text
}

func (w *Window) html(e *element) string {
	if e.kind == localText {
		return w.expand(e.local)
	}
	return e.text
}

func (w *Window) expand(l local) string { return cliloc.Expand(l.id, l.args, w.Cliloc) }
