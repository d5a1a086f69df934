package login

import (
	"fmt"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
	"github.com/uokit/uokit/net/transport"
)

// open gives a new connection its session, unless it is refused.
func (g *Gate) open(conn *transport.Conn) {
	from := conn.RemoteAddr()
	err := world.Emit(g.world, world.Connect{From: from}).Err()
	if err == nil {
		err = g.cfg.Wall.Banned(from.Addr()) // by a rule that is newer than the connection
	}
	if err != nil {
		g.cfg.Noise.Info("connection refused", "addr", from, "reason", err)
		conn.Close(err)
		return
	}
	s := &session{conn: conn}
	g.sessions[conn] = s
	g.advance(s, opening)
}

// Evict closes the connections from a range. Their sessions end in a later pass,
// so a handler of one of them may call it.
func (g *Gate) Evict(r firewall.Range) {
	link.Of(g.world).Sync()
	for _, s := range g.sessions {
		if r.Contains(s.conn.RemoteAddr().Addr()) {
			s.close(fmt.Errorf("the firewall blocks %v", r))
		}
	}
}

// close closes a session's connection, so that none of its held packets is handled.
func (s *session) close(reason error) {
	s.closed = true
	s.conn.Close(reason)
}

// A wire is a session's connection as the view has it.
type wire struct {
	*transport.Conn
	session *session
}

func (w wire) Close(reason error) { w.session.close(reason) }
func (w wire) Closed() bool       { return w.session.closed }
