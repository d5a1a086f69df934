package crypt

import (
	"bytes"
	"crypto/cipher"
	"crypto/subtle"
	"encoding/binary"
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// A Game is the cipher of a game connection.
type Game uint8

// The game ciphers. Only Twofish covers what the server sends.
const (
	Plain           Game = iota // no encryption
	Blowfish                    // up to 2.0.0
	BlowfishTwofish             // 2.0.0x to 2.0.3: Blowfish, then Twofish
	Twofish                     // from 2.0.4, with an MD5 stream from the server
)

// GameFor returns the cipher that a client of version v uses if it encrypts.
func GameFor(v uo.Version) Game {
	switch {
	case v >= uo.SinceTwofish:
		return Twofish
	case v >= uo.NewVersion(2, 0, 0, 'x'-'a'):
		return BlowfishTwofish
	default:
		return Blowfish
	}
}

// DetectGame finds the cipher of a game connection from its seed and the first
// five or more bytes after it, which it leaves unchanged. It returns false if
// under no cipher they begin packet 0x91, which repeats the seed.
func DetectGame(seed uint32, first []byte) (g Game, ok bool) {
	want := binary.BigEndian.AppendUint32([]byte{0x91}, seed)
	if len(first) < len(want) {
		return Plain, false
	}
	first = first[:len(want)]
	if bytes.Equal(first, want) {
		return Plain, true
	}
	underBlowfish := make([]byte, len(want))
	newBlowfish(false).XORKeyStream(underBlowfish, want)
	if bytes.Equal(first, underBlowfish) {
		return Blowfish, true
	}
	lessTwofish := make([]byte, len(want))
	subtle.XORBytes(lessTwofish, first, newTwofish(seed).table[:])
	switch {
	case bytes.Equal(lessTwofish, want):
		return Twofish, true
	case bytes.Equal(lessTwofish, underBlowfish):
		return BlowfishTwofish, true
	default:
		return Plain, false
	}
}

// Server returns a server's streams for the connection with the given seed: in
// decrypts what it receives and out encrypts what it sends. Neither is nil: in
// a direction that is not encrypted, the stream only copies.
func (g Game) Server(seed uint32) (in, out cipher.Stream) {
	return g.streams(seed, true)
}

// Client is like [Game.Server], for the client's end.
func (g Game) Client(seed uint32) (in, out cipher.Stream) {
	out, in = g.streams(seed, false)
	return in, out
}

func (g Game) streams(seed uint32, server bool) (toServer, toClient cipher.Stream) {
	switch g {
	case Blowfish:
		return newBlowfish(server), clearStream{}
	case BlowfishTwofish:
		if server {
			return chain{newTwofish(seed), newBlowfish(true)}, clearStream{}
		}
		return chain{newBlowfish(false), newTwofish(seed)}, clearStream{}
	case Twofish:
		s := newTwofish(seed)
		return s, newDigest(s)
	default:
		return clearStream{}, clearStream{}
	}
}

// String returns the cipher's name in lower case.
func (g Game) String() string {
	if g > Twofish {
		return fmt.Sprintf("Game(%d)", uint8(g))
	}
	return [...]string{"plain", "blowfish", "blowfish+twofish", "twofish"}[g]
}
