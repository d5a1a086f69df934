package crypt_test

import (
	"bytes"
	"crypto/cipher"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/uo"
)

var games = []crypt.Game{crypt.Plain, crypt.Blowfish, crypt.BlowfishTwofish, crypt.Twofish}

func login(name, password string) []byte {
	packet := make([]byte, 62)
	packet[0] = 0x80
	copy(packet[1:31], name)
	copy(packet[31:61], password)
	return packet
}

// oldVersions returns a version for each key that a client may leave unannounced.
func oldVersions() (all []uo.Version) {
	for _, last := range [][3]uint16{{1, 26, 4}, {2, 0, 9}, {3, 0, 8}, {4, 0, 11}, {5, 0, 9}, {6, 0, 4}} {
		for revision := range last[2] + 1 {
			all = append(all, uo.NewVersion(last[0], last[1], revision, 0))
		}
	}
	return all
}

func TestDetectLoginFindsEveryOldVersionWithLongCredentials(t *testing.T) {
	text := rapid.OneOf(rapid.StringMatching(`[ -~]{0,30}`), rapid.StringMatching(`[ -~]{28,30}`))
	rapid.Check(t, func(t *rapid.T) {
		plain := login(text.Draw(t, "name"), text.Draw(t, "password"))
		seed := rapid.Uint32().Draw(t, "seed")
		if rapid.Bool().Draw(t, "first byte unchanged") {
			seed = seed<<8 | 0xAA
		}
		keys, ok := crypt.DetectLogin(0, seed, plain)
		require.True(t, ok)
		require.Zero(t, keys)

		for _, v := range oldVersions() {
			wire := through(crypt.Login(v, seed), plain, 62)
			keys, ok := crypt.DetectLogin(0, seed, wire)
			require.True(t, ok)
			require.Equal(t, v.String(), keys.String())
		}
	})
}

func TestDetectLoginToleratesUnusualCredentials(t *testing.T) {
	const seed = 0x0100007F
	v := uo.NewVersion(6, 0, 1, 0)
	for _, name := range []string{"J\xF6rg", "世界", "bell\a", "anna\x00litter", strings.Repeat("\xE9", 30)} {
		plain := login(name, "secret")
		keys, ok := crypt.DetectLogin(0, seed, plain)
		require.True(t, ok, "%q", name)
		require.Zero(t, keys)
		keys, ok = crypt.DetectLogin(v, seed, through(crypt.Login(v, seed), plain, 62))
		require.True(t, ok, "%q", name)
		require.Equal(t, v, keys)
	}
}

func TestDetectionRefusesWhatIsNoLogin(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	noise := make([]byte, 65)
	for range 100 {
		_, _ = random.Read(noise)
		noise[0] = 0x80
		seed := uint32(random.Uint64())<<8 | 0xAA
		_, ok := crypt.DetectLogin(0, seed, noise)
		require.False(t, ok)
		_, ok = crypt.DetectGame(seed, noise)
		require.False(t, ok)
	}

	_, ok := crypt.DetectLogin(uo.Latest, 1, through(crypt.Login(uo.SinceHighSeas, 1), login("a", "b"), 62))
	require.False(t, ok, "keys other than those announced")
	_, ok = crypt.DetectLogin(0, 1, login("a", "b")[:61])
	require.False(t, ok, "too short")
	_, ok = crypt.DetectGame(1, []byte{0x91, 0, 0, 0})
	require.False(t, ok, "too short")
}

func TestGameFor(t *testing.T) {
	for text, want := range map[string]crypt.Game{
		"1.26.0": crypt.Blowfish, "2.0.0g": crypt.Blowfish, "2.0.0x": crypt.BlowfishTwofish,
		"2.0.3a": crypt.BlowfishTwofish, "2.0.4": crypt.Twofish, "7.0.114.0": crypt.Twofish,
	} {
		v, err := uo.ParseVersion(text)
		require.NoError(t, err)
		require.Equal(t, want, crypt.GameFor(v), text)
	}
}

