package socket

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	firstBackoff = 5 * time.Millisecond
	lastBackoff  = time.Second
	warnInterval = 10 * time.Second
)

type portable struct {
	Config
	listeners []net.Listener
	stopped   chan struct{}
	accepting sync.WaitGroup
	serving   sync.WaitGroup
	conns     atomic.Int64
}

// Portable returns a back end that serves the given listeners, and new ones on
// the given addresses, with two goroutines for each socket. If it fails, it
// closes them all.
func Portable(addresses []string, given []net.Listener, cfg Config) (Backend, error) {
	opened, err := listen(addresses)
	p := &portable{Config: cfg, listeners: slices.Concat(opened, given), stopped: make(chan struct{})}
	if err != nil {
		return nil, errors.Join(err, p.StopAccepting())
	}
	for _, l := range p.listeners {
		p.accepting.Go(func() { p.accept(l) })
	}
	return p, nil
}

// listen returns the listeners that it opened even if it fails.
func listen(addresses []string) (listeners []net.Listener, err error) {
	addrs, err := Resolve(addresses)
	if err != nil {
		return nil, err
	}
	for _, addr := range addrs {
		network := "tcp"
		if addr.Addr().Is4() {
			network = "tcp4" // or 0.0.0.0 would take IPv6 as well
		}
		l, err := net.ListenTCP(network, net.TCPAddrFromAddrPort(addr))
		if err != nil {
			return listeners, err // it names the address
		}
		listeners = append(listeners, l)
	}
	return listeners, nil
}

func (p *portable) Addrs() []netip.AddrPort {
	addrs := make([]netip.AddrPort, len(p.listeners))
	for i, l := range p.listeners {
		addrs[i] = addrPort(l.Addr())
	}
	return addrs
}

func (p *portable) StopAccepting() error {
	close(p.stopped)
	var errs []error
	for _, l := range p.listeners {
		if err := l.Close(); err != nil && !errors.Is(err, net.ErrClosed) {
			errs = append(errs, fmt.Errorf("close listener: %w", err))
		}
	}
	p.accepting.Wait()
	return errors.Join(errs...)
}

func (p *portable) Wait() { p.serving.Wait() }

func (p *portable) accept(l net.Listener) {
	var failures, refusals throttle
	backoff := firstBackoff
	for {
		conn, err := l.Accept()
		if err == nil {
			backoff = firstBackoff
			if !p.admit(conn) && refusals.allow() {
				p.Logger.Warn("too many connections, refusing new ones", "limit", p.MaxConns)
			}
			continue
		}
		if errors.Is(err, net.ErrClosed) {
			return
		}
		select {
		case <-p.stopped:
			return
		case <-time.After(backoff):
		}
		backoff = min(2*backoff, lastBackoff)
		if failures.allow() {
			p.Logger.Warn("cannot accept connections, retrying", "listener", addrPort(l.Addr()), "error", err)
		}
	}
}

// admit serves conn if there is room for it, and otherwise closes it.
func (p *portable) admit(conn net.Conn) bool {
	if p.conns.Add(1) > int64(p.MaxConns) {
		p.conns.Add(-1)
		_ = conn.Close()
		return false
	}
	s := newStream(conn, &p.Config)
	s.notify = p.Accept(s)
	p.serving.Go(func() {
		s.serve()
		p.conns.Add(-1)
	})
	return true
}

// A throttle keeps a recurring warning from filling the log.
type throttle struct{ next time.Time }

func (t *throttle) allow() bool {
	now := time.Now()
	if now.Before(t.next) {
		return false
	}
	t.next = now.Add(warnInterval)
	return true
}
