package gump

import (
	"encoding/binary"
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An Encoder turns gumps into packets. It keeps its zlib tables and buffers, so
// keep one for each world. The zero value is ready. It is not safe for
// concurrent use.
type Encoder struct {
	packer             packet.Packer
	raw, layout, texts []byte
}

// Append appends the packet that shows g to a client of version v: 0xDD, or 0xB0
// before 5.0.0a. The reply will name serial, which should not be 0: ClassicUO
// would never answer. On an error, buf is returned as it was.
func (e *Encoder) Append(buf []byte, g *Gump, serial uo.Serial, v uo.Version) ([]byte, error) {
	if err := g.check(); err != nil {
		return buf, g.failure(err)
	}
	out, b := buf, g.body
	switch {
	case v < uo.SinceCompressedGumps:
		if len(b.layout) < packet.MaxLength {
			out = (&packet.Gump{GumpHeader: g.header(serial), Layout: string(b.layout), Texts: g.texts()}).Append(buf, v)
		}
	case b.frozen != nil && g.filled == nil && g.Name == b.frozen.name && g.X == b.frozen.X && g.Y == b.frozen.Y:
		const serialAt = 3 // after the packet's id and length
		out = append(out, b.frozen.frame...)
		binary.BigEndian.PutUint32(out[len(buf)+serialAt:], uint32(serial))
	default:
		if p := (packet.CompressedGump{GumpHeader: g.header(serial)}); e.pack(&p, g) {
			out = p.Append(buf, v)
		}
	}
	if len(out) == len(buf) {
		return buf, g.failure(ErrTooLarge)
	}
	return out, nil
}

func (g *Gump) header(serial uo.Serial) packet.GumpHeader {
	return packet.GumpHeader{Serial: serial, Type: TypeOf(g.Name), X: g.X, Y: g.Y}
}

func (g *Gump) check() error {
	switch {
	case g.err != nil:
		return g.err
	case g.body == nil || !g.body.visible:
		return ErrEmpty
	case len(g.body.texts) > math.MaxUint16:
		return ErrTooLarge
	}
	return nil
}

func (g *Gump) failure(err error) error { return fmt.Errorf("%q: %w", g.Name, err) }

// pack sets the blocks of p, which last until the next call, and reports
// whether they hold the whole gump.
func (e *Encoder) pack(p *packet.CompressedGump, g *Gump) bool {
	b := g.body
	if p.TextCount = len(b.texts); b.frozen != nil {
		if p.Layout, p.Texts = b.frozen.Layout, b.frozen.Texts; g.filled == nil {
			return true
		}
	} else {
		if len(b.layout) >= packet.MaxBlockSize {
			return false
		}
		e.raw = append(append(e.raw[:0], b.layout...), 0)
		p.Layout = e.packer.Pack(e.layout, e.raw)
		e.layout = p.Layout.Data
	}
	e.raw = e.raw[:0]
	for _, text := range g.texts() {
		if len(text) > math.MaxUint16 { // the packet might cut it
			return false
		}
		if e.raw = appendText(e.raw, text); len(e.raw) > packet.MaxBlockSize {
			return false
		}
	}
	if len(e.raw) > 0 {
		p.Texts = e.packer.Pack(e.texts, e.raw)
		e.texts = p.Texts.Data
	}
	return true
}

// appendText is [packet.AppendGumpText] with a short cut for ASCII.
func appendText(buf []byte, text string) []byte {
	out := binary.BigEndian.AppendUint16(buf, uint16(len(text)))
	for _, c := range []byte(text) {
		if c == 0 || c >= utf8.RuneSelf {
			return packet.AppendGumpText(out[:len(buf)], text)
		}
		out = append(out, 0, c)
	}
	return out
}
