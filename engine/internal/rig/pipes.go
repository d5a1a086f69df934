package rig

import (
	"context"
	"net"
	"net/netip"
	"strings"

	"github.com/uokit/uokit/engine/internal/pipes"
)

// Addr is where a shard seems to listen. No socket is opened.
const Addr = pipes.Addr

// DialFrom opens a pipe to the shard, which takes it to come from an IP address.
func (s *Shard) DialFrom(ip string) (net.Conn, error) {
	return s.listener.Dial(netip.MustParseAddr(strings.Trim(ip, "[]")))
}

// Dial is the Dial of a client.Dialer. It reaches the shard whatever the address.
func (s *Shard) Dial(context.Context, string) (net.Conn, error) { return s.DialFrom("127.0.0.1") }
