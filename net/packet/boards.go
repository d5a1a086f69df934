package packet

import (
	"bytes"

	"github.com/uokit/uokit/net/uo"
)

// BoardOpen opens a bulletin board.
//
// From the server: 0x71/00.
type BoardOpen struct {
	Board uo.Serial
	Name  string // of which ClassicUO shows 22 bytes
}

func (p *BoardOpen) layout(c *Codec) {
	c.sub(0x71, 0x00)
	Uint32(c, &p.Board)
	size := 30
	set(c, &size, c.Remaining())
	c.FixedText(&p.Name, size, serverUTF8)
}

// A BoardHeading is what a bulletin board lists of a message.
type BoardHeading struct {
	Poster, Subject, Time string
}

func (p *BoardHeading) layout(c *Codec) {
	c.CountedText8(&p.Poster, serverUTF8)
	c.CountedText8(&p.Subject, serverUTF8)
	c.CountedText8(&p.Time, serverUTF8)
}

// BoardSummary answers [BoardSummaryRequest].
//
// From the server: 0x71/01.
type BoardSummary struct {
	Board, Message uo.Serial
	Parent         uo.Serial // 0 unless the message is a reply
	BoardHeading
}

func (p *BoardSummary) layout(c *Codec) {
	c.sub(0x71, 0x01)
	Uint32(c, &p.Board)
	Uint32(c, &p.Message)
	Uint32(c, &p.Parent)
	p.BoardHeading.layout(c)
}

// BoardMessage answers [BoardMessageRequest].
//
// From the server: 0x71/02.
type BoardMessage struct {
	Board, Message uo.Serial
	BoardHeading
	Body    uo.Body // of the poster, as are Hue and Clothes
	Hue     uo.Hue
	Clothes []Garment
	Lines   []string
}

func (p *BoardMessage) layout(c *Codec) {
	c.sub(0x71, 0x02)
	Uint32(c, &p.Board)
	Uint32(c, &p.Message)
	p.BoardHeading.layout(c)
	Uint16(c, &p.Body)
	Uint16(c, &p.Hue)
	for i := range Count8(c, &p.Clothes, 4) {
		p.Clothes[i].layout(c)
	}
	for i := range Count8(c, &p.Lines, 1) {
		c.CountedText8(&p.Lines[i], serverUTF8)
	}
}

// A Garment is something that the poster of a [BoardMessage] wore.
type Garment struct {
	Graphic uo.Graphic
	Hue     uo.Hue
}

func (p *Garment) layout(c *Codec) {
	Uint16(c, &p.Graphic)
	Uint16(c, &p.Hue)
}

// BoardMessageRequest asks for the text of a message.
//
// From the client: 0x71/03.
type BoardMessageRequest struct {
	Board, Message uo.Serial
}

func (p *BoardMessageRequest) layout(c *Codec) {
	c.sub(0x71, 0x03)
	Uint32(c, &p.Board)
	Uint32(c, &p.Message)
}

// BoardSummaryRequest asks for the heading of a message.
//
// From the client: 0x71/04.
type BoardSummaryRequest struct {
	Board, Message uo.Serial
}

func (p *BoardSummaryRequest) layout(c *Codec) {
	c.sub(0x71, 0x04)
	Uint32(c, &p.Board)
	Uint32(c, &p.Message)
}

// BoardPost adds a message to a bulletin board.
//
// From the client: 0x71/05.
type BoardPost struct {
	Board   uo.Serial
	Parent  uo.Serial // 0 unless the message is a reply
	Subject string
	Lines   []string
}

func (p *BoardPost) layout(c *Codec) {
	c.sub(0x71, 0x05)
	Uint32(c, &p.Board)
	Uint32(c, &p.Parent)
	c.postedText(&p.Subject)
	for i := range Count8(c, &p.Lines, 1) {
		c.postedText(&p.Lines[i])
	}
}

// postedText is counted text that is read up to its terminator if the count falls short.
// ClassicUO counts a subject in characters, and its count of a long line overflows.
func (c *Codec) postedText(s *string) {
	const f = UTF8 | Terminated
	if c.decoding && c.Remaining() > 0 && bytes.IndexByte(c.buf[c.pos+1:], 0) >= int(c.buf[c.pos]) {
		c.Pad(1)
		c.Text(s, f)
		return
	}
	c.CountedText8(s, f)
}

// BoardRemove asks to take down a message.
//
// From the client: 0x71/06.
type BoardRemove struct {
	Board, Message uo.Serial
}

func (p *BoardRemove) layout(c *Codec) {
	c.sub(0x71, 0x06)
	Uint32(c, &p.Board)
	Uint32(c, &p.Message)
}
