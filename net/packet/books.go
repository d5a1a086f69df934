package packet

import "github.com/uokit/uokit/net/uo"

// BookCover opens a book, or changes its title and author. The first form is
// from 5.0.0a.
//
// From both sides: 0xD4, 0x93.
type BookCover struct {
	Serial        uo.Serial
	Writable      bool // means nothing from a client
	Pages         int  // means nothing from a client
	Title, Author string
}

func (p *BookCover) layout(c *Codec) {
	modern := c.either(c.version >= uo.SinceCompressedGumps, 0xD4, 0x93)
	Uint32(c, &p.Serial)
	const text = UTF8 | Terminated
	if modern {
		c.Filler("\x01")
		c.Bool(&p.Writable)
		Uint16(c, &p.Pages)
		c.CountedText16(&p.Title, text)
		c.CountedText16(&p.Author, text)
		return
	}
	c.Bool(&p.Writable)
	c.Filler("\x01")
	Uint16(c, &p.Pages)
	c.FixedText(&p.Title, 60, text)
	c.FixedText(&p.Author, 30, text)
}

// BookPages carries pages of a book, or asks for them.
//
// From both sides: 0x66.
type BookPages struct {
	Serial uo.Serial
	Pages  []BookPage
}

func (p *BookPages) layout(c *Codec) {
	c.Begin(0x66)
	Uint32(c, &p.Serial)
	for i := range Count16(c, &p.Pages, 4) {
		p.Pages[i].layout(c)
	}
}

// A BookPage is an entry of [BookPages].
type BookPage struct {
	Number  int  // from 1
	Request bool // the client asks for this page, and sends no lines
	Lines   []string
}

func (p *BookPage) layout(c *Codec) {
	Uint16(c, &p.Number)
	const request = 0xFFFF
	if set(c, &p.Request, c.peek(2) == request); p.Request {
		c.Tag16(request)
		return
	}
	for i := range Count16(c, &p.Lines, 1) {
		if c.decoding && c.Remaining() == 0 {
			c.fail(ErrShort, "a line is missing")
		}
		c.Text(&p.Lines[i], UTF8|Terminated)
	}
}

// MapDetails opens a map item. The first form is from 7.0.13.0.
//
// From the server: 0xF5, 0x90.
type MapDetails struct {
	Serial         uo.Serial
	X1, Y1, X2, Y2 int // the tiles at its corners
	Width, Height  int // in pixels
	Map            int // only in the first form
}

func (p *MapDetails) layout(c *Codec) {
	hasMap := c.either(c.version >= uo.SinceCityLocations, 0xF5, 0x90)
	Uint32(c, &p.Serial)
	c.Filler("\x13\x9D") // the gump
	Uint16(c, &p.X1)
	Uint16(c, &p.Y1)
	Uint16(c, &p.X2)
	Uint16(c, &p.Y2)
	Uint16(c, &p.Width)
	Uint16(c, &p.Height)
	if hasMap {
		Uint16(c, &p.Map)
	}
}

// A PinAction is what a [MapPin] does.
type PinAction uint8

// The actions.
const (
	PinAdd PinAction = iota + 1
	PinInsert
	PinMove
	PinRemove
	PinClear
	PinToggleEditing
	PinSetEditing // to the state in Number
)

// MapPin changes the course that is plotted on a map item.
//
// From both sides: 0x56.
type MapPin struct {
	Serial uo.Serial
	Action PinAction
	Number int
	X, Y   int
}

func (p *MapPin) layout(c *Codec) {
	c.Begin(0x56)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Action)
	Uint8(c, &p.Number)
	Int16(c, &p.X)
	Int16(c, &p.Y)
}
