package firewall_test

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/uokit/uokit/net/firewall"
)

const sample = `# Scanners, as of décembre
192.0.2.7
  198.51.100.0/24 ; SBL0001

203.0.113.10 - 203.0.113.20	# a range
2001:db8::/32
`

func asEditorsSave(tb testing.TB, text string) map[string]string {
	utf16 := func(order unicode.Endianness) string {
		out, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		require.NoError(tb, err)
		return out
	}
	return map[string]string{
		"plain":        text,
		"no last end":  strings.TrimSuffix(text, "\n"),
		"CRLF":         strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(text, "\n", "\r"),
		"BOM":          "\uFEFF" + text,
		"joined":       strings.Replace(text, "\n192", "\n\uFEFF192", 1),
		"Windows-1252": strings.ReplaceAll(text, "é", "\xE9"),
		"UTF-16LE":     utf16(unicode.LittleEndian),
		"UTF-16BE":     utf16(unicode.BigEndian),
	}
}

func TestAListReadsHoweverItWasSaved(t *testing.T) {
	for name, text := range asEditorsSave(t, sample) {
		path := filepath.Join(t.TempDir(), "list.txt")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		list, err := firewall.LoadList(path)
		require.NoError(t, err, name)
		require.Equal(t, 4, list.Len(), name)
		for addr, want := range map[string]bool{
			"192.0.2.7": true, "198.51.100.255": true, "203.0.113.20": true, "2001:db8:1::": true, "203.0.113.21": false,
		} {
			require.Equal(t, want, list.Contains(ip(addr)), "%s: %s", name, addr)
		}
	}
}

func TestABadListNamesItsFileAndLine(t *testing.T) {
	for name, text := range asEditorsSave(t, sample+"10.1.*.*\n") {
		_, err := firewall.ReadList("bad.txt", iotest.OneByteReader(strings.NewReader(text)))
		require.EqualError(t, err, `bad.txt:7: "10.1.*.*": wildcards are not supported: write 10.1.0.0/16`, name)
	}
	for text, want := range map[string]string{
		"#\x00 \x00\n\x00":                           "bad.txt:1: not text, or UTF-16",
		"::1\n" + strings.Repeat("10.0.0.1,", 10000): "bad.txt:2: the line is over 64 KiB",
	} {
		_, err := firewall.ReadList("bad.txt", strings.NewReader(text))
		require.ErrorContains(t, err, want)
	}
	_, err := firewall.ReadList("bad.txt", iotest.ErrReader(fs.ErrClosed))
	require.ErrorIs(t, err, fs.ErrClosed)
	_, err = firewall.LoadList(filepath.Join(t.TempDir(), "absent.txt"))
	require.ErrorIs(t, err, fs.ErrNotExist)
}

func TestTheZeroListIsEmpty(t *testing.T) {
	require.False(t, new(firewall.List).Contains(ip("0.0.0.0")) || new(firewall.List).Contains(ip("::")))
}

func FuzzReadList(f *testing.F) {
	for _, text := range asEditorsSave(f, sample) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		whole, err := firewall.ReadList("list", bytes.NewReader(data))
		if err != nil {
			require.Regexp(t, `^list:\d+: `, err.Error())
			return
		}
		split, err := firewall.ReadList("list", iotest.OneByteReader(bytes.NewReader(data)))
		require.NoError(t, err)
		require.Equal(t, whole, split)
	})
}

func randomAddr(r *rand.Rand, v4 bool) netip.Addr {
	var b [16]byte
	binary.BigEndian.PutUint64(b[:], r.Uint64())
	if v4 {
		return netip.AddrFrom4([4]byte(b[:4]))
	}
	return netip.AddrFrom16(b)
}

func TestALongListHasEachEntryAndNoNeighbour(t *testing.T) {
	for _, entries := range []int{0, 7, 8, 9, 128, 129, 2049} {
		r, listed := rand.New(rand.NewPCG(1, 2)), []netip.Addr{}
		var text []byte
		for i := range 2 * entries {
			listed = append(listed, randomAddr(r, i%2 == 0))
			text = append(listed[i].AppendTo(text), '\n')
		}
		list, err := firewall.ReadList("list", bytes.NewReader(text))
		require.NoError(t, err)
		for _, addr := range listed {
			require.True(t, list.Contains(addr) && !list.Contains(addr.Prev()) && !list.Contains(addr.Next()), addr)
		}
		require.False(t, list.Contains(ip("0.0.0.0")) || list.Contains(ip("255.255.255.255")))
	}
}

// BenchmarkList loads a million scattered entries, and looks up scattered
// addresses, of which half are listed.
func BenchmarkList(b *testing.B) {
	const entries = 1_000_000
	for name, v4 := range map[string]bool{"IPv4": true, "IPv6": false} {
		r, probes := rand.New(rand.NewPCG(1, 2)), make([]netip.Addr, 0, 2*entries)
		var text []byte
		for range entries {
			listed := randomAddr(r, v4)
			text, probes = append(listed.AppendTo(text), '\n'), append(probes, listed, randomAddr(r, v4))
		}
		load := func(b *testing.B) *firewall.List {
			list, err := firewall.ReadList(name, bytes.NewReader(text))
			require.NoError(b, err)
			return list
		}
		b.Run(name+"/load", func(b *testing.B) {
			for b.Loop() {
				load(b)
			}
		})
		list, i := load(b), 0 // so that no run repeats the addresses of the one before
		b.Run(name+"/lookup", func(b *testing.B) {
			b.ReportAllocs()
			for ; b.Loop(); i++ {
				if !list.Contains(probes[i%len(probes)]) && i%2 == 0 {
					b.Fatal("a listed address was missed")
				}
			}
		})
	}
}
