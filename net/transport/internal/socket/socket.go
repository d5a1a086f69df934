// Package socket moves bytes for package transport, and knows nothing of the
// protocol. [Backend] and [Socket] are all that transport needs of a way to do
// I/O. [Portable] provides them on package net.
package socket

import (
	"log/slog"
	"net/netip"
	"time"
)

// Config is what every back end is given. No field may be zero.
type Config struct {
	// MaxConns bounds the sockets that are open or closing.
	MaxConns int
	// MaxInput bounds the bytes that wait for one socket's Receive.
	MaxInput int
	// In is the source of the buffers that Receive returns, and Out the
	// destination of those that Send is given.
	In, Out *Pool
	Logger  *slog.Logger
	// Accept announces a new socket. It returns a function to call whenever
	// Receive has something new. Both may be called from any goroutine.
	Accept func(Socket) (notify func())
}

// A Backend accepts sockets and serves them.
type Backend interface {
	// Addrs returns the addresses being listened on.
	Addrs() []netip.AddrPort
	// StopAccepting closes the listeners. No Accept runs after it has returned.
	StopAccepting() error
	// Wait waits until every socket has been closed and has finished lingering.
	Wait()
}

// A Socket is an accepted stream. One goroutine calls its methods, and none of
// them blocks. It holds its resources until Close, even after a failure.
type Socket interface {
	// Addrs returns the two ends, or zeros for ends that have no IP address.
	Addrs() (local, remote netip.AddrPort)
	// Receive gives the caller the bytes that have arrived, if any. With an
	// error, they are the last.
	Receive() ([]byte, error)
	// Send takes over buf and writes it after whatever is still unsent.
	Send(buf []byte)
	// Unsent returns the number of bytes that are not yet written.
	Unsent() int
	// Close spends up to linger on delivering what is unsent, then closes. It is
	// the last call.
	Close(linger time.Duration)
}
