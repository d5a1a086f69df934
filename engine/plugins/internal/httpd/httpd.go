// Package httpd runs the HTTP servers of plugins, within limits.
package httpd

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/netutil"
)

// Config describes a server.
type Config struct {
	Name    string // for the log
	Listen  string
	Handler http.Handler
	TLS     *tls.Config // nil for plain HTTP
	// Connections is how many may be open; more wait to be accepted. Those of all
	// servers together must fit in the 256 files that a shard keeps from its players.
	Connections int
	// OneShot closes each connection after its answer, so that idle ones take no room.
	OneShot bool
	Logger  *slog.Logger
}

// A Server serves until it is closed. A nil one is a server that is off.
type Server struct {
	http   http.Server
	addr   netip.AddrPort
	cancel context.CancelFunc
	served chan struct{}
	active sync.RWMutex // is read-locked by each request
}

// CheckAddress reports a mistake in an address to listen on. An empty one is none.
func CheckAddress(listen string) error {
	_, port, err := net.SplitHostPort(listen)
	if _, portErr := strconv.ParseUint(port, 10, 16); listen != "" && errors.Join(err, portErr) != nil {
		return fmt.Errorf("%.60q is not a host and a port, such as 127.0.0.1:8080", listen)
	}
	return nil
}

// Start listens and serves. It returns nil for an empty address.
func Start(cfg Config) (*Server, error) {
	if cfg.Listen == "" {
		return nil, nil
	}
	l, err := net.Listen("tcp", cfg.Listen)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := &Server{addr: l.Addr().(*net.TCPAddr).AddrPort(), cancel: cancel, served: make(chan struct{})}
	s.http = http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			s.active.RLock()
			defer s.active.RUnlock()
			if ctx.Err() != nil {
				http.Error(w, "The shard is stopping.", http.StatusServiceUnavailable)
				return
			}
			w.Header().Set("X-Content-Type-Options", "nosniff")
			w.Header().Set("Cache-Control", "no-store")
			cfg.Handler.ServeHTTP(w, r)
		}),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 10 * time.Second, WriteTimeout: 90 * time.Second, IdleTimeout: 20 * time.Second,
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(errorLog{cfg.Logger.Handler()}, slog.LevelError),
	}
	s.http.SetKeepAlivesEnabled(!cfg.OneShot)
	scheme := "http"
	if l = netutil.LimitListener(l, cfg.Connections); cfg.TLS != nil {
		l, scheme = tls.NewListener(l, cfg.TLS), "https"
	}
	go func() {
		defer close(s.served)
		if err := s.http.Serve(l); !errors.Is(err, http.ErrServerClosed) {
			cfg.Logger.Error("a web server has failed", "server", cfg.Name, "error", err)
		}
	}()
	cfg.Logger.Info("serving", "server", cfg.Name, "url", scheme+"://"+s.addr.String())
	return s, nil
}

// errorLog drops the line for a failed handshake, with which any stranger could fill the log.
type errorLog struct{ slog.Handler }

func (l errorLog) Handle(ctx context.Context, r slog.Record) error {
	if strings.HasPrefix(r.Message, "http: TLS handshake error") {
		return nil
	}
	return l.Handler.Handle(ctx, r)
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() netip.AddrPort {
	if s == nil {
		return netip.AddrPort{}
	}
	return s.addr
}

// Close ends the context of each request, gives their answers a moment to leave,
// and returns when no handler runs.
func (s *Server) Close() {
	if s == nil {
		return
	}
	s.cancel()
	grace, cancel := context.WithTimeout(context.Background(), 250*time.Millisecond)
	defer cancel()
	if s.http.Shutdown(grace) != nil {
		_ = s.http.Close() // its only errors are of the listener, which is closed
	}
	<-s.served
	s.active.Lock()
	defer s.active.Unlock()
}

// HostName returns the name in a Host header, in lower case and without a port or a final dot.
func HostName(host string) string {
	name, _, _ := net.SplitHostPort(host)
	return strings.ToLower(strings.TrimSuffix(strings.Trim(cmp.Or(name, host), "[]"), "."))
}

// IsDirect reports whether a Host header is an IP address or localhost. A page that
// has pointed a name of its own at this machine, by DNS rebinding, can send neither.
func IsDirect(host string) bool {
	name := HostName(host)
	_, err := netip.ParseAddr(name)
	return err == nil || name == "localhost"
}
