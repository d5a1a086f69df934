// Package pipes connects clients to a shard in memory, with no socket.
package pipes

import (
	"net"
	"net/netip"
	"sync"
)

// Addr is where a shard seems to listen.
const Addr = "127.0.0.7:2593"

// A Listener accepts what its Dial opens.
type Listener struct {
	conns chan net.Conn
	done  chan struct{}
	once  sync.Once
}

// Listen returns a new listener.
func Listen() *Listener { return &Listener{conns: make(chan net.Conn), done: make(chan struct{})} }

func tcp(addr string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(addr)) }

// Addr implements net.Listener.
func (l *Listener) Addr() net.Addr { return tcp(Addr) }

// Accept implements net.Listener.
func (l *Listener) Accept() (net.Conn, error) {
	select {
	case c := <-l.conns:
		return c, nil
	case <-l.done:
		return nil, net.ErrClosed
	}
}

// Close implements net.Listener.
func (l *Listener) Close() error {
	l.once.Do(func() { close(l.done) })
	return nil
}

type pipe struct {
	net.Conn
	remote net.Addr
}

func (p pipe) LocalAddr() net.Addr  { return tcp(Addr) }
func (p pipe) RemoteAddr() net.Addr { return p.remote }

// Dial opens a pipe that seems to come from an address.
func (l *Listener) Dial(from netip.Addr) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case l.conns <- pipe{far, net.TCPAddrFromAddrPort(netip.AddrPortFrom(from, 50000))}:
		return near, nil
	case <-l.done:
		return nil, net.ErrClosed
	}
}
