package packet

import (
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// A GumpHeader identifies a gump and places it.
type GumpHeader struct {
	Serial uo.Serial
	Type   uint32 // the client reuses a window of the same Serial and Type
	X, Y   int
}

func (p *GumpHeader) layout(c *Codec) {
	Uint32(c, &p.Serial)
	Uint32(c, &p.Type)
	Int32(c, &p.X)
	Int32(c, &p.Y)
}

// Gump opens a window that the server lays out.
//
// From the server: 0xB0.
type Gump struct {
	GumpHeader
	Layout string
	Texts  []string // which the layout names by index
}

func (p *Gump) layout(c *Codec) {
	c.Begin(0xB0)
	p.GumpHeader.layout(c)
	c.CountedText16(&p.Layout, Latin1|Verbatim)
	for i := range Count16(c, &p.Texts, 2) {
		c.CountedText16(&p.Texts[i], gumpText)
	}
}

const gumpText = UTF16BE | Verbatim

// CompressedGump is a [Gump] for clients from 5.0.0a. See [Packer.PackGump].
//
// From the server: 0xDD.
type CompressedGump struct {
	GumpHeader
	Layout    Block // of UTF-8 and a NUL; never empty
	TextCount int
	Texts     Block // of what AppendGumpText wrote for each text
}

func (p *CompressedGump) layout(c *Codec) {
	c.Begin(0xDD)
	c.since(uo.SinceCompressedGumps)
	p.GumpHeader.layout(c)
	c.gumpBlock(&p.Layout)
	Uint32(c, &p.TextCount)
	if p.TextCount > 0 {
		c.gumpBlock(&p.Texts)
	} else {
		c.tail("\x00\x00\x00\x00")
	}
	if len(p.Layout.Data) == 0 || p.TextCount > 0 && (len(p.Texts.Data) == 0 || p.TextCount > p.Texts.Size/2) {
		c.Reject("the layout or a text is missing")
	}
}

// gumpBlock is a block after both its sizes, or four zeros for an empty one.
func (c *Codec) gumpBlock(b *Block) {
	const sizeField = 4
	rest := bit(len(b.Data) > 0, sizeField+len(b.Data))
	if Uint32(c, &rest); rest == 0 {
		return
	}
	if Uint32(c, &b.Size); b.Size < 0 || b.Size > MaxBlockSize {
		c.Reject("a block's size is out of range")
	}
	c.Bytes(&b.Data, rest-sizeField)
}

// AppendGumpText appends a text as the Texts of a [CompressedGump] hold it
// before they are packed.
func AppendGumpText(buf []byte, text string) []byte {
	c := Encoding(buf, 0)
	c.CountedText16(&text, gumpText)
	return c.buf[:c.pos]
}

// PackGump compresses a gump into blocks of its own.
func (p *Packer) PackGump(g *Gump) CompressedGump {
	c := Encoding(nil, 0)
	c.Text(&g.Layout, serverUTF8)
	packed := CompressedGump{GumpHeader: g.GumpHeader, Layout: p.Pack(nil, c.buf[:c.pos]), TextCount: len(g.Texts)}
	raw := c.buf[:0]
	for _, text := range g.Texts {
		raw = AppendGumpText(raw, text)
	}
	packed.Texts = p.Pack(nil, raw)
	return packed
}

// Unpack returns the gump that p holds.
func (p *CompressedGump) Unpack() (Gump, error) {
	layout, err := p.Layout.Unpack()
	if err != nil {
		return Gump{}, fmt.Errorf("gump layout: %w", err)
	}
	texts, err := p.Texts.Unpack()
	if err != nil {
		return Gump{}, fmt.Errorf("gump texts: %w", err)
	}
	g := Gump{GumpHeader: p.GumpHeader, Layout: serverUTF8.read(layout)}
	c := Decoding(texts, 0)
	for i := range sized(&c, &g.Texts, max(p.TextCount, 0), 2) {
		c.CountedText16(&g.Texts[i], gumpText)
	}
	if c.cause != nil {
		return Gump{}, fmt.Errorf("gump texts: %w: %s", c.cause, c.detail)
	}
	return g, nil
}

// VirtueGump is the type of the client's own gump of virtues.
const VirtueGump uint32 = 0x1CD

// GumpReply answers a [Gump] or a [CompressedGump].
//
// From the client: 0xB1.
type GumpReply struct {
	Serial   uo.Serial
	Type     uint32
	Button   uint32   // 0 if the player closed the gump
	Switches []uint32 // those that are on
	Entries  []GumpEntry
}

func (p *GumpReply) layout(c *Codec) {
	c.Begin(0xB1)
	Uint32(c, &p.Serial)
	Uint32(c, &p.Type)
	Uint32(c, &p.Button)
	ended := func() bool { return c.decoding && p.Type == VirtueGump && c.Remaining() == 0 }
	if ended() {
		return
	}
	for i := range Count32(c, &p.Switches, 4) {
		Uint32(c, &p.Switches[i])
	}
	if ended() {
		return
	}
	for i := range Count32(c, &p.Entries, 4) {
		p.Entries[i].layout(c)
	}
}

// A GumpEntry is what the player typed in a field of a gump.
type GumpEntry struct {
	ID   uint16
	Text string // an honest client sends at most 239 characters
}

func (p *GumpEntry) layout(c *Codec) {
	Uint16(c, &p.ID)
	c.CountedText16(&p.Text, UTF16BE)
}

// CloseGump closes a gump.
//
// From the server: 0xBF/04.
type CloseGump struct {
	Type   uint32
	Button uint32 // unless it is 0, the client replies with it
}

func (p *CloseGump) layout(c *Codec) {
	c.extended(0x04)
	Uint32(c, &p.Type)
	Uint32(c, &p.Button)
}
