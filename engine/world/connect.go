package world

import (
	"log/slog"
	"net/netip"
)

// Connect comes when a connection has passed the firewall, before anything that
// it sent is read. Hear it with [On]. A denial closes the socket, and its reason
// goes to the log. Each login makes two connections.
type Connect struct {
	Veto
	From netip.AddrPort
}

// Trace logs each packet to and from the player, decoded and at the level Info,
// until they leave or it is called with nil. It shows what they type, in gumps
// too, so keep it for the ranks that may read that.
//
//	c.Trace(w.Logger().With("character", c.Mobile().Name()))
func (c *Client) Trace(to *slog.Logger) {
	if c.ready() {
		c.outlet.Trace(to)
	}
}
