package transport

import "time"

// maxHeld is the output that is worth a write of its own.
const maxHeld = 4 << 10

// A hold is output that has waited for company since a time on the owner's clock.
type hold struct {
	conn  *Conn
	since time.Duration
}

// stale reports whether the output has left by now.
func (h hold) stale() bool { return !h.conn.held || h.conn.heldSince != h.since }

// Flush starts writing all that has been sent, in one write for each connection.
// It never blocks.
func (s *Server) Flush() { s.FlushDue(0, 0) }

// FlushDue is like [Server.Flush], but lets what a client merely watches wait
// for up to patience, to share a write. That is output from [Conn.SendCompressed]
// alone: a [Conn.Send], or a packet from the client, takes all of a connection's
// output with it at the next call. So order is kept.
//
// now is the time on any monotonic clock. If some output still waits, ok is true
// and FlushDue must be called again within next. It may be called sooner, and
// with another patience.
func (s *Server) FlushDue(now, patience time.Duration) (next time.Duration, ok bool) {
	for _, c := range s.touched {
		switch {
		case c.urgent || c.full() || patience <= 0:
			c.flush()
		case c.out != nil && !c.held:
			c.held, c.heldSince = true, now
			s.holds.Push(hold{c, now})
		}
		c.touched, c.urgent = false, false
	}
	clear(s.touched)
	s.touched = s.touched[:0]

	next, ok = s.endHolds(now, patience)
	for _, b := range s.backends {
		b.Flush()
	}
	return next, ok
}

// endHolds flushes output that is in the last eighth of its wait, so that one
// wake-up serves many. It asks for the middle of that, since timers run late.
func (s *Server) endHolds(now, patience time.Duration) (next time.Duration, ok bool) {
	for ; s.holds.Len() > 0; s.holds.Pop() {
		h := s.holds.First()
		if h.stale() {
			continue
		}
		if waited := now - h.since; 0 <= waited && waited < patience-patience/8 {
			return patience - patience/16 - waited, true
		}
		h.conn.flush()
	}
	return 0, false
}

// touch has the next flush consider the connection.
func (c *Conn) touch() {
	if !c.touched {
		c.touched = true
		c.server.touched = append(c.server.touched, c)
	}
}

// full reports whether the output is too much to wait. Waiting must not be what fills the queue.
func (c *Conn) full() bool { return len(c.out) >= min(maxHeld, c.server.cfg.MaxOutput/4) }

// hurry has the next flush write all of the connection's output, ahead of what others merely watch.
func (c *Conn) hurry() {
	c.urgent = true
	c.touch()
}

func (c *Conn) flush() {
	if c.out == nil {
		return
	}
	if c.encrypt != nil {
		c.encrypt.XORKeyStream(c.out, c.out)
	}
	c.unsent += len(c.out)
	c.server.traffic.BytesOut += uint64(len(c.out))
	c.server.traffic.Writes++
	c.sock.Send(c.out, c.urgent)
	c.out, c.held = nil, false
}
