package socket

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// Resolve turns listen addresses into the fewest IP addresses that cover them,
// in their order. An empty host becomes [::], which covers IPv4 too.
func Resolve(addresses []string) ([]netip.AddrPort, error) {
	var distinct []netip.AddrPort
	for _, address := range addresses {
		tcp, err := net.ResolveTCPAddr("tcp", address)
		if err != nil {
			return nil, fmt.Errorf("listen on %q: %w", address, err)
		}
		if address == "" {
			// Package net reads this as any port of every interface.
			return nil, fmt.Errorf("listen on %q: missing port in address", address)
		}
		if tcp.IP == nil {
			tcp.IP = net.IPv6unspecified
		}
		if addr := addrPort(tcp); !slices.Contains(distinct, addr) {
			distinct = append(distinct, addr)
		}
	}
	return slices.DeleteFunc(slices.Clone(distinct), func(addr netip.AddrPort) bool {
		return slices.ContainsFunc(distinct, func(other netip.AddrPort) bool { return covers(other, addr) })
	}), nil
}

// covers reports whether wide is a wildcard that includes the other address.
func covers(wide, other netip.AddrPort) bool {
	return wide != other && wide.Port() == other.Port() &&
		wide.Addr().IsUnspecified() && (wide.Addr().Is6() || other.Addr().Is4())
}

// addrPort returns addr unmapped, or zero if it is not an IP address and port.
func addrPort(addr net.Addr) netip.AddrPort {
	var ap netip.AddrPort
	switch addr := addr.(type) {
	case nil:
	case *net.TCPAddr:
		ap = addr.AddrPort()
	default:
		ap, _ = netip.ParseAddrPort(addr.String())
	}
	return netip.AddrPortFrom(ap.Addr().Unmap(), ap.Port())
}
