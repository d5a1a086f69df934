package transport

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"log/slog"
	"math"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/uo"
)

const (
	seedSize       = 4
	seedPacketID   = 0xEF
	seedPacketSize = 21
	loginID        = 0x80
	loginSize      = 62
	gameLoginSize  = 65

	// The polls of shard lists, which ask for a line of text and for binary figures.
	textPoll, compactPoll = "\xF1\x00\x04\xFF", "\xF1\x00\x04\xFE"
	pollEnd               = seedSize + len(textPoll)

	// refusal is packet 0x82 with the reason "communication problem".
	refusal = "\x82\xFF"
)

// An opening is what a connection's first few bytes promise.
type opening struct {
	role    Role // Unknown until enough has arrived
	game    crypt.Game
	seed    uint32
	size    int // of the seed or packet 0xEF
	version uo.Version
}

// readOpening returns the zero opening if it needs more bytes, and false if no
// client begins like this. More bytes never change its verdict.
func readOpening(b []byte) (o opening, ok bool) {
	if len(b) >= pollEnd && (string(b[seedSize:pollEnd]) == textPoll || string(b[seedSize:pollEnd]) == compactPoll) {
		return opening{role: Status, seed: binary.BigEndian.Uint32(b), size: seedSize}, true
	}
	// Every other handshake is longer than this, so waiting for it delays no client.
	if len(b) < seedSize+1+seedSize || b[0] == seedPacketID && len(b) <= seedPacketSize {
		return opening{}, true
	}
	o = opening{role: Login, seed: binary.BigEndian.Uint32(b), size: seedSize}
	if v := announcedVersion(b); v != 0 {
		o.seed, o.size, o.version = binary.BigEndian.Uint32(b[1:]), seedPacketSize, v
	} else if o.game, ok = crypt.DetectGame(o.seed, b[seedSize:]); ok {
		o.role = Game
		return o, true
	}
	// The first byte of the key stream is the same for every version.
	id := []byte{b[o.size]}
	crypt.Login(o.version, o.seed).XORKeyStream(id, id)
	return o, b[o.size] == loginID || id[0] == loginID
}

// announcedVersion returns the version if b begins with packet 0xEF, and zero if
// it begins with a bare seed. That may start with 0xEF too, but then a name, a
// key or ciphertext stands where the packet has four small numbers.
func announcedVersion(b []byte) uo.Version {
	if b[0] != seedPacketID {
		return 0
	}
	var parts [4]uint16
	for i := range parts {
		part := binary.BigEndian.Uint32(b[1+seedSize+4*i:])
		if part > math.MaxUint16 {
			return 0
		}
		parts[i] = uint16(part)
	}
	return uo.NewVersion(parts[0], parts[1], parts[2], parts[3])
}

// handshake tries to give the connection its role and ciphers, and reports
// whether its input can now be framed. It closes one that cannot log in.
func (c *Conn) handshake() bool {
	if c.opening.role == Unknown {
		o, ok := readOpening(c.in)
		if !ok {
			c.failHandshake(o, "the first packet is neither 0x80 nor 0x91, in the clear or in any cipher")
			return false
		}
		c.opening = o
	}
	o, first := c.opening, c.in[c.opening.size:]
	var keys uo.Version
	switch {
	case o.role == Status:
		// The input ends with the poll, so that no login can follow it past the rule on encryption.
		c.role, c.framed, c.version = Status, o.size, 0 // newer clients have another packet 0xF1
		c.in, c.inErr = c.in[:pollEnd], io.EOF
		return true
	case o.role == Game && len(first) >= gameLoginSize:
		if o.game != crypt.Plain {
			c.decrypt, c.encrypt = o.game.Server(o.seed)
		}
	case o.role == Login && len(first) >= loginSize:
		var ok bool
		if keys, ok = crypt.DetectLogin(o.version, o.seed, first); !ok {
			c.failHandshake(o, "no version's keys make a name and a password of packet 0x80")
			return false
		}
		if keys != 0 {
			c.decrypt = crypt.Login(keys, o.seed)
		}
	default:
		return false
	}

	c.role, c.encrypted, c.framed = o.role, c.decrypt != nil, o.size
	c.version = cmp.Or(c.version, o.version)
	if c.server.cfg.DebugCiphers {
		c.server.log.cipher.Log(append(c.describe(o), o.verdict(keys)...)...)
	}
	if !c.server.cfg.Encryption.allows(c.encrypted) {
		c.Send([]byte(refusal))
		c.Close(ErrEncryption)
		return false
	}
	if c.encrypted {
		c.decrypt.XORKeyStream(first, first)
	}
	return true
}

func (c *Conn) failHandshake(o opening, why string) {
	if c.server.cfg.DebugCiphers {
		c.server.log.noCipher.Log(append(c.describe(o), slog.String("reason", why))...)
	}
	c.Close(ErrHandshake)
}

// describe returns what detection had to go by. It leaves out the bytes after
// the seed, which hold the password.
func (c *Conn) describe(o opening) []slog.Attr {
	announced := "none"
	if o.version != 0 {
		announced = o.version.String()
	}
	return []slog.Attr{slog.Any("remote", c.remote), slog.String("seed", fmt.Sprintf("0x%08X", o.seed)), slog.String("announced", announced)}
}

// verdict returns what was detected and how, given the keys of a login cipher.
func (o opening) verdict(keys uo.Version) []slog.Attr {
	cipher, how := crypt.Plain.String(), "packet 0x80 is well formed as it came"
	switch {
	case o.role == Game:
		cipher, how = o.game.String(), "packet 0x91 repeats the seed"
	case keys != 0 && o.version != 0:
		cipher, how = "login "+keys.String(), "the keys of the announced version fit packet 0x80"
	case keys != 0:
		cipher, how = "login "+keys.String(), "of every version's keys, these fit packet 0x80 best"
	}
	return []slog.Attr{slog.String("role", o.role.String()), slog.String("cipher", cipher), slog.String("how", how)}
}
