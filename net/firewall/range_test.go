package firewall_test

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/firewall"
)

func ip(text string) netip.Addr { return netip.MustParseAddr(text) }

func span(t require.TestingT, text string) firewall.Range {
	r, err := firewall.ParseRange(text)
	require.NoError(t, err)
	return r
}

func spellings() map[string]string {
	return map[string]string{
		" 192.0.2.7 ":                "192.0.2.7",
		"192.0.2.7/32":               "192.0.2.7",
		"192.0.2.77/26":              "192.0.2.64/26",
		"192.0.2.0 - 192.0.3.255":    "192.0.2.0/23",
		"192.0.2.10-192.0.2.20":      "192.0.2.10-192.0.2.20",
		"0.0.0.0/0":                  "0.0.0.0/0",
		"::ffff:192.0.2.7":           "192.0.2.7",
		"::ffff:192.0.2.0/120":       "192.0.2.0/24",
		"::ffff:192.0.2.1-192.0.2.2": "192.0.2.1-192.0.2.2",
		"2001:DB8:0::1/33":           "2001:db8::/33",
		"2001:db8::1-2001:db9::":     "2001:db8::1-2001:db9::",
		"::/0":                       "::/0",
	}
}

func TestARangeHasOneSpellingAndBothItsEnds(t *testing.T) {
	for text, want := range spellings() {
		r := span(t, text)
		require.Equal(t, want, r.String())
		first, last := r.Bounds()
		require.True(t, r.Contains(first) && r.Contains(last.Prev()) == (first != last), text)
		require.False(t, r.Contains(first.Prev()) || r.Contains(last.Next()), text)
	}
	require.True(t, span(t, "192.0.2.7").Contains(ip("::ffff:192.0.2.7")))
	require.True(t, span(t, "fe80::1").Contains(ip("fe80::1%eth0")))
	require.False(t, span(t, "::/0").Contains(ip("192.0.2.7")))
	require.False(t, span(t, "0.0.0.0/0").Contains(ip("::1")))
	require.Equal(t, span(t, "192.0.2.7"), firewall.Subscriber(ip("::ffff:192.0.2.7")))

	none := firewall.Subscriber(netip.Addr{})
	require.False(t, none.IsValid() || none.Contains(netip.Addr{}) || none.Contains(ip("::")))
	require.NoError(t, none.UnmarshalText([]byte(none.String())))
}

func mistakes() map[string]string {
	return map[string]string{
		"192.0.2.*":           "write 192.0.2.0/24",
		"10.*":                "write 10.0.0.0/8",
		"*.*.*.*":             "write 0.0.0.0/0",
		"2001:db8:*":          "write 2001:db8::/32",
		"2001:db8::*":         "write a block such as",
		"10.*.0.1":            "write a block such as",
		"10.0.0.1?":           "write a block such as",
		"1.2.3.4.*":           "write a block such as",
		"192.0.2.9-192.0.2.1": "write 192.0.2.1-192.0.2.9",
		"192.0.2.1-::1":       "cannot join",
		"192.0.2.10-20":       "not an address",
		"192.0.2.0/33":        "not an address",
		"192.0.2.010":         "not an address",
		"fe80::1%eth0":        "not an address",
		"example.org":         "not an address",
		"":                    "not an address",
	}
}

func TestAMistakeSaysWhatToWrite(t *testing.T) {
	for text, want := range mistakes() {
		_, err := firewall.ParseRange(text)
		require.ErrorContains(t, err, want, text)
	}
}

func FuzzParseRange(f *testing.F) {
	for _, table := range []map[string]string{spellings(), mistakes()} {
		for text := range table {
			f.Add(text)
		}
	}
	f.Add("::/80") // which ends in the IPv6 form of an IPv4 address
	f.Fuzz(func(t *testing.T, text string) {
		r, err := firewall.ParseRange(text)
		require.Equal(t, err == nil, r.IsValid())
		written, err := r.MarshalText()
		require.NoError(t, err)
		var again firewall.Range
		require.NoError(t, again.UnmarshalText(written))
		require.Equal(t, r, again)
		first, _ := r.Bounds()
		require.Equal(t, r.IsValid(), r.Contains(first))
	})
}
