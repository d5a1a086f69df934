package socket

import (
	"io"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/net/transport/internal/uring"
)

// A ringSocket is a Socket on a ring. It has at most one operation in flight in
// each direction, which keeps the bytes in order and its input within MaxInput.
type ringSocket struct {
	queues
	ring    *ring
	fd      int
	linger  time.Duration // set before closing is
	expired atomic.Bool   // the linger is over

	// The rest belongs to the ring's goroutine.
	reading, writing, cancelling bool // operations in flight

	chunk    []byte // the output being written
	written  int    // of chunk
	last     bool   // the owner has closed, and no output follows chunk
	clogged  bool   // the kernel had no room for the last send
	wrote    bool
	readOver bool // at the end of the stream, or a failure
	failed   bool // in writing
	halfShut bool
	timer    *time.Timer // of the linger
	gone     bool
}

func (s *ringSocket) Receive() ([]byte, error) {
	in, wasFull, err := s.takeInput()
	if wasFull {
		s.ring.alert(s)
	}
	return in, err
}

func (s *ringSocket) Send(buf []byte, urgent bool) {
	if first := s.addOutput(buf); urgent {
		s.ring.post(s)
	} else if first {
		s.ring.enqueue(s)
	}
}

func (s *ringSocket) Close(linger time.Duration) {
	s.linger = linger
	s.beginClosing()
	s.ring.alert(s)
}

func (s *ringSocket) advance() {
	if s.gone {
		return
	}
	s.refill()
	if s.last && s.finished() {
		s.end()
		return
	}
	if s.chunk != nil && !s.writing {
		s.write()
	}
	s.read()
}

// refill adds the owner's output to the chunk, or drops all once writing has failed.
func (s *ringSocket) refill() {
	var out []byte
	out, s.last = s.takeOutput()
	if out != nil && s.written > 0 && s.written >= len(s.chunk)/2 {
		s.chunk, s.written = s.chunk[:copy(s.chunk, s.chunk[s.written:])], 0
	}
	if out != nil {
		s.chunk = s.cfg.Out.Join(s.chunk, out)
	}
	if s.failed {
		s.consume(len(s.chunk) - s.written)
	}
}

func (s *ringSocket) consume(n int) {
	s.unsent.Add(-int64(n))
	if s.written += n; s.written == len(s.chunk) {
		s.cfg.Out.Put(s.chunk)
		s.chunk, s.written = nil, 0
	}
}

func (s *ringSocket) write() {
	switch r := s.ring; {
	case s.clogged:
		r.io.AwaitRoom(s.fd)
	case !r.io.Send(s.fd, s.chunk[s.written:]):
		r.due = append(r.due, s)
		return
	}
	s.writing = true
}

func (s *ringSocket) read() {
	if s.reading || s.readOver {
		return
	}
	if room := s.room(); room > 0 {
		s.reading = true
		s.ring.io.Recv(s.fd, room)
	}
}

func (s *ringSocket) complete(c uring.Completion) {
	switch c.Op {
	case uring.Recv:
		s.received(c)
	case uring.Send:
		s.sent(c)
	case uring.AwaitRoom: // if the socket has failed, the next send says how
		s.writing, s.clogged = false, false
	case uring.Cancel:
		s.cancelling = false
	}
}

func (s *ringSocket) received(c uring.Completion) {
	s.reading = false
	switch {
	case c.Err == unix.ENOBUFS:
		s.read() // ahead of those that had the buffers
	case c.Err == unix.EAGAIN || c.Err == unix.EINTR:
	case c.Err != 0:
		s.readOver = true
		s.report(nil, os.NewSyscallError("recv", c.Err))
	case c.N == 0:
		s.readOver = true
		s.report(nil, io.EOF)
	default:
		s.report(c.Data, nil)
	}
}

func (s *ringSocket) sent(c uring.Completion) {
	s.writing = false
	switch c.Err {
	case 0:
		s.wrote = true
		s.consume(c.N)
	case unix.EAGAIN, unix.EINTR:
		s.clogged = true
	default:
		s.failed = true
		s.report(nil, os.NewSyscallError("send", c.Err))
	}
}

func (s *ringSocket) abandon() {
	s.reading, s.writing, s.cancelling, s.readOver, s.failed = false, false, false, true, true
	s.report(nil, s.ring.broken)
}

// finished reports whether a socket that the owner has closed is done with
// lingering. Once true, it stays so.
func (s *ringSocket) finished() bool {
	flushed := s.chunk == nil
	if s.failed || s.linger <= 0 || s.expired.Load() || flushed && (!s.wrote || s.readOver) {
		return true
	}
	if s.timer == nil {
		s.timer = time.AfterFunc(s.linger, func() {
			s.expired.Store(true)
			s.ring.alert(s)
		})
	}
	if flushed && !s.halfShut {
		// Closing with input unread, or still to come, resets the connection and
		// loses output on its way. So let the peer close first.
		s.halfShut = true
		_ = unix.Shutdown(s.fd, unix.SHUT_WR) // if it fails, so does the read
	}
	return false
}

// end closes the descriptor, once the kernel has let go of it.
func (s *ringSocket) end() {
	r := s.ring
	if s.cancelling {
		return
	}
	if s.reading || s.writing {
		s.cancelling = true
		r.io.Cancel(s.fd)
		return
	}
	if s.chunk != nil {
		// Do not leave the kernel holding output for a peer that takes none.
		_ = unix.SetsockoptLinger(s.fd, unix.SOL_SOCKET, unix.SO_LINGER, &unix.Linger{Onoff: 1})
		s.consume(len(s.chunk) - s.written)
	}
	if s.timer != nil {
		s.timer.Stop()
	}
	_ = unix.Close(s.fd) // the owner has stopped listening
	s.gone = true
	r.remove(s.fd)
	s.handler.Gone()
}
