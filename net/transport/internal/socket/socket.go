// Package socket moves bytes for package transport, and knows nothing of the
// protocol. [Backend] and [Socket] are all that transport needs of a way to do
// I/O. [Portable] provides them on package net, and [Ring] on io_uring.
package socket

import (
	"log/slog"
	"net/netip"
	"time"
)

// Config is what every back end is given. No field may be zero.
type Config struct {
	// MaxInput bounds the bytes that wait for one socket's Receive.
	MaxInput int
	// In is the source of the buffers that Receive returns, and Out the
	// destination of those that Send is given.
	In, Out *Pool
	Logger  *slog.Logger
	// Accept is asked about each new connection before anything is spent on it,
	// and returns nil to have it closed. An end with no IP address is zero. Any
	// goroutine may call it.
	Accept func(local, remote netip.AddrPort) Handler
}

// A Handler is told what happens to one connection, from any goroutine. Its
// methods must not block.
type Handler interface {
	// Opened is the first call.
	Opened(Socket)
	// Readable says that Receive has something new.
	Readable()
	// Gone says that a socket which was closed has finished lingering.
	Gone()
}

// A Backend accepts sockets and serves them.
type Backend interface {
	// StopAccepting closes the listeners. No Accept or Opened runs after it has returned.
	StopAccepting() error
	// Flush starts the Sends that have not started by themselves.
	Flush()
	// Busy returns how long its one thread has worked, or zero if it has many.
	Busy() time.Duration
	// Wait follows StopAccepting, and waits until every socket is Gone.
	Wait()
}

// A Socket is an accepted stream. One goroutine at a time calls its methods, and
// none of them blocks. It holds its resources until Close, even after a failure.
type Socket interface {
	// Receive gives the caller the bytes that have arrived, if any. With an
	// error, they are the last, and later calls repeat it.
	Receive() ([]byte, error)
	// Send takes over buf and writes it after whatever is still unsent. It may
	// wait for the back end's Flush and, unless it is urgent, for other sockets.
	Send(buf []byte, urgent bool)
	// Unsent returns the number of bytes that are not yet written.
	Unsent() int
	// Close spends up to linger on delivering what is unsent, then closes. It is
	// the last call.
	Close(linger time.Duration)
}
