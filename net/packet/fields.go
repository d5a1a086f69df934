package packet

import (
	"encoding/binary"
	"math"
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// An Integer is a type whose fields [Uint8] and its kin can carry.
//
// They write big-endian. A value beyond the wire's range is written as the
// nearest that fits. A value read that the field's type cannot hold is an error.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32
}

// Uint8 is an unsigned number in one byte.
func Uint8[T Integer](c *Codec, x *T) {
	if b := c.next(1); !c.decoding {
		b[0] = uint8(clamp(*x, 0, math.MaxUint8))
	} else if b != nil {
		store(c, x, int64(b[0]))
	}
}

// Uint16 is an unsigned number in two bytes.
func Uint16[T Integer](c *Codec, x *T) {
	if b := c.next(2); !c.decoding {
		binary.BigEndian.PutUint16(b, uint16(clamp(*x, 0, math.MaxUint16)))
	} else if b != nil {
		store(c, x, int64(binary.BigEndian.Uint16(b)))
	}
}

// Uint32 is an unsigned number in four bytes.
func Uint32[T Integer](c *Codec, x *T) {
	if b := c.next(4); !c.decoding {
		binary.BigEndian.PutUint32(b, uint32(clamp(*x, 0, math.MaxUint32)))
	} else if b != nil {
		store(c, x, int64(binary.BigEndian.Uint32(b)))
	}
}

// Int8 is a signed number in one byte.
func Int8[T Integer](c *Codec, x *T) {
	bits := uint8(clamp(*x, math.MinInt8, math.MaxInt8))
	if Uint8(c, &bits); c.decoding {
		store(c, x, int64(int8(bits)))
	}
}

// Int16 is a signed number in two bytes.
func Int16[T Integer](c *Codec, x *T) {
	bits := uint16(clamp(*x, math.MinInt16, math.MaxInt16))
	if Uint16(c, &bits); c.decoding {
		store(c, x, int64(int16(bits)))
	}
}

// Int32 is a signed number in four bytes.
func Int32[T Integer](c *Codec, x *T) {
	bits := uint32(clamp(*x, math.MinInt32, math.MaxInt32))
	if Uint32(c, &bits); c.decoding {
		store(c, x, int64(int32(bits)))
	}
}

func clamp[T Integer](x T, low, high int64) int64 { return min(max(int64(x), low), high) }

func store[T Integer](c *Codec, x *T, n int64) {
	if *x = T(n); int64(*x) != n {
		c.Reject("a number is out of range")
	}
}

// set gives a field its decoded value, and leaves it alone while encoding.
func set[T any](c *Codec, field *T, value T) {
	if c.decoding {
		*field = value
	}
}

// bit returns mask if on, and otherwise 0.
func bit[T Integer](on bool, mask T) T {
	if on {
		return mask
	}
	return 0
}

// Bool is one byte: 1 or 0 when written, and true unless 0 when read.
func (c *Codec) Bool(b *bool) { c.choice8(b, 1, 0) }

// choice8 is a byte that is no for false, and yes (or any other) for true.
func (c *Codec) choice8(b *bool, yes, no uint8) {
	n := no
	if *b {
		n = yes
	}
	Uint8(c, &n)
	set(c, b, n != no)
}

func (c *Codec) bool32(b *bool) {
	n := bit(*b, uint32(1))
	Uint32(c, &n)
	set(c, b, n != 0)
}

// uint64 is eight bytes, the most significant first.
func (c *Codec) uint64(x *uint64) {
	high, low := uint32(*x>>32), uint32(*x)
	Uint32(c, &high)
	Uint32(c, &low)
	set(c, x, uint64(high)<<32|uint64(low))
}

// Point is X and Y in two bytes each, and Z in one.
func (c *Codec) Point(p *uo.Point) {
	c.xy(&p.X, &p.Y)
	Int8(c, &p.Z)
}

// widePoint is a point with two bytes of Z.
func (c *Codec) widePoint(p *uo.Point) {
	c.xy(&p.X, &p.Y)
	Int16(c, &p.Z)
}

func (c *Codec) xy(x, y *int) {
	Uint16(c, x)
	Uint16(c, y)
}

// race is a race numbered from 1, where 0 stands for human too.
func (c *Codec) race(r *uo.Race) {
	n := int(*r) + 1
	Uint8(c, &n)
	set(c, r, uo.Race(max(n, 1)-1))
}

// units returns d as a count of unit, rounded up so that a moment is not none.
func units(d, unit time.Duration) int64 { return int64(d/unit) + bit(d%unit > 0, int64(1)) }

// ipv4 is an address in four bytes. Any but IPv4 is written as 0.0.0.0.
func (c *Codec) ipv4(addr *netip.Addr, reversed bool) {
	var b [4]byte
	if plain := addr.Unmap(); plain.Is4() {
		b = plain.As4()
	}
	for i := range b {
		if reversed {
			i = len(b) - 1 - i
		}
		Uint8(c, &b[i])
	}
	set(c, addr, netip.AddrFrom4(b))
}

// Count8 is the length of a list in one byte. It returns the number of entries
// for the layout to walk:
//
//	for i := range packet.Count8(c, &p.Members, 4) {
//		packet.Uint32(c, &p.Members[i])
//	}
//
// Encoding leaves out the entries beyond the largest count. Decoding makes the
// list, if the frame holds that many entries of entrySize bytes or more.
func Count8[T any](c *Codec, list *[]T, entrySize int) int {
	n := min(len(*list), math.MaxUint8)
	Uint8(c, &n)
	return sized(c, list, n, entrySize)
}

// Count16 is as [Count8], in two bytes.
func Count16[T any](c *Codec, list *[]T, entrySize int) int {
	n := min(len(*list), math.MaxUint16)
	Uint16(c, &n)
	return sized(c, list, n, entrySize)
}

// Count32 is as [Count8], in four bytes.
func Count32[T any](c *Codec, list *[]T, entrySize int) int {
	n := len(*list)
	Uint32(c, &n)
	return sized(c, list, n, entrySize)
}

func sized[T any](c *Codec, list *[]T, n, entrySize int) int {
	switch {
	case !c.decoding:
		return n
	case n > c.Remaining()/max(entrySize, 1):
		c.fail(ErrShort, "a list counts more entries than follow")
		fallthrough
	case n == 0 || c.cause != nil:
		*list = nil
		return 0
	}
	*list = make([]T, n)
	return n
}

// more reports whether a list without a count has an entry i, and makes that
// entry while decoding. The list ends with a run of closer zeros, or with the
// frame if closer is 0. No entry may be written that starts like the end.
func more[T any](c *Codec, list *[]T, i, closer int) bool {
	switch {
	case !c.decoding && i < len(*list):
		return true
	case c.Remaining() > 0 && (closer == 0 || c.peek(closer) != 0):
		grow(list)
		return true
	}
	c.Pad(closer)
	return false
}

// grow adds an entry to a list. It avoids append, which would move the lists of
// every packet that is merely encoded to the heap.
func grow[T any](list *[]T) {
	n := len(*list)
	if n < cap(*list) {
		*list = (*list)[:n+1]
		return
	}
	grown := make([]T, n+1, 2*n+4)
	copy(grown, *list)
	*list = grown
}

// serials is a list of serials after a count in one byte.
func (c *Codec) serials(list *[]uo.Serial) {
	for i := range Count8(c, list, 4) {
		Uint32(c, &(*list)[i])
	}
}
