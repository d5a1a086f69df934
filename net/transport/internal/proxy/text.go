package proxy

import (
	"bytes"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
)

const (
	textSignature = "PROXY "
	maxTextSize   = 107
)

// parseText reads version 1: PROXY TCP4 source destination port port, and CR LF.
func parseText(b []byte) (Header, error) {
	line, _, whole := bytes.Cut(b[:min(len(b), maxTextSize)], []byte("\r\n"))
	switch {
	case !whole && len(b) < maxTextSize:
		return Header{}, nil
	case !whole:
		return Header{}, fmt.Errorf("a PROXY line longer than %d bytes", maxTextSize)
	}
	h := Header{Size: len(line) + 2}
	fields := strings.Split(string(line), " ")[1:]
	if fields[0] == "UNKNOWN" {
		return h, nil // the rest of the line is to be ignored
	}
	if len(fields) == 5 {
		h.Source = textEnd(fields[0], fields[1], fields[3])
		h.Destination = textEnd(fields[0], fields[2], fields[4])
	}
	if !h.Source.IsValid() || !h.Destination.IsValid() {
		return Header{}, fmt.Errorf("malformed PROXY line %q", line)
	}
	return h, nil
}

// textEnd returns zero unless the address is of the family and the port has no
// leading zero.
func textEnd(family, address, port string) netip.AddrPort {
	ip, err := netip.ParseAddr(address)
	inFamily := family == "TCP4" && ip.Is4() || family == "TCP6" && ip.Is6()
	if err != nil || !inFamily || ip.Zone() != "" {
		return netip.AddrPort{}
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || len(port) > 1 && port[0] == '0' {
		return netip.AddrPort{}
	}
	return netip.AddrPortFrom(ip.Unmap(), uint16(number))
}
