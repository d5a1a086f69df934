package handshake_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/handshake"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A sample is a connection's bytes up to the end of its first packet.
type sample struct {
	want        handshake.Opening
	wire, first []byte // first is in the clear
}

func samples(seed uint32) (all []sample) {
	bare := binary.BigEndian.AppendUint32(nil, seed)
	add := func(want handshake.Opening, prefix, first, sent []byte) {
		want.Seed, want.Size = seed, len(prefix)
		all = append(all, sample{want, slices.Concat(prefix, sent), first})
	}
	login := (&packet.AccountLogin{Account: "anna", Password: "secret"}).Append(nil, 0)
	for _, v := range []uo.Version{uo.NewVersion(1, 26, 4, 0), uo.NewVersion(5, 0, 9, 0), uo.NewVersion(7, 0, 102, 3)} {
		want, prefix := handshake.Opening{Role: handshake.Login}, bare
		if v >= uo.SinceSeedPacket {
			want.Version, prefix = v, (&packet.Seed{Seed: seed, Version: v}).Append(nil, v)
		}
		add(want, prefix, login, login)
		sent := make([]byte, len(login))
		crypt.Login(v, seed).XORKeyStream(sent, login)
		want.LoginKeys = v
		add(want, prefix, login, sent)
	}
	game := (&packet.GameLogin{Key: seed, Account: "anna", Password: "secret"}).Append(nil, 0)
	for g := range crypt.Twofish + 1 {
		sent := make([]byte, len(game))
		_, out := g.Client(seed)
		out.XORKeyStream(sent, game)
		add(handshake.Opening{Role: handshake.Game, GameCipher: g}, bare, game, sent)
	}
	for _, poll := range [][]byte{{0xF1, 0, 4, 0xFF}, {0xF1, 0, 4, 0xFE}} {
		add(handshake.Opening{Role: handshake.Status}, bare, poll, poll)
	}
	return all
}

// trickle gives a detector one more byte at a time, and returns its first verdict and the bytes that took.
func trickle(wire []byte) (o handshake.Opening, n int, err error) {
	var d handshake.Detector
	for n = range len(wire) + 1 {
		if o, err = d.Detect(wire[:n]); err != nil || o.Role != handshake.Unknown {
			break
		}
	}
	return o, n, err
}

func TestEachClientIsKnownAtTheEndOfItsFirstPacket(t *testing.T) {
	for _, seed := range []uint32{0x0100007F, 0xEF0000AA} {
		for _, s := range samples(seed) {
			o, n, err := trickle(s.wire)
			require.NoError(t, err)
			require.Equal(t, s.want, o)
			require.Len(t, s.wire, n)
			require.Equal(t, !bytes.HasSuffix(s.wire, s.first), o.Encrypted())
		}
	}
}

func TestTheStreamsOfTheTwoEndsMatch(t *testing.T) {
	for _, s := range samples(7) {
		serverIn, serverOut := s.want.Server()
		clientIn, clientOut := s.want.Client()
		b := bytes.Clone(s.first)
		clientOut.XORKeyStream(b, b)
		require.Equal(t, s.wire[s.want.Size:], b)
		serverIn.XORKeyStream(b, b)
		require.Equal(t, s.first, b)

		serverOut.XORKeyStream(b, b)
		require.Equal(t, s.want.GameCipher != crypt.Twofish, bytes.Equal(s.first, b), "only Twofish covers the answers")
		clientIn.XORKeyStream(b, b)
		require.Equal(t, s.first, b)
	}
}

func TestWhatIsNoClientIsAnError(t *testing.T) {
	o, n, err := trickle([]byte("GET / HTTP/1.1\r\n"))
	require.ErrorContains(t, err, "neither 0x80 nor 0x91")
	require.Equal(t, handshake.Opening{Seed: 0x47455420}, o)
	require.Equal(t, 9, n)

	seed := (&packet.Seed{Seed: 7, Version: uo.Latest}).Append(nil, uo.Latest)
	o, _, err = trickle(slices.Concat(seed, []byte{0x80}, bytes.Repeat([]byte{1}, 61)))
	require.ErrorContains(t, err, "no version's keys")
	require.Equal(t, handshake.Opening{Seed: 7, Version: uo.Latest}, o)
}

func TestNames(t *testing.T) {
	require.Equal(t, "unknown login game status 4", fmt.Sprint(handshake.Unknown, handshake.Login, handshake.Game, handshake.Status, handshake.Role(4)))
	require.Equal(t, "plain", handshake.Opening{}.Cipher())
	require.Equal(t, "twofish", handshake.Opening{GameCipher: crypt.Twofish}.Cipher())
	require.Equal(t, "login 7.0.114.0", handshake.Opening{LoginKeys: uo.Latest}.Cipher())
}

func FuzzDetect(f *testing.F) {
	for _, s := range samples(0xEF0000AA) {
		f.Add(s.wire)
	}
	f.Fuzz(func(t *testing.T, wire []byte) {
		before := string(wire)
		o, err := new(handshake.Detector).Detect(wire)
		slowly, n, slowErr := trickle(wire)
		require.Equal(t, o, slowly)
		require.Equal(t, err, slowErr)
		require.LessOrEqual(t, n, 83)
		require.Equal(t, before, string(wire))
		if o.Role == handshake.Unknown {
			return
		}
		first := bytes.Clone(wire[o.Size:n])
		in, _ := o.Server()
		in.XORKeyStream(first, first)
		require.Equal(t, map[handshake.Role]byte{handshake.Login: 0x80, handshake.Game: 0x91, handshake.Status: 0xF1}[o.Role], first[0])
		size, err := packet.Split(first, 0)
		require.NoError(t, err)
		require.Len(t, first, size)
	})
}
