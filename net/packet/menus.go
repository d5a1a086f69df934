package packet

import (
	"math"

	"github.com/uokit/uokit/net/uo"
)

// Menu offers a choice: of lines if the first entry has no graphic, and
// otherwise of pictures.
//
// From the server: 0x7C.
type Menu struct {
	Serial   uo.Serial
	ID       uint16
	Question string
	Entries  []MenuEntry
}

func (p *Menu) layout(c *Codec) {
	c.Begin(0x7C)
	Uint32(c, &p.Serial)
	Uint16(c, &p.ID)
	c.CountedText8(&p.Question, Latin1|Verbatim)
	for i := range Count8(c, &p.Entries, 5) {
		p.Entries[i].layout(c)
	}
}

// A MenuEntry is an entry of [Menu].
type MenuEntry struct {
	Graphic uo.Graphic
	Hue     uo.Hue
	Text    string
}

func (p *MenuEntry) layout(c *Codec) {
	Uint16(c, &p.Graphic)
	Uint16(c, &p.Hue)
	c.CountedText8(&p.Text, Latin1|Verbatim)
}

// MenuReply answers [Menu].
//
// From the client: 0x7D.
type MenuReply struct {
	Serial  uo.Serial
	ID      uint16
	Choice  int // from 1; 0 if the player cancelled
	Graphic uo.Graphic
	Hue     uo.Hue
}

func (p *MenuReply) layout(c *Codec) {
	c.Begin(0x7D)
	Uint32(c, &p.Serial)
	Uint16(c, &p.ID)
	Uint16(c, &p.Choice)
	Uint16(c, &p.Graphic)
	Uint16(c, &p.Hue)
}

// HuePicker lets the player choose a dye.
//
// From the server: 0x95.
type HuePicker struct {
	Serial  uo.Serial
	Graphic uo.Graphic
}

func (p *HuePicker) layout(c *Codec) {
	c.Begin(0x95)
	Uint32(c, &p.Serial)
	c.Pad(2)
	Uint16(c, &p.Graphic)
}

// HuePickerReply answers [HuePicker].
//
// From the client: 0x95.
type HuePickerReply struct {
	Serial uo.Serial
	Hue    uo.Hue
}

func (p *HuePickerReply) layout(c *Codec) {
	c.Begin(0x95)
	Uint32(c, &p.Serial)
	c.Pad(2)
	Uint16(c, &p.Hue)
}

// TextBox asks for a line of text in a window.
//
// From the server: 0xAB.
type TextBox struct {
	Serial         uo.Serial
	Parent, Button uint8
	Text           string
	Cancellable    bool
	Style          uint8 // 2 takes digits only
	MaxLength      int
	Description    string
}

func (p *TextBox) layout(c *Codec) {
	c.Begin(0xAB)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Parent)
	Uint8(c, &p.Button)
	c.CountedText16(&p.Text, serverLatin1)
	c.Bool(&p.Cancellable)
	Uint8(c, &p.Style)
	Uint32(c, &p.MaxLength)
	c.CountedText16(&p.Description, serverLatin1)
}

// TextBoxReply answers [TextBox].
//
// From the client: 0xAC.
type TextBoxReply struct {
	Serial         uo.Serial
	Parent, Button uint8
	Accepted       bool
	Text           string
}

func (p *TextBoxReply) layout(c *Codec) {
	c.Begin(0xAC)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Parent)
	Uint8(c, &p.Button)
	c.Bool(&p.Accepted)
	c.CountedText16(&p.Text, Latin1|Terminated)
}

// ContextMenuRequest asks for a [ContextMenu].
//
// From the client: 0xBF/13.
type ContextMenuRequest struct {
	Serial uo.Serial
}

func (p *ContextMenuRequest) layout(c *Codec) {
	c.extended(0x13)
	Uint32(c, &p.Serial)
}

// ContextFlags say how a [ContextEntry] is drawn.
type ContextFlags uint16

// The context flags.
const (
	ContextDisabled ContextFlags = 1 << iota
	ContextArrow
	ContextHighlighted // from 6.0.0.0

	contextColoured   ContextFlags = 0x20
	narrowContextBase uo.Cliloc    = 3000000
)

// A ContextEntry is an entry of [ContextMenu].
type ContextEntry struct {
	Index uint16
	// Cliloc must be from 3000000 to 3065535 before 6.0.0.0, or the entry is
	// left out.
	Cliloc uo.Cliloc
	Flags  ContextFlags
	// Color has 5 bits each of red, green and blue; 0 is the default. It is lost
	// in a menu that has a highlight or a cliloc outside that range.
	Color uint16
}

func (p *ContextEntry) isNarrow() bool { return p.Cliloc-narrowContextBase <= math.MaxUint16 }

func (p *ContextEntry) narrow(c *Codec) {
	// Clients disagree on whether data follows the other flags.
	flags := p.Flags&(ContextDisabled|ContextArrow) | bit(p.Color != 0, contextColoured)
	cliloc := p.Cliloc - narrowContextBase
	Uint16(c, &p.Index)
	Uint16(c, &cliloc)
	Uint16(c, &flags)
	set(c, &p.Cliloc, cliloc+narrowContextBase)
	set(c, &p.Flags, flags&^contextColoured)
	if flags&contextColoured != 0 {
		Uint16(c, &p.Color)
	}
}

func (p *ContextEntry) wide(c *Codec) {
	Uint32(c, &p.Cliloc)
	Uint16(c, &p.Index)
	Uint16(c, &p.Flags)
}

// ContextMenu answers [ContextMenuRequest].
//
// From the server: 0xBF/14.
type ContextMenu struct {
	Serial  uo.Serial
	Entries []ContextEntry
}

func (p *ContextMenu) layout(c *Codec) {
	c.extended(0x14)
	const narrow, wide = 1, 2
	format, narrowCount := narrow, 0
	for i := range p.Entries {
		entry := &p.Entries[i]
		narrowCount += bit(entry.isNarrow(), 1)
		if c.version >= uo.SinceWideMenus && (!entry.isNarrow() || entry.Flags&ContextHighlighted != 0) {
			format = wide
		}
	}
	Uint16(c, &format)
	Uint32(c, &p.Serial)
	switch format {
	case wide:
		for i := range Count8(c, &p.Entries, 8) {
			p.Entries[i].wide(c)
		}
	case narrow:
		left := min(narrowCount, math.MaxUint8)
		Uint8(c, &left)
		for i, left := 0, sized(c, &p.Entries, left, 6); left > 0; i++ {
			if entry := &p.Entries[i]; c.decoding || entry.isNarrow() {
				entry.narrow(c)
				left--
			}
		}
	default:
		c.Reject("no such format")
	}
}

// ContextMenuReply picks an entry of [ContextMenu].
//
// From the client: 0xBF/15.
type ContextMenuReply struct {
	Serial uo.Serial
	Index  uint16
}

func (p *ContextMenuReply) layout(c *Codec) {
	c.extended(0x15)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Index)
}
