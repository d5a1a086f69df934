package transport

// share is the most frames that one Poll delivers from one connection.
const share = 64

// Ready returns a channel that has a value whenever Poll may have something to
// deliver. It is never closed.
func (s *Server) Ready() <-chan struct{} { return s.ready }

// schedule has the next Poll visit c. Any goroutine may call it.
func (s *Server) schedule(c *Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.scheduled {
		return
	}
	c.scheduled = true
	s.waiting = append(s.waiting, c)
	signal(s.ready)
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Poll calls handle for the events that are waiting, and never blocks. It gives
// each connection a bounded share, and signals Ready if that leaves any over.
//
// handle may call any method of the server or a connection, though a nested
// Poll does nothing. If it panics, the next Poll goes on with the next event.
func (s *Server) Poll(handle func(*Event)) {
	if s.polling {
		return
	}
	s.polling = true
	s.takeBatch()

	visited := 0
	defer func() {
		for _, c := range s.batch[visited:] {
			s.schedule(c)
		}
		clear(s.batch)
		s.event, s.polling = Event{}, false
	}()
	for _, c := range s.batch {
		s.visit(c, handle)
		visited++
	}
}

func (s *Server) takeBatch() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.batch, s.waiting = s.waiting, s.batch[:0]
	for _, c := range s.batch {
		c.scheduled = false
	}
	select {
	case <-s.ready:
	default:
	}
}

// visit delivers one connection's share of events. It notes each as delivered
// before the handler runs, which may panic.
func (s *Server) visit(c *Conn, handle func(*Event)) {
	deliver := func(e Event) {
		s.event = e
		handle(&s.event)
	}
	if !c.toldOpened {
		if c.closed {
			return // the server closed before the owner knew of it
		}
		c.toldOpened = true
		deliver(Event{Kind: Opened, Conn: c})
	}

	for delivered, filled, more := 0, false, true; more && !c.closed; {
		switch frame := c.nextFrame(); {
		case frame != nil:
			if c.trace != nil {
				c.trace.Received(frame, c.version)
			}
			c.hurry()
			s.traffic.PacketsIn++
			deliver(Event{Kind: Received, Conn: c, Frame: frame})
			if delivered++; delivered == share {
				s.schedule(c)
				more = false
			}
		case c.inErr != nil:
			c.Close(c.inErr)
		case c.closed || filled:
			more = false // whatever has arrived since has scheduled another visit
		default:
			c.fill()
			filled = true
		}
	}
	c.releaseInput()

	if c.closed && !c.toldClosed {
		c.toldClosed = true
		deliver(Event{Kind: Closed, Conn: c, Err: c.reason})
	}
}
