package serial

import (
	"encoding/binary"
	"math"
	"math/bits"
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// A Writer appends values to a buffer. The zero value is ready for use. Once
// its buffer has grown, a Writer allocates nothing.
type Writer struct{ buf []byte }

// Reset empties the buffer and keeps its memory.
func (w *Writer) Reset() { w.buf = w.buf[:0] }

// Bytes returns what was written. Writes after the next Reset overwrite it.
func (w *Writer) Bytes() []byte { return w.buf }

// Truncate takes back all but the first n bytes that were written.
func (w *Writer) Truncate(n int) { w.buf = w.buf[:n] }

// Version begins a record of the given version, which is at least 1.
func (w *Writer) Version(version int) { w.Uint(uint64(version)) }

// Len begins a collection of n elements. Each must take at least one byte.
func (w *Writer) Len(n int) { w.Uint(uint64(n)) }

// Bool writes one byte.
func (w *Writer) Bool(v bool) {
	var b uint8
	if v {
		b = 1
	}
	w.Uint8(b)
}

// Uint8 writes one byte.
func (w *Writer) Uint8(v uint8) { w.buf = append(w.buf, v) }

// Uint writes seven bits to a byte, so that 0 to 127 take one. An entity's ID
// is written this way.
func (w *Writer) Uint(v uint64) { w.buf = binary.AppendUvarint(w.buf, v) }

// Int writes a signed number: -64 to 63 take one byte.
func (w *Writer) Int(v int64) { w.buf = binary.AppendVarint(w.buf, v) }

// Float writes a number exactly, and a round one in two or three bytes. It
// writes negative zero as zero, and every NaN alike.
func (w *Writer) Float(v float64) {
	switch {
	case v == 0:
		v = 0
	case math.IsNaN(v):
		v = math.NaN()
	}
	// The low bytes of a round number are zero, and reversed they cost nothing.
	w.Uint(bits.ReverseBytes64(math.Float64bits(v)))
}

// Text writes a string, which need not be valid UTF-8.
func (w *Writer) Text(v string) {
	w.Len(len(v))
	w.buf = append(w.buf, v...)
}

// Blob writes a run of bytes.
func (w *Writer) Blob(v []byte) {
	w.Len(len(v))
	w.buf = append(w.buf, v...)
}

// Marshalled writes what a value's MarshalText or MarshalBinary gave. Nil stands
// for the zero value, which need not have such a form.
func (w *Writer) Marshalled(v []byte) {
	if v == nil {
		w.Len(0)
		return
	}
	w.Len(len(v) + 1)
	w.buf = append(w.buf, v...)
}

// Time writes an instant to the nanosecond, without its zone.
func (w *Writer) Time(v time.Time) {
	w.Int(v.Unix())
	w.Uint(uint64(v.Nanosecond()))
}

// Duration writes a duration to the nanosecond.
func (w *Writer) Duration(v time.Duration) { w.Int(int64(v)) }

// Point writes a tile and a height.
func (w *Writer) Point(v uo.Point) {
	w.Int(int64(v.X))
	w.Int(int64(v.Y))
	w.Int(int64(v.Z))
}

// Addr writes an IP address with its zone, or the zero Addr.
func (w *Writer) Addr(v netip.Addr) {
	var scratch [64]byte
	b, _ := v.AppendBinary(scratch[:0]) // it never fails
	w.Blob(b)
}

// AddrPort writes an IP address and a port.
func (w *Writer) AddrPort(v netip.AddrPort) {
	w.Addr(v.Addr())
	w.Uint(uint64(v.Port()))
}

// Prefix writes a range of IP addresses.
func (w *Writer) Prefix(v netip.Prefix) {
	w.Addr(v.Addr())
	w.Int(int64(v.Bits()))
}

// Fields go in groups of seven. A group begins with a byte that has a bit for
// each field that is present, and a top bit that says another group follows.
const (
	groupSize  = 7
	moreGroups = 1 << groupSize
)

// Fields begins a struct: a run of numbered fields, any of which may be absent.
func (w *Writer) Fields() Fields {
	w.Uint8(0)
	return Fields{w: w, mask: len(w.buf) - 1}
}

// Fields records which fields of one struct are present. It needs no closing.
type Fields struct {
	w      *Writer
	mask   int // where the current group's first byte is
	before int // the number of fields in earlier groups
	last   int
}

// Put marks a field as present. Its value, if it has one, is written next.
// Numbers start at 1, and Put panics unless they ascend.
func (f *Fields) Put(number int) {
	if number <= f.last {
		panic("serial: field numbers must start at 1 and ascend")
	}
	f.last = number
	for number > f.before+groupSize {
		f.w.buf[f.mask] |= moreGroups
		f.mask, f.before = len(f.w.buf), f.before+groupSize
		f.w.Uint8(0)
	}
	f.w.buf[f.mask] |= 1 << (number - f.before - 1)
}
