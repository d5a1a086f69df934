package socket

import (
	"net"
	"time"
)

// readSize is small because an idle connection holds it. Clients send little.
const readSize = 512

// A stream is a Socket on a net.Conn, served by a reader and a writer.
type stream struct {
	queues
	conn net.Conn

	wakeReader, wakeWriter chan struct{}
}

func newStream(conn net.Conn, cfg *Config, handler Handler) *stream {
	return &stream{
		queues: queues{cfg: cfg, handler: handler}, conn: conn,
		wakeReader: make(chan struct{}, 1), wakeWriter: make(chan struct{}, 1),
	}
}

func (s *stream) Receive() ([]byte, error) {
	in, wasFull, err := s.takeInput()
	if wasFull {
		wake(s.wakeReader)
	}
	return in, err
}

func (s *stream) Send(buf []byte, _ bool) {
	s.addOutput(buf)
	wake(s.wakeWriter)
}

func (s *stream) Close(linger time.Duration) {
	// This fails only if the conn is closed, and then nothing blocks on it.
	_ = s.conn.SetDeadline(time.Now().Add(linger))
	s.beginClosing()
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
		if room := s.room(); room > 0 {
			return room
		}
		<-s.wakeReader
	}
}

// write writes output until the stream is closing and has none left. After a
// failure it discards the output.
func (s *stream) write() (wrote bool, err error) {
	for closing := false; !closing; {
		<-s.wakeWriter
		var out []byte
		out, closing = s.takeOutput()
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
