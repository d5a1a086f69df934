package firewall

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// ParseRange reads any of these, in IPv4 or IPv6:
//
//	192.0.2.7
//	192.0.2.0/24
//	192.0.2.10-192.0.2.20
//
// A block's address may be any within it. A wildcard, as in 192.0.2.*, is an
// error that gives the block to write.
func ParseRange(text string) (Range, error) {
	r, err := parseRange(strings.TrimSpace(text))
	if err != nil {
		return Range{}, fmt.Errorf("%.100q: %w", text, err)
	}
	return r, nil
}

var errNoRange = errors.New("not an address, a block such as 192.0.2.0/24, or a range such as 192.0.2.10-192.0.2.20")

func parseRange(text string) (Range, error) {
	if strings.ContainsAny(text, "*?") {
		if block, ok := wildcardBlock(text); ok {
			return Range{}, fmt.Errorf("wildcards are not supported: write %v", block)
		}
		return Range{}, errors.New("wildcards are not supported: write a block such as 192.0.2.0/24, or a range such as 192.0.2.10-192.0.2.20")
	}
	if strings.Contains(text, "/") {
		block, err := netip.ParsePrefix(text)
		if err != nil {
			return Range{}, errNoRange
		}
		return Block(block), nil
	}
	from, to, isRange := strings.Cut(text, "-")
	first, err := parseAddr(from)
	if err != nil || !isRange {
		return Range{first, first}, err
	}
	last, err := parseAddr(to)
	switch {
	case err != nil:
		return Range{}, err
	case first.Is4() != last.Is4():
		return Range{}, errors.New("a range cannot join IPv4 and IPv6")
	case last.Less(first):
		return Range{}, fmt.Errorf("the range runs backwards: write %v-%v", last, first)
	}
	return Range{first, last}, nil
}

func parseAddr(text string) (netip.Addr, error) {
	addr, err := netip.ParseAddr(strings.TrimSpace(text))
	if err != nil || addr.Zone() != "" {
		return netip.Addr{}, errNoRange
	}
	return addr.Unmap(), nil
}

// wildcardBlock returns the block that a pattern means, if its stars are whole
// groups and come last.
func wildcardBlock(pattern string) (netip.Prefix, bool) {
	separator, groups, width := ".", 4, 8
	if strings.Contains(pattern, ":") {
		separator, groups, width = ":", 8, 16
	}
	parts := strings.Split(pattern, separator)
	fixed := slices.Index(parts, "*")
	if fixed < 0 || len(parts) > groups || slices.ContainsFunc(parts[fixed:], func(p string) bool { return p != "*" }) ||
		slices.Contains(parts, "") {
		return netip.Prefix{}, false
	}
	parts = append(parts[:fixed], slices.Repeat([]string{"0"}, groups-fixed)...)
	addr, err := netip.ParseAddr(strings.Join(parts, separator))
	return netip.PrefixFrom(addr, fixed*width), err == nil
}
