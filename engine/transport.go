package engine

import (
	"cmp"
	"errors"
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/transport"
)

func (n *NetSettings) fillTransportDefaults() {
	n.Batch = orOff(n.Batch, 16*time.Millisecond)
	n.BatchSaturated = orOff(n.BatchSaturated, 50*time.Millisecond)
	n.MaxPacketKiB = cmp.Or(n.MaxPacketKiB, 32)
	n.MaxOutputKiB = cmp.Or(n.MaxOutputKiB, 1024)
}

// patience returns how long what a player merely watches may wait.
func (n *NetSettings) patience(saturated bool) time.Duration {
	if saturated && n.Batch > 0 {
		return max(n.Batch, n.BatchSaturated)
	}
	return n.Batch
}

// listen starts the transport.
func (s *Shard) listen(admit func(netip.AddrPort) (release func(), err error)) (*transport.Server, error) {
	set := &s.cfg.Settings.Net
	for _, p := range set.Proxies {
		if !p.IsValid() || p.Addr().Is4In6() {
			return nil, s.sources().Blame("net.proxies", errors.New("write each as 10.0.0.5/32 or fd00::/8, and IPv4 as IPv4"))
		}
	}
	server, err := transport.Listen(transport.Config{
		Listen: set.Listen, Listeners: s.cfg.Listeners, Backend: set.Backend, Proxies: set.Proxies, Admit: admit,
		Encryption: set.Encryption, DebugCiphers: set.DebugCiphers, Logger: s.cfg.Logger,
		MaxPacket: set.MaxPacketKiB << 10, MaxOutput: set.MaxOutputKiB << 10, MaxConns: set.MaxConnections,
	})
	if errors.Is(err, transport.ErrBackend) {
		return nil, s.sources().Blame("net.backend", err)
	}
	return server, s.sources().Blame("net.listen", err)
}
