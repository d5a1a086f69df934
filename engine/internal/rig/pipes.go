package rig

import (
	"context"
	"net"
	"net/netip"
	"sync"
)

// Addr is where a shard seems to listen. No socket is opened.
const Addr = "127.0.0.7:2593"

type listener struct {
	conns chan net.Conn
	done  chan struct{}
	once  sync.Once
}

func newListener() *listener { return &listener{conns: make(chan net.Conn), done: make(chan struct{})} }

func tcp(addr string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(addr)) }

func (l *listener) Addr() net.Addr { return tcp(Addr) }

func (l *listener) Accept() (net.Conn, error) {
	select {
	case c := <-l.conns:
		return c, nil
	case <-l.done:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.once.Do(func() { close(l.done) })
	return nil
}

type pipe struct {
	net.Conn
	remote net.Addr
}

func (p pipe) LocalAddr() net.Addr  { return tcp(Addr) }
func (p pipe) RemoteAddr() net.Addr { return p.remote }

// DialFrom opens a pipe to the shard, which takes it to come from an IP address.
func (s *Shard) DialFrom(ip string) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case s.listener.conns <- pipe{far, tcp(ip + ":50000")}:
		return near, nil
	case <-s.listener.done:
		return nil, net.ErrClosed
	}
}

// Dial is the Dial of a client.Dialer. It reaches the shard whatever the address.
func (s *Shard) Dial(context.Context, string) (net.Conn, error) { return s.DialFrom("127.0.0.1") }
