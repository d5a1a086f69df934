package transport

import (
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/uokit/uokit/net/transport/internal/proxy"
	"github.com/uokit/uokit/net/transport/internal/socket"
)

// headerTimeout is how long a proxy has to send its header. The specification
// asks for at least 3 seconds, to cover a retransmission.
const headerTimeout = 5 * time.Second

func (s *Server) isProxy(addr netip.Addr) bool {
	return slices.ContainsFunc(s.cfg.Proxies, func(p netip.Prefix) bool { return p.Contains(addr.WithZone("")) })
}

// A proxied is the handler of a connection from a proxy. It keeps the connection
// from the owner until the header has named a player who is admitted.
type proxied struct {
	direct
	readable chan struct{}
}

func newProxied(c *Conn) *proxied {
	return &proxied{direct: direct{c}, readable: make(chan struct{}, 1)}
}

func (p *proxied) Opened(sock socket.Socket) {
	p.conn.server.greeting.Go(func() {
		if p.admit(sock) {
			p.direct.Opened(sock)
		} else {
			sock.Close(0)
		}
	})
}

func (p *proxied) Readable() {
	signal(p.readable)
	p.direct.Readable() // which does nothing until the connection is opened
}

func (p *proxied) admit(sock socket.Socket) bool {
	c, s := p.conn, p.conn.server
	header, rest, err := p.readHeader(sock)
	if err != nil {
		if len(rest) > 0 { // or else it is a check of the shard's health
			s.log.refusals.Warn("closing a connection from a proxy", slog.Any("proxy", c.remote), slog.Any("reason", err))
		}
		return false
	}
	if header.Source.IsValid() {
		c.remote, c.local = header.Source, header.Destination
	}
	release, err := s.cfg.Admit(c.remote)
	if err != nil {
		return false
	}
	c.release, c.in = release, rest
	return true
}

// readHeader returns the header and what has come after it, or an error and all that has come.
func (p *proxied) readHeader(sock socket.Socket) (proxy.Header, []byte, error) {
	s := p.conn.server
	timeout := time.NewTimer(headerTimeout)
	defer timeout.Stop()
	for in := []byte(nil); ; {
		select {
		case <-p.readable:
		case <-timeout.C:
			return proxy.Header{}, in, fmt.Errorf("no whole PROXY header in %v", headerTimeout)
		case <-s.closing:
			return proxy.Header{}, nil, ErrServerClosed
		}
		fresh, inErr := sock.Receive()
		in = s.in.Join(in, fresh)
		switch header, err := proxy.Parse(in); {
		case err != nil:
			return header, in, err
		case header.Size > 0:
			return header, slices.Delete(in, 0, header.Size), nil // the socket repeats inErr to the owner
		case inErr != nil:
			return header, in, fmt.Errorf("within the PROXY header: %w", inErr)
		}
	}
}
