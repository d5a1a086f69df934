package packet

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// The causes that errors wrap, besides [ErrLength].
var (
	// ErrShort means that a frame ends before its fields do.
	ErrShort = errors.New("ends too early")
	// ErrValue means that a field holds something that its packet cannot.
	ErrValue = errors.New("invalid value")
	// ErrUnknown means that no packet of this package has the frame's [ID].
	ErrUnknown = errors.New("unknown packet")
)

// A Codec walks the fields of one packet, and either writes each to a buffer or
// fills it from a frame, so that one function states a layout for both jobs.
//
// A layout calls [Codec.Begin] first. It needs no error checks: the first fault
// is kept, and later calls are harmless. It must leave the packet unchanged
// while encoding. To allocate nothing, call it directly, not through an
// interface or a function value.
type Codec struct {
	buf      []byte // while encoding, the whole capacity
	start    int    // of the frame
	pos      int
	version  uo.Version
	length   int // that the id calls for
	decoding bool
	cause    error
	detail   string
	faultAt  int
}

// Encoding returns a Codec that appends a packet for version v to buf.
func Encoding(buf []byte, v uo.Version) Codec {
	return Codec{buf: buf[:cap(buf)], start: len(buf), pos: len(buf), version: v}
}

// Decoding returns a Codec that reads one whole frame of version v.
func Decoding(frame []byte, v uo.Version) Codec {
	return Codec{buf: frame, version: v, decoding: true}
}

// IsDecoding reports whether c fills a packet, as opposed to writing it.
func (c *Codec) IsDecoding() bool { return c.decoding }

// Version returns the version of the client.
func (c *Codec) Version() uo.Version { return c.version }

// Begin is the packet's id, and its length if [Length] makes that variable.
func (c *Codec) Begin(id byte) {
	c.length = Length(id, c.version)
	c.Tag8(id)
	declared := c.length
	if declared == Variable {
		declared = 0
		Uint16(c, &declared)
	}
	if c.decoding && declared != len(c.buf) {
		c.fail(ErrLength, "not the frame's size")
	}
}

// Encoded ends an encoding and returns the extended buffer. It adds nothing to
// the buffer if the packet was rejected, is longer than [MaxLength], or differs
// from the fixed length of its id; [Codec.Err] then tells which.
func (c *Codec) Encoded() []byte {
	switch n := c.pos - c.start; {
	case n > MaxLength:
		c.fail(ErrLength, "over 65,535 bytes")
	case c.length == Variable:
		c.buf[c.start+1], c.buf[c.start+2] = byte(n>>8), byte(n)
	case n != c.length:
		c.fail(ErrLength, "not the size that its id has")
	}
	if c.cause != nil {
		return c.buf[:c.start]
	}
	return c.buf[:c.pos]
}

// Err returns the first fault, with the packet's id and the place.
func (c *Codec) Err() error { return c.errorAs("packet") }

func (c *Codec) errorAs(name string) error {
	if c.cause == nil {
		return nil
	}
	frame := c.buf[c.start:c.pos]
	if len(frame) == 0 {
		return fmt.Errorf("%s: %w: no bytes", name, c.cause)
	}
	return fmt.Errorf("%s %v of %d bytes, at byte %d: %w: %s", name, IDOf(frame), len(frame), c.faultAt, c.cause, c.detail)
}

// Reject marks the packet as invalid, with an error that wraps [ErrValue].
func (c *Codec) Reject(why string) { c.fail(ErrValue, why) }

func (c *Codec) fail(cause error, detail string) {
	if c.cause == nil {
		c.cause, c.detail, c.faultAt = cause, detail, c.pos-c.start
	}
	if c.decoding {
		c.pos = len(c.buf)
	}
}

// Remaining returns the number of bytes not yet decoded, and 0 while encoding.
func (c *Codec) Remaining() int {
	if c.decoding {
		return len(c.buf) - c.pos
	}
	return 0
}

// next returns the following n bytes, to write or to read. It returns nil if a
// frame has fewer.
func (c *Codec) next(n int) []byte {
	end := c.pos + n
	if end > len(c.buf) && !c.extend(end) {
		return nil
	}
	c.pos = end
	return c.buf[end-n : end]
}

// extend makes the buffer at least n bytes long. It avoids append, which would
// move every caller's buffer to the heap.
func (c *Codec) extend(n int) bool {
	if c.decoding {
		c.fail(ErrShort, "a field is cut off")
		return false
	}
	grown := make([]byte, max(n, 2*len(c.buf), 64))
	copy(grown, c.buf[:c.pos])
	c.buf = grown
	return true
}

// peek returns the following n bytes of a frame as a number, and leaves them
// unread. It returns 0 if there are fewer, and while encoding.
func (c *Codec) peek(n int) (x uint32) {
	if n <= c.Remaining() {
		for _, b := range c.buf[c.pos : c.pos+n] {
			x = x<<8 | uint32(b)
		}
	}
	return x
}

// Tag8 is a byte that must be x, such as a sub-command.
func (c *Codec) Tag8(x uint8) {
	got := x
	if Uint8(c, &got); got != x {
		c.Reject("another packet's id or sub-command")
	}
}

// Tag16 is two bytes that must be x.
func (c *Codec) Tag16(x uint16) {
	c.Tag8(uint8(x >> 8))
	c.Tag8(uint8(x))
}

// Pad is n bytes that are written as zeros and ignored when read.
func (c *Codec) Pad(n int) {
	if b := c.next(n); !c.decoding {
		clear(b)
	}
}

// Filler is bytes that are written as given and ignored when read.
func (c *Codec) Filler(bytes string) {
	if b := c.next(len(bytes)); !c.decoding {
		copy(b, bytes)
	}
}

// tail is a Filler at the end of a packet, which a frame may lack.
func (c *Codec) tail(bytes string) {
	if !c.decoding {
		c.Filler(bytes)
	}
}

// Bytes is n bytes of data. It writes zeros for those that *data lacks.
func (c *Codec) Bytes(data *[]byte, n int) {
	if n < 0 {
		c.Reject("a negative size")
		return
	}
	b := c.next(n)
	switch {
	case !c.decoding:
		clear(b[copy(b, *data):])
	case len(b) > 0:
		own := make([]byte, len(b))
		copy(own, b)
		*data = own
	}
}

// since keeps a packet from clients older than v, which cannot frame it.
func (c *Codec) since(v uo.Version) {
	if !c.decoding && c.version < v {
		c.Reject("the client is too old for it")
	}
}

// choose picks between two forms of a packet. It returns first while encoding,
// and otherwise whether the frame's id is firstID.
func (c *Codec) choose(first bool, firstID byte) bool {
	if c.decoding {
		return c.peek(1) == uint32(firstID)
	}
	return first
}

// either begins a packet with one of two ids, and reports whether it is a.
func (c *Codec) either(first bool, a, b byte) bool {
	if first = c.choose(first, a); !first {
		a = b
	}
	c.Begin(a)
	return first
}

// sub begins a packet that has a sub-command of one byte.
func (c *Codec) sub(id, command byte) {
	c.Begin(id)
	c.Tag8(command)
}

// extended begins a sub-command of 0xBF.
func (c *Codec) extended(command uint16) {
	c.Begin(0xBF)
	c.Tag16(command)
}
