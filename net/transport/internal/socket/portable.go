package socket

import (
	"errors"
	"net"
	"sync"
	"time"
)

type portable struct {
	cfg       Config
	listeners []net.Listener
	stopped   chan struct{}
	accepting sync.WaitGroup
	serving   sync.WaitGroup
}

// Portable returns a back end that serves the listeners with two goroutines for each socket.
func Portable(listeners []net.Listener, cfg Config) Backend {
	p := &portable{cfg: cfg, listeners: listeners, stopped: make(chan struct{})}
	for _, l := range listeners {
		p.accepting.Go(func() { p.accept(l) })
	}
	return p
}

func (p *portable) StopAccepting() error {
	close(p.stopped)
	err := CloseAll(p.listeners)
	p.accepting.Wait()
	return err
}

// Flush has nothing to do, since each Send wakes its own writer.
func (p *portable) Flush() {}

func (p *portable) Busy() time.Duration { return 0 }

func (p *portable) Wait() { p.serving.Wait() }

func (p *portable) accept(l net.Listener) {
	retry := newBackoff(l, p.cfg.Logger)
	for {
		conn, err := l.Accept()
		if err == nil {
			retry.succeeded()
			p.serve(conn)
			continue
		}
		select {
		case <-p.stopped:
			return
		default:
		}
		if errors.Is(err, net.ErrClosed) {
			return
		}
		select {
		case <-p.stopped:
			return
		case <-time.After(retry.failed(err)):
		}
	}
}

func (p *portable) serve(conn net.Conn) {
	handler := p.cfg.Accept(addrPort(conn.LocalAddr()), addrPort(conn.RemoteAddr()))
	if handler == nil {
		_ = conn.Close()
		return
	}
	s := newStream(conn, &p.cfg, handler)
	handler.Opened(s)
	p.serving.Go(func() {
		s.serve()
		handler.Gone()
	})
}
