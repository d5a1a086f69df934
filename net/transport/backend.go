package transport

import (
	"fmt"
	"net"
	"strings"

	"github.com/uokit/uokit/net/transport/internal/socket"
)

// ringDepth is how many operations go to the kernel in one call.
const ringDepth = 256

// A Backend is a way to move the bytes of TCP sockets. Clients cannot tell them apart.
type Backend uint8

// The back ends.
const (
	Auto     Backend = iota // IOUring where the kernel allows it, and otherwise Portable
	IOUring                 // one thread and one io_uring, on Linux 6.1 or later
	Portable                // package net, with two goroutines for each connection
)

// String returns "auto", "io_uring" or "portable".
func (b Backend) String() string { return enumName(b, "auto", "io_uring", "portable") }

// MarshalText writes the name as [Backend.String] does.
func (b Backend) MarshalText() ([]byte, error) {
	if b > Portable {
		return nil, fmt.Errorf("%d is not a back end", uint8(b))
	}
	return []byte(b.String()), nil
}

// UnmarshalText reads "auto", "io_uring" or "portable", in any case.
func (b *Backend) UnmarshalText(text []byte) error {
	for backend := range Portable + 1 {
		if strings.EqualFold(string(text), backend.String()) {
			*b = backend
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a back end: use auto, io_uring or portable", text)
}

// Backend returns [IOUring] if that serves any of the listeners, and otherwise [Portable].
func (s *Server) Backend() Backend { return s.backend }

// serve shares the listeners out among the back ends. If it fails, it has started none.
func (s *Server) serve(listeners []net.Listener) error {
	cfg := socket.Config{MaxInput: s.cfg.MaxInput, In: &s.in, Out: &s.out, Logger: s.cfg.Logger, Accept: s.accept}
	var sockets []*net.TCPListener
	var others []net.Listener
	for _, l := range listeners {
		if tcp, ok := l.(*net.TCPListener); ok {
			sockets = append(sockets, tcp)
		} else {
			others = append(others, l)
		}
	}

	s.backend = Portable
	if s.cfg.Backend != Portable && len(sockets) > 0 {
		switch ring, err := socket.Ring(sockets, ringDepth, cfg); {
		case err == nil:
			s.backend, s.backends, listeners = IOUring, append(s.backends, ring), others
		case s.cfg.Backend == IOUring:
			return fmt.Errorf("%w: %w", ErrBackend, err)
		default:
			s.cfg.Logger.Info("io_uring is not available, using the portable back end", "reason", err)
		}
	}
	s.backends = append(s.backends, socket.Portable(listeners, cfg))
	return nil
}
