package login

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// advance moves a session to a stage, and starts that stage's time.
func (g *Gate) advance(s *session, to stage) {
	s.stage, s.since = to, g.world.Now()
	s.timeout.Stop()
	g.watch(s)
}

// lasts reports whether a client may stay at a stage for as long as it keeps
// sending. An account has one such connection at most. Any other stage has a
// deadline that no packet moves.
func (s stage) lasts() bool { return s == choosingCharacter || s == playing }

func (g *Gate) patience(s stage) time.Duration {
	switch s {
	case opening:
		return g.cfg.HandshakeTimeout
	case checking:
		return checkTimeout + time.Second // for a check that ignores its context
	case dismissed:
		return readingTime
	}
	return g.cfg.IdleTimeout
}

// watch ends a session whose time is up, or else looks again later.
func (g *Gate) watch(s *session) {
	limit := g.patience(s.stage)
	switch left := limit - g.world.Now().Sub(s.since); {
	case left > 0:
		s.timeout = world.After(g.world, left, func() { g.watch(s) })
	case s.stage.lasts():
		g.end(s, fmt.Errorf("silent for %v while %v", limit, s.stage))
	case s.stage == checking:
		g.refuse(s, packet.LoginBadCommunication, "", fmt.Errorf("its password was not checked in %v", checkTimeout))
	default:
		g.end(s, fmt.Errorf("still %v after %v", s.stage, limit))
	}
}
