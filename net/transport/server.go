package transport

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/uokit/uokit/net/transport/internal/fifo"
	"github.com/uokit/uokit/net/transport/internal/socket"
)

// A Server listens for connections and serves them. Addrs, Backend and Ready may
// be called from any goroutine, and everything else only from its owner.
type Server struct {
	cfg      Config
	log      logs
	addrs    []netip.AddrPort
	backend  Backend
	backends []socket.Backend
	in, out  socket.Pool
	ready    chan struct{}
	closing  chan struct{}
	greeting sync.WaitGroup // the goroutines that wait for a proxy's header
	sockets  atomic.Int64   // accepted and not gone

	mu      sync.Mutex
	conns   map[*Conn]struct{} // admitted and not closed
	waiting []*Conn            // for the next Poll

	// The rest belongs to the owner.
	batch   []*Conn // what the running Poll has taken from waiting
	touched []*Conn // what the next flush must consider
	holds   fifo.Queue[hold]
	event   Event
	traffic Traffic
	polling bool
	closed  bool
}

// Listen starts a server. If it fails, it leaves nothing open.
func Listen(cfg Config) (*Server, error) {
	cfg = cfg.withDefaults()
	fail := func(err error, listeners []net.Listener) (*Server, error) {
		return nil, fmt.Errorf("transport: %w", errors.Join(err, socket.CloseAll(listeners)))
	}
	if err := cfg.check(); err != nil {
		return fail(err, cfg.Listeners)
	}
	listeners, err := socket.Listen(cfg.Listen)
	if listeners = append(listeners, cfg.Listeners...); err != nil {
		return fail(err, listeners)
	}
	s := &Server{
		cfg: cfg, log: newLogs(cfg.Logger), addrs: socket.Addrs(listeners),
		ready: make(chan struct{}, 1), closing: make(chan struct{}), conns: make(map[*Conn]struct{}),
	}
	if err := s.serve(listeners); err != nil {
		return fail(err, listeners)
	}
	return s, nil
}

// Addrs returns the addresses being listened on: those of [Config.Listen], then
// those of [Config.Listeners], where one without an IP address gives a zero.
func (s *Server) Addrs() []netip.AddrPort { return slices.Clone(s.addrs) }

// open hands a connection to the owner. Any goroutine may call it.
func (s *Server) open(c *Conn) {
	s.mu.Lock()
	s.conns[c] = struct{}{}
	c.scheduled = false
	s.mu.Unlock()
	s.schedule(c)
}

func (s *Server) forget(c *Conn) {
	s.mu.Lock()
	delete(s.conns, c)
	s.mu.Unlock()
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
	var err error
	for _, b := range s.backends {
		err = errors.Join(err, b.StopAccepting())
	}
	close(s.closing)
	s.greeting.Wait()

	s.mu.Lock()
	conns := s.conns
	s.conns = nil
	s.mu.Unlock()
	for c := range conns {
		c.Close(ErrServerClosed)
	}
	for _, b := range s.backends {
		b.Wait()
	}
	if err != nil {
		return fmt.Errorf("transport: %w", err)
	}
	return nil
}
