package transport

import (
	"crypto/cipher"
	"log/slog"
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/handshake"
	"github.com/uokit/uokit/net/transport/internal/socket"
	"github.com/uokit/uokit/net/transport/internal/trace"
	"github.com/uokit/uokit/net/uo"
)

// A Role says what a connection is for. A client makes two.
type Role uint8

// The roles. A connection has one from its first Received event on.
const (
	Unknown = Role(handshake.Unknown) // too few bytes have arrived to tell
	Login   = Role(handshake.Login)   // it opened with packet 0x80
	Game    = Role(handshake.Game)    // it opened with packet 0x91
	Status  = Role(handshake.Status)  // it is no client, but a list of shards that polls with packet 0xF1
)

// String returns "unknown", "login", "game" or "status".
func (r Role) String() string { return handshake.Role(r).String() }

// A Conn is one client's connection. Only the server's owner may call its
// methods. They remain safe to call after it has closed.
type Conn struct {
	// A broadcast reads these of each onlooker, so they share a line of the cache.
	out             []byte // compressed, but not yet encrypted
	server          *Server
	trace           *trace.Trace // nil unless it is on
	unsent          int          // no less than sock.Unsent, which is another core's to change and so dear to read
	version         uo.Version
	role            Role
	closed          bool
	touched, urgent bool // since the last flush

	held      bool // out waits to share a write
	heldSince time.Duration

	sock          socket.Socket
	local, remote netip.AddrPort
	release       func() // from Config.Admit

	detector         handshake.Detector
	seed             uint32
	encrypted        bool
	decrypt, encrypt cipher.Stream // nil unless the client encrypts

	in     []byte // decrypted, once there is a role
	framed int    // how much of in has been delivered
	inErr  error  // why nothing follows in

	reason                 error
	toldOpened, toldClosed bool
	scheduled              bool // or held back until it is admitted; guarded by server.mu
}

// RemoteAddr returns the client's address, or zero if it has no IP address. An
// IPv4 address is never in its IPv6 form. Behind one of [Config.Proxies], it is
// the address that the proxy named.
func (c *Conn) RemoteAddr() netip.AddrPort { return c.remote }

// LocalAddr is like [Conn.RemoteAddr], for the address that the client reached.
func (c *Conn) LocalAddr() netip.AddrPort { return c.local }

// Role returns the connection's role.
func (c *Conn) Role() Role { return c.role }

// Seed returns the seed that the connection opened with, once it has a role. On
// a game connection, that is the key from the relay packet.
func (c *Conn) Seed() uint32 { return c.seed }

// Encrypted reports whether the client encrypts, once it has a role.
func (c *Conn) Encrypted() bool { return c.encrypted }

// Version returns the version last set, or else the one that the client
// announced in packet 0xEF, or else zero.
func (c *Conn) Version() uo.Version { return c.version }

// SetVersion sets the version by which packets are framed, from the very next.
func (c *Conn) SetVersion(v uo.Version) { c.version = v }

// Trace logs each packet from now on, in both directions and at the level Info,
// with its name and fields. Nil turns that off. Passwords are masked, and so is
// whatever a client sends that package packet does not understand. Speech and the
// entries of gumps are shown. Beyond 2,000 in ten seconds, packets are only counted.
func (c *Conn) Trace(to *slog.Logger) {
	if c.trace = nil; to != nil {
		c.trace = trace.New(to)
	}
}

// Close delivers the pending output, for up to [Config.Linger], and closes the
// connection. It does not block. Nothing more is received or sent, and this
// Poll or a later one delivers a Closed event with the reason. Only the first
// call has any effect.
func (c *Conn) Close(reason error) {
	if !c.closed {
		c.flush()
		c.shut(reason, c.server.cfg.Linger)
	}
}

func (c *Conn) shut(reason error, linger time.Duration) {
	c.closed, c.reason = true, reason
	c.sock.Close(linger)
	c.sock, c.decrypt, c.encrypt = nil, nil, nil
	c.server.forget(c)
	c.server.schedule(c)
}
