package socket

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// readSize is small because an idle connection holds it. Clients send little.
const readSize = 512

// A stream is a Socket on a net.Conn, served by a reader and a writer.
type stream struct {
	conn    net.Conn
	cfg     *Config
	handler Handler

	wakeReader, wakeWriter chan struct{}
	unsent                 atomic.Int64

	mu      sync.Mutex
	in, out []byte
	err     error // the first failure in either direction
	closing bool
}

func newStream(conn net.Conn, cfg *Config, handler Handler) *stream {
	return &stream{conn: conn, cfg: cfg, handler: handler, wakeReader: make(chan struct{}, 1), wakeWriter: make(chan struct{}, 1)}
}

func (s *stream) Receive() ([]byte, error) {
	s.mu.Lock()
	in, err := s.in, s.err
	s.in = nil
	s.mu.Unlock()
	if len(in) == s.cfg.MaxInput {
		wake(s.wakeReader)
	}
	return in, err
}

func (s *stream) Send(buf []byte) {
	s.unsent.Add(int64(len(buf)))
	s.mu.Lock()
	s.out = s.cfg.Out.Join(s.out, buf)
	s.mu.Unlock()
	wake(s.wakeWriter)
}

func (s *stream) Unsent() int { return int(s.unsent.Load()) }

func (s *stream) Close(linger time.Duration) {
	// This fails only if the conn is closed, and then nothing blocks on it.
	_ = s.conn.SetDeadline(time.Now().Add(linger))
	s.mu.Lock()
	s.closing = true
	s.cfg.In.Put(s.in)
	s.in = nil
	s.mu.Unlock()
	wake(s.wakeReader)
	wake(s.wakeWriter)
}

// serve returns once the stream has been closed and its reader has ended.
// Errors in closing are dropped, as the owner has stopped listening by then.
func (s *stream) serve() {
	drained := make(chan struct{})
	go func() {
		defer close(drained)
		s.read()
	}()

	wrote, err := s.write()
	if err != nil {
		// Do not leave the kernel holding output for a peer that takes none.
		if tcp, ok := s.conn.(interface{ SetLinger(sec int) error }); ok {
			_ = tcp.SetLinger(0)
		}
	} else if half, ok := s.conn.(interface{ CloseWrite() error }); ok && wrote {
		// Closing with input unread, or still to come, resets the connection and
		// loses output on its way. So let the peer close first.
		if half.CloseWrite() == nil {
			<-drained
		}
	}
	_ = s.conn.Close()
	<-drained
}

// read queues input until the conn fails, and pauses while the queue is full.
// Once the stream is closing, it discards the input.
func (s *stream) read() {
	buf := make([]byte, readSize)
	for {
		n, err := s.conn.Read(buf[:min(len(buf), s.awaitRoom())])
		s.report(buf[:n], err)
		if err != nil {
			return
		}
	}
}

func (s *stream) awaitRoom() int {
	for {
		s.mu.Lock()
		room := s.cfg.MaxInput - len(s.in)
		s.mu.Unlock()
		if room > 0 {
			return room
		}
		<-s.wakeReader
	}
}

// report passes input, a failure or both to the owner, if it still listens.
func (s *stream) report(in []byte, err error) {
	s.mu.Lock()
	news := !s.closing && s.err == nil && (len(in) > 0 || err != nil)
	if news {
		if s.in == nil {
			s.in = s.cfg.In.Get()
		}
		s.in, s.err = append(s.in, in...), err
	}
	s.mu.Unlock()
	if news {
		s.handler.Readable()
	}
}

// write writes output until the stream is closing and has none left. After a
// failure it discards the output.
func (s *stream) write() (wrote bool, err error) {
	for closing := false; !closing; {
		<-s.wakeWriter
		s.mu.Lock()
		out := s.out
		s.out, closing = nil, s.closing
		s.mu.Unlock()

		if len(out) > 0 && err == nil {
			wrote = true
			if _, err = s.conn.Write(out); err != nil {
				s.report(nil, err)
			}
		}
		s.unsent.Add(-int64(len(out)))
		s.cfg.Out.Put(out)
	}
	return wrote, err
}

func wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
