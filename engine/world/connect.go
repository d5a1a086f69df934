package world

import "net/netip"

// Connect comes when a connection has passed the firewall, before anything that
// it sent is read. Hear it with [On]. A denial closes the socket, and its reason
// goes to the log. Each login makes two connections.
type Connect struct {
	Veto
	From netip.AddrPort
}
