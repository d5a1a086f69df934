package gump

import (
	"slices"

	"github.com/uokit/uokit/gump/internal/markup"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Static is a gump whose layout has been compressed once and for all. It is
// safe for concurrent use, if the callbacks of its buttons are.
type Static struct{ gump Gump }

// frozen is the packet of a static gump, in parts and whole.
type frozen struct {
	packet.CompressedGump
	name  string
	frame []byte
}

// Freeze returns a static copy of the gump as it is now. It sets up a compressor,
// which takes a megabyte for the moment, so call it once and keep the result.
func (g *Gump) Freeze() (*Static, error) {
	if err := g.check(); err != nil {
		return nil, g.failure(err)
	}
	s := &Static{*g}
	s.gump.body, s.gump.filled = g.copyBody(), nil
	f := &frozen{name: g.Name}
	if f.GumpHeader = g.header(0); new(Encoder).pack(&f.CompressedGump, &s.gump) {
		f.frame = f.Append(nil, uo.SinceCompressedGumps)
	}
	if len(f.frame) == 0 {
		return nil, g.failure(ErrTooLarge)
	}
	s.gump.body.frozen = f
	return s, nil
}

// New returns a gump for one showing. Its fields and its slots are its own to
// set. Drawing on it works too, but makes it a dynamic gump again.
func (s *Static) New() *Gump {
	g := s.gump
	return &g
}

// A Slot is room for a text that [Gump.Fill] supplies. It starts empty.
type Slot struct {
	width, height int
	html          bool
	style         Style
}

// LabelSlot is a [Label] of a width in pixels, to be filled in later.
func LabelSlot(width int) *Slot { return &Slot{width: max(width, 0), height: rowHeight} }

// TextSlot is a [Text] of a width in pixels and a number of lines, to be filled
// in later.
func TextSlot(width, lines int) *Slot {
	return &Slot{width: max(width, 0), height: textHeight(lines), html: true, style: Style{Color: textColor}}
}

func (s *Slot) span() (least, most int) { return s.width, s.width }
func (s *Slot) heightAt(int) int        { return s.height }

func (s *Slot) place(g *Gump, at box) {
	if s.html {
		g.HTML(at.x, at.y+textDrop, at.width, max(at.height-textDrop, markup.LineHeight), 0, "")
	} else {
		g.CroppedLabel(at.x, at.y+textDrop, at.width, labelHeight, textHue, "")
	}
	g.slot(s)
}

// LabelSlot draws a [Gump.Label] that is filled in later.
func (g *Gump) LabelSlot(x, y int, hue uo.Hue) *Slot {
	g.Label(x, y, hue, "")
	return g.slot(LabelSlot(0))
}

// HTMLSlot draws a [Gump.HTML] that is filled in later, with text in a style.
func (g *Gump) HTMLSlot(x, y, width, height int, frame Frame, style Style) *Slot {
	g.HTML(x, y, width, height, frame, "")
	return g.slot(&Slot{width: width, height: height, html: true, style: style})
}

// slot gives the text that was added last to s.
func (g *Gump) slot(s *Slot) *Slot {
	b := g.edit()
	b.slots = append(b.slots, placed[Slot]{s, len(b.texts) - 1})
	return s
}

// Fill sets the text of a slot, wherever the gump has it.
func (g *Gump) Fill(slot *Slot, text string) {
	if g.body == nil || find(g.body.slots, slot) < 0 {
		g.misplaced("Fill of a slot that is not in the gump")
		return
	}
	if slot.html {
		text = string(slot.style.Text(text))
	} else {
		text = oneLine(text)
	}
	for _, p := range g.body.slots {
		if p.handle == slot {
			g.setText(p.text, text)
		}
	}
}

// Prefill sets the text that an entry starts with, cut to the entry's limit.
func (g *Gump) Prefill(entry *Field, text string) {
	if g.body == nil || find(g.body.fields, entry) < 0 {
		g.misplaced("Prefill of an entry that is not in the gump")
		return
	}
	g.setText(g.body.fields[find(g.body.fields, entry)].text, entry.fit(text))
}

func (g *Gump) setText(index int, text string) {
	if g.body.frozen != nil && g.filled == nil {
		g.filled = slices.Clone(g.body.texts)
	}
	g.texts()[index] = text
}
