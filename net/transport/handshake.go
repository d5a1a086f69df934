package transport

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"

	"github.com/uokit/uokit/net/handshake"
)

const (
	pollSize      = 4
	gameLoginSize = 65 // the longest first packet

	// refusal is packet 0x82 with the reason "communication problem".
	refusal = "\x82\xFF"
)

// handshake tries to give the connection its role and ciphers, and reports
// whether its input can now be framed. It closes one that cannot log in.
func (c *Conn) handshake() bool {
	o, err := c.detector.Detect(c.in)
	if err != nil {
		if c.server.cfg.DebugCiphers {
			c.server.log.ciphers.Info("no cipher fits", append(c.describe(o), slog.String("reason", err.Error()))...)
		}
		c.Close(ErrHandshake)
		return false
	}
	if o.Role == handshake.Unknown {
		return false
	}
	c.role, c.seed, c.encrypted, c.framed = Role(o.Role), o.Seed, o.Encrypted(), o.Size
	if c.role == Status {
		c.version = 0 // newer clients have another packet 0xF1
		// The input ends with the poll, so that no login can follow it past the rule on encryption.
		c.in, c.inErr = c.in[:o.Size+pollSize], io.EOF
		return true
	}

	c.version = cmp.Or(c.version, o.Version)
	if c.encrypted {
		c.decrypt, c.encrypt = o.Server()
		c.decrypt.XORKeyStream(c.in[o.Size:], c.in[o.Size:])
	}
	if c.server.cfg.DebugCiphers {
		c.server.log.ciphers.Info("cipher detected", append(c.describe(o), verdict(o)...)...)
	}
	if !c.server.cfg.Encryption.allows(c.encrypted) {
		c.Send([]byte(refusal))
		c.Close(ErrEncryption)
		return false
	}
	return true
}

// describe returns what detection had to go by. It leaves out the bytes after
// the seed, which hold the password.
func (c *Conn) describe(o handshake.Opening) []any {
	announced := "none"
	if o.Version != 0 {
		announced = o.Version.String()
	}
	return []any{slog.Any("remote", c.remote), slog.String("seed", fmt.Sprintf("0x%08X", o.Seed)), slog.String("announced", announced)}
}

// verdict returns what was detected and how.
func verdict(o handshake.Opening) []any {
	how := "packet 0x80 is well formed as it came"
	switch {
	case o.Role == handshake.Game:
		how = "packet 0x91 repeats the seed"
	case o.LoginKeys != 0 && o.Version != 0:
		how = "the keys of the announced version fit packet 0x80"
	case o.LoginKeys != 0:
		how = "of every version's keys, these fit packet 0x80 best"
	}
	return []any{slog.String("role", o.Role.String()), slog.String("cipher", o.Cipher()), slog.String("how", how)}
}
