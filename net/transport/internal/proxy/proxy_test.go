package proxy_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/transport/internal/proxy"
)

const (
	ipv4    = "\xC0\x00\x02\x01" + "\xC6\x33\x64\x02" + "\xDC\x04\x0A\x21"
	ends4   = "192.0.2.1:56324 198.51.100.2:2593"
	ends6   = "[2001:db8::1]:1 192.0.2.1:65535"
	nowhere = "invalid AddrPort invalid AddrPort"
)

func v2(command, protocol byte, body string) string {
	header := append([]byte("\r\n\r\n\x00\r\nQUIT\n"), command, protocol)
	return string(binary.BigEndian.AppendUint16(header, uint16(len(body)))) + body
}

// summed replaces the text SUM! with the header's checksum.
func summed(header string) string {
	sum := crc32.Checksum([]byte(strings.Replace(header, "SUM!", "\x00\x00\x00\x00", 1)), crc32.MakeTable(crc32.Castagnoli))
	return strings.Replace(header, "SUM!", string(binary.BigEndian.AppendUint32(nil, sum)), 1)
}

func goodHeaders() map[string]string {
	ipv6 := "\x20\x01\x0D\xB8" + strings.Repeat("\x00", 11) + "\x01" + strings.Repeat("\x00", 10) + "\xFF\xFF\xC0\x00\x02\x01" + "\x00\x01\xFF\xFF"
	return map[string]string{
		"PROXY TCP4 192.0.2.1 198.51.100.2 56324 2593\r\n":    ends4,
		"PROXY TCP6 2001:DB8::1 ::ffff:192.0.2.1 1 65535\r\n": ends6,
		"PROXY UNKNOWN\r\n": nowhere,
		"PROXY UNKNOWN " + strings.Repeat("f", 91) + "\r\n": nowhere,

		v2(0x21, 0x11, ipv4):                                        ends4,
		v2(0x21, 0x21, ipv6):                                        ends6,
		v2(0x21, 0x11, ipv4+"\x04\x00\x00\xEA\x00\x02ab"):           ends4,
		summed(v2(0x21, 0x11, ipv4+"\x03\x00\x04SUM!\x04\x00\x00")): ends4,
		v2(0x20, 0x00, ""):                                          nowhere,
		v2(0x20, 0xFF, strings.Repeat("?", 4080)):                   nowhere,
		v2(0x20, 0x11, ipv4):                                        nowhere,
		v2(0x21, 0x00, "anything"):                                  nowhere,
		v2(0x21, 0x12, ipv4):                                        nowhere,
		v2(0x21, 0x31, strings.Repeat("\x00", 2*108)):               nowhere,
	}
}

func badHeaders() []string {
	return []string{
		"GET", "proxy ", "\r\n\r\n\x01", "PROXY \r\n", "PROXY TCP4\r\n", "PROXY UNKNOWNS\r\n",
		"PROXY UNKNOWN " + strings.Repeat("f", 92) + "\r\n",
		"PROXY UDP4 192.0.2.1 192.0.2.2 1 2\r\n",
		"PROXY TCP4 192.0.2.1 192.0.2.2 1 2 \r\n",
		"PROXY TCP4  192.0.2.1 192.0.2.2 1\r\n",
		"PROXY TCP4 192.0.2.01 192.0.2.2 1 2\r\n",
		"PROXY TCP4 192.0.2.1 ::1 1 2\r\n",
		"PROXY TCP6 192.0.2.1 ::1 1 2\r\n",
		"PROXY TCP6 fe80::1%eth0 ::1 1 2\r\n",
		"PROXY TCP4 192.0.2.1 192.0.2.2 01 2\r\n",
		"PROXY TCP4 192.0.2.1 192.0.2.2 +1 2\r\n",
		"PROXY TCP4 192.0.2.1 192.0.2.2 1 65536\r\n",
		"PROXY TCP4 192.0.2.1 192.0.2.2 1 2\n\r\n",
		v2(0x11, 0x11, ipv4), v2(0x22, 0x11, ipv4), v2(0x21, 0x41, ipv4), v2(0x21, 0x13, ipv4),
		v2(0x21, 0x11, ipv4[:11]), v2(0x21, 0x21, ipv4),
		v2(0x21, 0x11, ipv4+"\x04\x00"), v2(0x21, 0x11, ipv4+"\x04\x00\x02a"),
		v2(0x21, 0x11, ipv4+"\x03\x00\x04SUM!"), v2(0x21, 0x11, ipv4+"\x03\x00\x01S"),
		v2(0x20, 0x00, strings.Repeat("?", 4081))[:16],
	}
}

func TestGoodHeaders(t *testing.T) {
	for header, want := range goodHeaders() {
		h, err := proxy.Parse([]byte(header + "\r\nmore"))
		require.NoError(t, err, "%q", header)
		require.Equal(t, want, fmt.Sprint(h.Source, h.Destination), "%q", header)
		require.Len(t, header, h.Size)
	}
}

func TestBadHeaders(t *testing.T) {
	for _, header := range badHeaders() {
		_, err := proxy.Parse([]byte(header))
		require.Error(t, err, "%q", header)
	}
}

// FuzzParse checks that the wait for a verdict is bounded, and that more bytes never change one.
func FuzzParse(f *testing.F) {
	for header := range goodHeaders() {
		f.Add([]byte(header), uint16(len(header)-1))
	}
	for _, header := range badHeaders() {
		f.Add([]byte(header), uint16(16))
	}
	f.Fuzz(func(t *testing.T, b []byte, cut uint16) {
		whole, err := proxy.Parse(b)
		require.LessOrEqual(t, whole.Size, min(len(b), proxy.MaxSize))
		require.Equal(t, whole.Source.IsValid(), whole.Destination.IsValid())
		require.False(t, whole.Source.Addr().Is4In6())
		require.True(t, err != nil || whole.Size > 0 || len(b) < proxy.MaxSize)

		n := min(int(cut), len(b))
		part, partErr := proxy.Parse(b[:n])
		if partErr != nil || part.Size > 0 || 0 < whole.Size && whole.Size <= n {
			require.Equal(t, whole, part)
			require.Equal(t, err, partErr)
		}
	})
}
