package transport

import (
	"fmt"
	"net/netip"
	"sync"

	"github.com/uokit/uokit/net/transport/internal/socket"
)

// A Server listens for connections and serves them. Addrs and Ready may be
// called from any goroutine, and everything else only from its owner.
type Server struct {
	cfg     Config
	backend socket.Backend
	in, out socket.Pool
	ready   chan struct{}

	mu      sync.Mutex
	conns   map[*Conn]struct{} // accepted and not closed
	waiting []*Conn            // for the next Poll

	// The rest belongs to the owner.
	batch     []*Conn // what the running Poll has taken from waiting
	unflushed []*Conn
	event     Event
	polling   bool
	closed    bool
}

// Listen starts a server. If it fails, it leaves nothing open.
func Listen(cfg Config) (*Server, error) {
	cfg = cfg.withDefaults()
	if err := cfg.check(); err != nil {
		for _, l := range cfg.Listeners {
			_ = l.Close() // the bad setting is the error to report
		}
		return nil, fmt.Errorf("transport: %w", err)
	}
	s := &Server{cfg: cfg, ready: make(chan struct{}, 1), conns: make(map[*Conn]struct{})}
	var err error
	s.backend, err = socket.Portable(cfg.Listen, cfg.Listeners, socket.Config{
		MaxConns: cfg.MaxConns,
		MaxInput: cfg.MaxInput,
		In:       &s.in,
		Out:      &s.out,
		Logger:   cfg.Logger,
		Accept:   s.accept,
	})
	if err != nil {
		return nil, fmt.Errorf("transport: %w", err)
	}
	return s, nil
}

// Addrs returns the addresses being listened on: those of [Config.Listen], then
// those of [Config.Listeners], where one without an IP address gives a zero.
func (s *Server) Addrs() []netip.AddrPort { return s.backend.Addrs() }

func (s *Server) accept(sock socket.Socket) (notify func()) {
	c := &Conn{server: s, sock: sock}
	c.local, c.remote = sock.Addrs()
	s.mu.Lock()
	s.conns[c] = struct{}{}
	s.mu.Unlock()
	s.schedule(c)
	return func() { s.schedule(c) }
}

func (s *Server) forget(c *Conn) {
	s.mu.Lock()
	delete(s.conns, c)
	s.mu.Unlock()
}

// Flush starts writing what has been sent since the last Flush, in one write
// for each connection. It never blocks.
func (s *Server) Flush() {
	for _, c := range s.unflushed {
		c.flush()
	}
	clear(s.unflushed)
	s.unflushed = s.unflushed[:0]
}

// Close closes the listeners, flushes and closes every connection, and returns
// within [Config.Linger], once the server's goroutines have ended. Call it from
// the owner, or after the owner has stopped. A second call does nothing.
//
// A later Poll delivers the Closed events of the connections that were Opened.
func (s *Server) Close() error {
	if s.closed {
		return nil
	}
	s.closed = true
	err := s.backend.StopAccepting()

	s.mu.Lock()
	conns := s.conns
	s.conns = nil
	s.mu.Unlock()
	for c := range conns {
		c.Close(ErrServerClosed)
	}
	s.backend.Wait()
	if err != nil {
		return fmt.Errorf("transport: %w", err)
	}
	return nil
}
