package firewall

import (
	"encoding/binary"
	"math/bits"
	"net/netip"
)

// A Range is a run of IPv4 or of IPv6 addresses, with both its ends. Ranges that
// cover the same addresses are ==. The zero Range covers none.
type Range struct{ first, last netip.Addr }

// Block returns the range of a CIDR block, which is zero if that is invalid.
func Block(p netip.Prefix) Range {
	if p = p.Masked(); !p.IsValid() {
		return Range{}
	}
	if p.Addr().Is4In6() { // after masking, so it has at least 96 bits
		p = netip.PrefixFrom(p.Addr().Unmap(), p.Bits()-96)
	}
	last, host := p.Addr().As16(), p.Addr().BitLen()-p.Bits()
	for i := len(last) - 1; host > 0; i, host = i-1, host-8 {
		last[i] |= byte(1<<min(host, 8) - 1)
	}
	if p.Addr().Is4() {
		return Range{p.Addr(), netip.AddrFrom16(last).Unmap()}
	}
	return Range{p.Addr(), netip.AddrFrom16(last)}
}

// Subscriber returns the addresses that whoever has addr can be taken to have:
// itself in IPv4, and its /64 in IPv6. It is the range to ban a player by.
func Subscriber(addr netip.Addr) Range {
	addr = plain(addr)
	return Block(netip.PrefixFrom(addr, min(addr.BitLen(), 64)))
}

// plain is the one form in which addresses are compared.
func plain(addr netip.Addr) netip.Addr { return addr.Unmap().WithZone("") }

// Bounds returns the first and the last address.
func (r Range) Bounds() (first, last netip.Addr) { return r.first, r.last }

// IsValid reports whether the range is not the zero one.
func (r Range) IsValid() bool { return r.first.IsValid() }

// Contains reports whether the range covers addr.
func (r Range) Contains(addr netip.Addr) bool {
	addr = plain(addr)
	return addr.IsValid() && r.first.Compare(addr) <= 0 && addr.Compare(r.last) <= 0
}

// String returns the range as an address or a CIDR block if it is one, and
// otherwise as first-last. It is empty for the zero Range.
func (r Range) String() string {
	switch hull := r.hull(); {
	case !r.IsValid():
		return ""
	case r.first == r.last:
		return r.first.String()
	case Block(hull) == r:
		return hull.String()
	}
	return r.first.String() + "-" + r.last.String()
}

// MarshalText writes the range as [Range.String] does.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a range as [ParseRange] does. Empty text is the zero Range.
func (r *Range) UnmarshalText(text []byte) (err error) {
	if *r = (Range{}); len(text) > 0 {
		*r, err = ParseRange(string(text))
	}
	return err
}

// hull returns the smallest CIDR block that covers the range.
func (r Range) hull() netip.Prefix {
	first, last := numberOf(r.first), numberOf(r.last)
	differing := bits.Len64(first.low ^ last.low)
	if first.high != last.high {
		differing = 64 + bits.Len64(first.high^last.high)
	}
	return netip.PrefixFrom(r.first, r.first.BitLen()-differing).Masked()
}

// A number is an address as 128 bits, with no pointer for the collector to follow.
type number struct{ high, low uint64 }

func numberOf(addr netip.Addr) number {
	b := addr.As16()
	return number{binary.BigEndian.Uint64(b[:8]), binary.BigEndian.Uint64(b[8:])}
}
