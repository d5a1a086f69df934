package field

import (
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

type (
	signed interface {
		~int | ~int8 | ~int16 | ~int32 | ~int64
	}
	unsigned interface {
		~uint | ~uint16 | ~uint32 | ~uint64
	}
	float interface{ ~float32 | ~float64 }
)

// Each of the common types has a function that is small enough to be inlined, and one that does the work.

// Bool codes a bool. As a field it has no value, and is present unless it is at its default.
func Bool[T ~bool](c *Codec, n int, p *T, absent T) {
	if *p != absent || n >= c.next {
		codeBool(c, n, p, absent)
	}
}

func codeBool[T ~bool](c *Codec, n int, p *T, absent T) {
	switch {
	case n == Always && c.W != nil:
		c.W.Bool(bool(*p))
	case n == Always:
		*p = T(c.R.Bool())
	case c.W != nil:
		c.put(n)
	default:
		*p = T(c.has(n)) != absent
	}
}

// Byte codes a uint8.
func Byte[T ~uint8](c *Codec, n int, p *T, absent T) {
	if *p != absent || n >= c.next {
		codeByte(c, n, p, absent)
	}
}

func codeByte[T ~uint8](c *Codec, n int, p *T, absent T) {
	if c.W != nil {
		if !c.mark(n) {
			c.putBeyond(n)
		}
		c.W.Uint8(uint8(*p))
	} else if *p = absent; c.has(n) {
		*p = T(c.R.Uint8())
	}
}

// Int codes a signed integer or a duration.
func Int[T signed](c *Codec, n int, p *T, absent T) {
	if *p != absent || n >= c.next {
		codeInt(c, n, p, absent)
	}
}

func codeInt[T signed](c *Codec, n int, p *T, absent T) {
	if c.W != nil {
		if !c.mark(n) {
			c.putBeyond(n)
		}
		c.W.Int(int64(*p))
	} else if *p = absent; c.has(n) {
		*p = serial.ReadInt[T](c.R)
	}
}

// Uint codes any other unsigned integer.
func Uint[T unsigned](c *Codec, n int, p *T, absent T) {
	if *p != absent || n >= c.next {
		codeUint(c, n, p, absent)
	}
}

func codeUint[T unsigned](c *Codec, n int, p *T, absent T) {
	if c.W != nil {
		if !c.mark(n) {
			c.putBeyond(n)
		}
		c.W.Uint(uint64(*p))
	} else if *p = absent; c.has(n) {
		*p = serial.ReadUint[T](c.R)
	}
}

// Float codes a float.
func Float[T float](c *Codec, n int, p *T, absent T) {
	if *p != absent || n >= c.next {
		codeFloat(c, n, p, absent)
	}
}

func codeFloat[T float](c *Codec, n int, p *T, absent T) {
	if c.W != nil {
		if !c.mark(n) {
			c.putBeyond(n)
		}
		c.W.Float(float64(*p))
	} else if *p = absent; c.has(n) {
		*p = T(c.R.Float())
	}
}

// String codes a string.
func String[T ~string](c *Codec, n int, p *T, absent T) {
	if *p != absent || n >= c.next {
		codeString(c, n, p, absent)
	}
}

func codeString[T ~string](c *Codec, n int, p *T, absent T) {
	if c.W != nil {
		if !c.mark(n) {
			c.putBeyond(n)
		}
		c.W.Text(string(*p))
	} else if *p = absent; c.has(n) {
		*p = T(c.R.Text())
	}
}

// Interned is like String, but equal strings share their memory after a load.
func Interned[T ~string](c *Codec, n int, p *T, absent T) {
	if *p != absent || n >= c.next {
		codeInterned(c, n, p, absent)
	}
}

func codeInterned[T ~string](c *Codec, n int, p *T, absent T) {
	if c.W != nil {
		if !c.mark(n) {
			c.putBeyond(n)
		}
		c.W.Text(string(*p))
	} else if *p = absent; c.has(n) {
		*p = T(c.R.Interned())
	}
}

// Bytes codes a slice of bytes.
func Bytes[T ~[]byte](c *Codec, n int, p *T) {
	Value(c, n, p, len(*p) > 0, func(w *serial.Writer, v T) { w.Blob(v) }, func(r *serial.Reader) T { return r.Blob() })
}

// Point codes a tile and a height.
func Point(c *Codec, n int, p *uo.Point) {
	if c.W == nil {
		if *p = (uo.Point{}); c.has(n) {
			*p = c.R.Point()
		}
	} else if *p != (uo.Point{}) || n == Always {
		if !c.mark(n) {
			c.putBeyond(n)
		}
		c.W.Point(*p)
	}
}

// Time codes an instant.
func Time(c *Codec, n int, p *time.Time) {
	Value(c, n, p, !p.IsZero(), (*serial.Writer).Time, (*serial.Reader).Time)
}

// Addr codes an IP address.
func Addr(c *Codec, n int, p *netip.Addr) {
	Value(c, n, p, *p != netip.Addr{}, (*serial.Writer).Addr, (*serial.Reader).Addr)
}

// AddrPort codes an IP address and a port.
func AddrPort(c *Codec, n int, p *netip.AddrPort) {
	Value(c, n, p, *p != netip.AddrPort{}, (*serial.Writer).AddrPort, (*serial.Reader).AddrPort)
}

// Prefix codes a range of IP addresses.
func Prefix(c *Codec, n int, p *netip.Prefix) {
	Value(c, n, p, *p != netip.Prefix{}, (*serial.Writer).Prefix, (*serial.Reader).Prefix)
}

// Value codes any type whose default is zero, and which differs from that if set is
// true. The common types above spare themselves its calls of write and read.
//
//go:noinline
func Value[T any](c *Codec, n int, p *T, set bool, write func(*serial.Writer, T), read func(*serial.Reader) T) {
	if c.W != nil {
		if c.writes(n, set) {
			write(c.W, *p)
		}
	} else if *p = *new(T); c.has(n) {
		*p = read(c.R)
	}
}
