package transport

import "time"

// Traffic is what a server has carried. Bytes are counted as they are on the wire.
type Traffic struct {
	Connections       int // open or lingering now
	BytesIn, BytesOut uint64
	PacketsIn         uint64
	Writes            uint64 // flushes of one connection's output, each of one or more packets

	// Busy is how long the thread of io_uring has worked. The portable back end adds nothing.
	Busy time.Duration
}

// Traffic returns the counts since [Listen].
func (s *Server) Traffic() Traffic {
	t := s.traffic
	t.Connections = int(s.sockets.Load())
	for _, b := range s.backends {
		t.Busy += b.Busy()
	}
	return t
}