func everyStream() []cipher.Stream {
	streams := []cipher.Stream{crypt.Login(uo.Latest, 1)}
	for _, g := range games {
		in, out := g.Server(1)
		streams = append(streams, in, out)
	}
	return streams
}

func TestStreamsKeepTheContractOfCipherStream(t *testing.T) {
	src := bytes.Repeat([]byte{7}, 301)
	twins := everyStream()
	for i, s := range everyStream() {
		dst := make([]byte, len(src)+9)
		s.XORKeyStream(dst, src)
		require.Equal(t, append(through(twins[i], src, 11), make([]byte, 9)...), dst)
		require.Panics(t, func() { s.XORKeyStream(dst[:1], src) })
	}
}

func TestStreamsDoNotAllocate(t *testing.T) {
	buf := make([]byte, 22_000) // past a change of Blowfish key
	for _, s := range everyStream() {
		require.Zero(t, testing.AllocsPerRun(20, func() { s.XORKeyStream(buf, buf) }))
	}
}

func FuzzGame(f *testing.F) {
	for _, g := range games {
		f.Add(uint8(g), uint32(0xEF0000AA), []byte("name and password"), uint8(3))
	}
	f.Fuzz(func(t *testing.T, which uint8, seed uint32, rest []byte, piece uint8) {
		g := games[int(which)%len(games)]
		plain := append(binary.BigEndian.AppendUint32([]byte{0x91}, seed), rest...)
		clientIn, clientOut := g.Client(seed)
		wire := through(clientOut, plain, int(piece)+1)

		detected, ok := crypt.DetectGame(seed, wire)
		require.True(t, ok)
		serverIn, serverOut := detected.Server(seed)
		require.Equal(t, plain, through(serverIn, wire, len(wire)))
		require.Equal(t, plain, through(clientIn, through(serverOut, plain, int(piece)+1), len(plain)))
	})
}

func FuzzDetectLogin(f *testing.F) {
	f.Add(uint64(0), uint32(0xAA), login("anna", "secret"))
	f.Add(uint64(uo.Latest), uint32(7), through(crypt.Login(uo.Latest, 7), login("anna", "secret"), 62))
	f.Fuzz(func(t *testing.T, announced uint64, seed uint32, first []byte) {
		before := bytes.Clone(first)
		keys, ok := crypt.DetectLogin(uo.Version(announced), seed, first)
		require.Equal(t, before, first)
		if keys != 0 {
			first = through(crypt.Login(keys, seed), first, 62)
		}
		if ok {
			require.EqualValues(t, 0x80, first[0])
		}
	})
}

// BenchmarkOutbound encrypts the compressed packets of a typical mix, with a call for each.
func BenchmarkOutbound(b *testing.B) {
	text, err := os.ReadFile("../huffman/testdata/packets.hex")
	require.NoError(b, err)
	var blocks [][]byte
	for line := range bytes.FieldsSeq(text) {
		packet, err := hex.AppendDecode(nil, line)
		require.NoError(b, err)
		blocks = append(blocks, huffman.Append(nil, packet))
	}
	_, out := crypt.Twofish.Server(1)
	for b.Loop() {
		for _, block := range blocks {
			out.XORKeyStream(block, block)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(blocks)), "ns/packet")
}

func BenchmarkInbound(b *testing.B) {
	buf := make([]byte, 4096)
	for _, g := range games[1:] {
		b.Run(g.String(), func(b *testing.B) {
			in, _ := g.Server(1)
			b.SetBytes(int64(len(buf)))
			for b.Loop() {
				in.XORKeyStream(buf, buf)
			}
		})
	}
}

func BenchmarkDetect(b *testing.B) {
	noise := bytes.Repeat([]byte{1}, 65)
	b.Run("game", func(b *testing.B) {
		for b.Loop() {
			crypt.DetectGame(1, noise)
		}
	})
	b.Run("login", func(b *testing.B) {
		for b.Loop() {
			crypt.DetectLogin(0, 1, noise)
		}
	})
}
