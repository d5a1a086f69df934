package socket

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"time"

	"github.com/uokit/uokit/internal/quiet"
)

// Listen opens TCP listeners that cover the addresses. If it fails, it leaves none open.
func Listen(addresses []string) ([]net.Listener, error) {
	addrs, err := Resolve(addresses)
	if err != nil {
		return nil, err
	}
	var listeners []net.Listener
	for _, addr := range addrs {
		network := "tcp"
		if addr.Addr().Is4() {
			network = "tcp4" // or 0.0.0.0 would take IPv6 as well
		}
		l, err := net.ListenTCP(network, net.TCPAddrFromAddrPort(addr))
		if err != nil {
			return nil, errors.Join(err, CloseAll(listeners)) // it names the address
		}
		listeners = append(listeners, l)
	}
	return listeners, nil
}

// Addrs returns the listeners' addresses, with a zero for one that has no IP address.
func Addrs(listeners []net.Listener) []netip.AddrPort {
	addrs := make([]netip.AddrPort, len(listeners))
	for i, l := range listeners {
		addrs[i] = addrPort(l.Addr())
	}
	return addrs
}

// CloseAll closes the listeners that are still open.
func CloseAll[L net.Listener](listeners []L) error {
	var errs []error
	for _, l := range listeners {
		if err := l.Close(); err != nil && !errors.Is(err, net.ErrClosed) {
			errs = append(errs, fmt.Errorf("close listener: %w", err))
		}
	}
	return errors.Join(errs...)
}

const (
	firstBackoff = 5 * time.Millisecond
	lastBackoff  = time.Second
)

// A backoff paces a listener that cannot accept, as when the process is out of
// file descriptors.
type backoff struct {
	listener netip.AddrPort
	log      *slog.Logger
	pause    time.Duration
}

func newBackoff(l net.Listener, logger *slog.Logger) backoff {
	return backoff{
		listener: addrPort(l.Addr()),
		log:      quiet.Logger(logger, 1, 10*time.Second),
	}
}

// failed reports a failure, and returns how long to wait before the next try.
func (b *backoff) failed(err error) time.Duration {
	b.log.Warn("cannot accept connections, retrying", slog.Any("listener", b.listener), slog.Any("error", err))
	b.pause = min(max(2*b.pause, firstBackoff), lastBackoff)
	return b.pause
}

func (b *backoff) succeeded() { b.pause = 0 }
