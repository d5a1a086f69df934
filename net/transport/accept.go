package transport

import (
	"log/slog"
	"net/netip"

	"github.com/uokit/uokit/net/transport/internal/socket"
)

// accept decides on a new connection. Like the rest of this file, it runs on the
// back ends' goroutines.
func (s *Server) accept(local, remote netip.AddrPort) socket.Handler {
	if s.sockets.Add(1) > int64(s.cfg.MaxConns) {
		s.sockets.Add(-1)
		s.log.refusals.Warn("too many connections, refusing new ones", slog.Int("limit", s.cfg.MaxConns))
		return nil
	}
	if s.isProxy(remote.Addr()) {
		return newProxied(&Conn{server: s, local: local, remote: remote, scheduled: true})
	}
	release, err := s.cfg.Admit(remote)
	if err != nil {
		s.sockets.Add(-1)
		return nil
	}
	return direct{&Conn{server: s, local: local, remote: remote, release: release}}
}

// A direct is the handler of a connection that has been admitted.
type direct struct{ conn *Conn }

func (d direct) Opened(sock socket.Socket) {
	d.conn.sock = sock
	d.conn.server.open(d.conn)
}

func (d direct) Readable() { d.conn.server.schedule(d.conn) }

func (d direct) Gone() {
	d.conn.server.sockets.Add(-1)
	if d.conn.release != nil {
		d.conn.release()
	}
}
