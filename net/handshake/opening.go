package handshake

import (
	"crypto/cipher"
	"strconv"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/uo"
)

// A Role says what a connection is for. A client makes two.
type Role uint8

// The roles.
const (
	Unknown Role = iota // too few bytes have arrived to tell
	Login               // it opened with packet 0x80
	Game                // it opened with packet 0x91
	Status              // it is no client, but a list of shards that polls with packet 0xF1
)

// String returns "unknown", "login", "game" or "status".
func (r Role) String() string {
	if r > Status {
		return strconv.Itoa(int(r))
	}
	return [...]string{"unknown", "login", "game", "status"}[r]
}

// An Opening is what a connection's first bytes say of it.
type Opening struct {
	Role Role
	// GameCipher is the cipher of a game connection.
	GameCipher crypt.Game
	// Seed keys the cipher. On a game connection it is the key from the relay packet.
	Seed uint32
	// Size is the number of bytes before the first packet, which are never
	// encrypted: 4 for a bare seed, and 21 for packet 0xEF.
	Size int
	// Version is the one that the client announced in packet 0xEF, or zero.
	Version uo.Version
	// LoginKeys is the version whose keys encrypt a login connection, or zero if
	// it is plain. If none was announced, its patch number is unknown.
	LoginKeys uo.Version
}

// Encrypted reports whether the client encrypts.
func (o Opening) Encrypted() bool { return o.LoginKeys != 0 || o.GameCipher != crypt.Plain }

// Cipher names the cipher, as in "plain", "twofish" or "login 7.0.102.3".
func (o Opening) Cipher() string {
	if o.LoginKeys != 0 {
		return "login " + o.LoginKeys.String()
	}
	return o.GameCipher.String()
}

// Server returns new streams for the server's end: in decrypts what the client
// sends after the first Size bytes, and out encrypts the answers. Neither is nil:
// in a direction that is not encrypted, the stream only copies.
func (o Opening) Server() (in, out cipher.Stream) {
	in, out = o.GameCipher.Server(o.Seed)
	if o.LoginKeys != 0 {
		in = crypt.Login(o.LoginKeys, o.Seed)
	}
	return in, out
}

// Client is like [Opening.Server], for the client's end. To read both
// directions, as a proxy does, take the in of each.
func (o Opening) Client() (in, out cipher.Stream) {
	in, out = o.GameCipher.Client(o.Seed)
	if o.LoginKeys != 0 {
		out = crypt.Login(o.LoginKeys, o.Seed)
	}
	return in, out
}
