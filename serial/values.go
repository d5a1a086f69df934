package serial

import (
	"encoding/binary"
	"io"
	"math"
	"math/bits"
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// Bool reads what [Writer.Bool] wrote.
func (r *Reader) Bool() bool {
	b := r.Uint8()
	if b > 1 {
		r.failf("%d is neither true nor false", b)
	}
	return b == 1
}

// Uint8 reads what [Writer.Uint8] wrote.
func (r *Reader) Uint8() uint8 {
	if r.pos >= len(r.buf) {
		r.Fail(io.ErrUnexpectedEOF)
		return 0
	}
	r.pos++
	return r.buf[r.pos-1]
}

// Uint reads what [Writer.Uint] wrote.
func (r *Reader) Uint() uint64 {
	rest := r.buf[r.pos:]
	switch { // most numbers take one byte or two
	case len(rest) > 0 && rest[0] < 0x80:
		r.pos++
		return uint64(rest[0])
	case len(rest) > 1 && rest[1] < 0x80:
		r.pos += 2
		return uint64(rest[0]&0x7F) | uint64(rest[1])<<7
	}
	v, n := binary.Uvarint(rest)
	switch {
	case n > 0:
		r.pos += n
		return v
	case n == 0:
		r.Fail(io.ErrUnexpectedEOF)
	default:
		r.failf("a number has more than 64 bits")
	}
	return 0
}

// Int reads what [Writer.Int] wrote.
func (r *Reader) Int() int64 {
	v := r.Uint()
	return int64(v>>1) ^ -int64(v&1)
}

// ReadInt reads what [Writer.Int] wrote, and fails if it does not fit in T.
func ReadInt[T ~int | ~int8 | ~int16 | ~int32 | ~int64](r *Reader) T {
	v := r.Int()
	if int64(T(v)) != v {
		r.failf("%d does not fit in %T", v, T(0))
		return 0
	}
	return T(v)
}

// ReadUint reads what [Writer.Uint] wrote, and fails if it does not fit in T.
func ReadUint[T ~uint | ~uint16 | ~uint32 | ~uint64](r *Reader) T {
	v := r.Uint()
	if uint64(T(v)) != v {
		r.failf("%d does not fit in %T", v, T(0))
		return 0
	}
	return T(v)
}

// Float reads what [Writer.Float] wrote.
func (r *Reader) Float() float64 { return math.Float64frombits(bits.ReverseBytes64(r.Uint())) }

// Text reads what [Writer.Text] wrote.
func (r *Reader) Text() string { return string(r.span()) }

// interned holds the strings that a Reader shares out.
type interned struct {
	all    map[string]string
	recent [128]string // by a few of their bytes, which is quicker than a map's hash
}

// Interned is like [Reader.Text], but equal strings share their memory, from
// one record to the next too. The Reader remembers up to 16,384 strings of up
// to 256 bytes, and then starts afresh.
func (r *Reader) Interned() string {
	b := r.span()
	if len(b) == 0 || len(b) > maxInternedLen {
		return string(b)
	}
	if r.interned == nil || len(r.interned.all) >= maxInterned {
		r.interned = &interned{all: map[string]string{}}
	}
	recent := &r.interned.recent[(len(b)*7+int(b[len(b)/2])*3+int(b[len(b)-1]))%len(r.interned.recent)]
	if *recent != string(b) {
		s, ok := r.interned.all[string(b)]
		if !ok {
			s = string(b)
			r.interned.all[s] = s
		}
		*recent = s
	}
	return *recent
}

// Blob returns a copy of what [Writer.Blob] wrote, or nil if that was empty.
func (r *Reader) Blob() []byte { return append([]byte(nil), r.span()...) }

// Marshalled returns a copy of what [Writer.Marshalled] wrote.
func (r *Reader) Marshalled() []byte {
	n := r.Uint()
	if n == 0 {
		return nil
	}
	return unlessFailed(r, append([]byte{}, r.take(n-1)...))
}

// Time reads what [Writer.Time] wrote. The result is in UTC.
func (r *Reader) Time() time.Time {
	seconds, nanos := r.Int(), r.Uint()
	if nanos >= uint64(time.Second) {
		r.failf("a time has %d nanoseconds", nanos)
	}
	return unlessFailed(r, time.Unix(seconds, int64(nanos)).UTC())
}

// Duration reads what [Writer.Duration] wrote.
func (r *Reader) Duration() time.Duration { return time.Duration(r.Int()) }

// Point reads what [Writer.Point] wrote.
func (r *Reader) Point() uo.Point {
	x, y, z := r.Int(), r.Int(), r.Int()
	p := uo.Point{X: int(x), Y: int(y), Z: int(z)}
	if int64(p.X) != x || int64(p.Y) != y || int64(p.Z) != z {
		r.failf("a point does not fit in int")
	}
	return unlessFailed(r, p)
}

// Addr reads what [Writer.Addr] wrote.
func (r *Reader) Addr() netip.Addr {
	var v netip.Addr
	b := r.span()
	if v.UnmarshalBinary(b) != nil {
		r.failf("an IP address has %d bytes", len(b))
	}
	return v
}

// AddrPort reads what [Writer.AddrPort] wrote.
func (r *Reader) AddrPort() netip.AddrPort {
	return unlessFailed(r, netip.AddrPortFrom(r.Addr(), ReadUint[uint16](r)))
}

// Prefix reads what [Writer.Prefix] wrote.
func (r *Reader) Prefix() netip.Prefix {
	addr, length := r.Addr(), ReadInt[int](r)
	v := netip.PrefixFrom(addr, length)
	if v.Bits() != length {
		r.failf("%v has no prefix of %d bits", addr, length)
	}
	return unlessFailed(r, v)
}

// unlessFailed hides a value of which only a part could be read.
func unlessFailed[T any](r *Reader, v T) T {
	if r.err != nil {
		var zero T
		return zero
	}
	return v
}
