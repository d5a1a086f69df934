package huffman_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/net/huffman"
)

type vectors struct {
	Table  [][2]int
	Cases  []struct{ Name, Plain, Compressed string }
	Stream struct {
		Packets    []string
		Compressed string
	}
}

func load(tb testing.TB) (v vectors) {
	data, err := os.ReadFile("testdata/huffman.json")
	require.NoError(tb, err)
	require.NoError(tb, json.Unmarshal(data, &v))
	return v
}

func unhex(tb testing.TB, s string) []byte {
	b, err := hex.DecodeString(s)
	require.NoError(tb, err)
	return b
}

// A reference decodes bit by bit, with the vectors' table and not the package's.
type reference map[string]int

func newReference(tb testing.TB) reference {
	r := reference{}
	for value, code := range load(tb).Table {
		r[fmt.Sprintf("%0*b", code[0], code[1])] = value
	}
	return r
}

func (r reference) decode(wire []byte) []byte {
	out, code := []byte{}, ""
	for _, b := range wire {
		for _, bit := range fmt.Sprintf("%08b", b) {
			code += string(bit)
			value, ok := r[code]
			if !ok {
				continue
			}
			code = ""
			if value == 256 {
				break
			}
			out = append(out, byte(value))
		}
	}
	return out
}

func decode(wire []byte, piece int) []byte {
	var d huffman.Decoder
	out := []byte{}
	for part := range slices.Chunk(wire, piece) {
		out = d.Append(out, part)
	}
	return out
}

func TestVectors(t *testing.T) {
	v := load(t)
	for _, c := range v.Cases {
		plain, wire := unhex(t, c.Plain), unhex(t, c.Compressed)
		require.Equal(t, wire, huffman.Append(nil, plain), c.Name)
		require.Equal(t, plain, decode(wire, len(wire)), c.Name)
		require.Equal(t, plain, decode(wire, 1), c.Name)
	}

	var wire []byte
	for _, p := range v.Stream.Packets {
		wire = huffman.Append(wire, unhex(t, p))
	}
	require.Equal(t, unhex(t, v.Stream.Compressed), wire)
	for piece := range wire {
		require.Equal(t, unhex(t, strings.Join(v.Stream.Packets, "")), decode(wire, piece+1))
	}
}

func TestEveryByteDecodesIndependently(t *testing.T) {
	ref := newReference(t)
	for value := range 256 {
		for n := 1; n <= 45; n++ {
			plain := bytes.Repeat([]byte{byte(value)}, n)
			require.Equal(t, plain, ref.decode(huffman.Append(nil, plain)))
		}
	}
}

func TestAStreamRoundTripsHoweverItIsSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plain, wire := []byte{}, []byte{}
		for _, p := range rapid.SliceOf(rapid.SliceOf(rapid.Byte())).Draw(t, "packets") {
			plain, wire = append(plain, p...), huffman.Append(wire, p)
		}
		require.Equal(t, plain, decode(wire, rapid.IntRange(1, 40).Draw(t, "piece")))
	})
}

func TestNeitherDirectionAllocates(t *testing.T) {
	packet := bytes.Repeat([]byte{0xA6}, 99)
	wire, plain := make([]byte, 0, 11*len(packet)/8+10), make([]byte, 0, len(packet))
	var d huffman.Decoder
	require.Zero(t, testing.AllocsPerRun(100, func() { d.Append(plain, huffman.Append(wire, packet)) }))
}

func FuzzHuffman(f *testing.F) {
	for _, c := range load(f).Cases {
		f.Add(unhex(f, c.Compressed), uint8(2))
	}
	ref := newReference(f)
	f.Fuzz(func(t *testing.T, data []byte, piece uint8) {
		got := decode(data, int(piece)+1)
		require.Equal(t, ref.decode(data), got)
		require.LessOrEqual(t, len(got), 4*len(data))

		wire := huffman.Append(nil, data)
		require.True(t, bytes.Equal(data, ref.decode(wire)))
		require.LessOrEqual(t, len(wire), (11*len(data)+4+7)/8)
	})
}

// BenchmarkPackets takes a typical mix of packets, one call for each.
func BenchmarkPackets(b *testing.B) {
	text, err := os.ReadFile("testdata/packets.hex")
	require.NoError(b, err)
	var packets, blocks [][]byte
	for line := range strings.FieldsSeq(string(text)) {
		packets = append(packets, unhex(b, line))
		blocks = append(blocks, huffman.Append(nil, unhex(b, line)))
	}
	buf := make([]byte, 0, 1<<16)
	perPacket := func(b *testing.B) {
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(packets)), "ns/packet")
	}
	b.Run("compress", func(b *testing.B) {
		for b.Loop() {
			for _, p := range packets {
				huffman.Append(buf, p)
			}
		}
		perPacket(b)
	})
	b.Run("decompress", func(b *testing.B) {
		var d huffman.Decoder
		for b.Loop() {
			for _, block := range blocks {
				d.Append(buf, block)
			}
		}
		perPacket(b)
	})
}
