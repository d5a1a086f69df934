package socket

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/net/transport/internal/uring"
)

// acceptsPerTurn bounds the time and the descriptors that a flood of connections
// takes before any is refused. A multishot accept would take the whole backlog.
const acceptsPerTurn = 16

// A ringListener accepts connections for a ring.
type ringListener struct {
	ring     *ring
	listener *net.TCPListener
	fd       int // a copy of the listener's, which no one else can close under it
	retry    backoff

	stopping, resting atomic.Bool
	rest              *time.Timer
	accepting         int  // the Accepts in flight
	cancelling        bool // a Cancel is in flight
	ended             bool
}

func newRingListener(r *ring, listener *net.TCPListener) (*ringListener, error) {
	l := &ringListener{ring: r, listener: listener, retry: newBackoff(listener, r.cfg.Logger)}
	raw, err := listener.SyscallConn()
	if err != nil {
		return nil, err
	}
	var dupErr error
	err = raw.Control(func(fd uintptr) { l.fd, dupErr = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) })
	return l, cmp.Or(err, os.NewSyscallError("fcntl", dupErr))
}

// stop may be called from any goroutine.
func (l *ringListener) stop() {
	l.stopping.Store(true)
	l.ring.alert(l)
}

func (l *ringListener) advance() {
	switch r, stopping := l.ring, l.stopping.Load(); {
	case l.ended || l.cancelling:
	case stopping && l.accepting > 0:
		l.cancelling = true
		r.io.Cancel(l.fd)
	case stopping:
		if l.rest != nil {
			l.rest.Stop()
		}
		_ = unix.Close(l.fd) // StopAccepting reports on the original
		l.ended = true
		r.remove(l.fd)
		r.accepting.Done()
	case !l.resting.Load() && r.broken == nil:
		for ; l.accepting < acceptsPerTurn; l.accepting++ {
			r.io.Accept(l.fd)
		}
	}
}

func (l *ringListener) complete(c uring.Completion) {
	if c.Op == uring.Cancel {
		l.cancelling = false
		return
	}
	l.accepting--
	switch c.Err {
	case 0:
		l.retry.succeeded()
		l.admit(c.N)
	case unix.ECANCELED, unix.ECONNABORTED, unix.EINTR:
	default:
		if l.resting.Swap(true) {
			return
		}
		l.rest = time.AfterFunc(l.retry.failed(os.NewSyscallError("accept", c.Err)), func() {
			l.resting.Store(false)
			l.ring.alert(l)
		})
	}
}

func (l *ringListener) abandon() { l.accepting, l.cancelling = 0, false }

func (l *ringListener) admit(fd int) {
	r := l.ring
	local, localErr := unix.Getsockname(fd)
	remote, remoteErr := unix.Getpeername(fd) // it fails if the peer has reset already
	var handler Handler
	if localErr == nil && remoteErr == nil {
		handler = r.cfg.Accept(sockaddrPort(local), sockaddrPort(remote))
	}
	if handler == nil {
		_ = unix.Close(fd)
		return
	}
	tune(fd)
	s := &ringSocket{queues: queues{cfg: &r.cfg, handler: handler}, ring: r, fd: fd}
	r.add(fd, s)
	handler.Opened(s)
}

// tune sets what package net sets on a socket that it accepts. None of it is vital.
func tune(fd int) {
	const keepAliveSeconds = 15
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_NODELAY, 1)
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_KEEPIDLE, keepAliveSeconds)
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_KEEPINTVL, keepAliveSeconds)
	_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_KEEPALIVE, 1)
}

// sockaddrPort is addrPort for the kernel's addresses. A zone is given by its number.
func sockaddrPort(sa unix.Sockaddr) netip.AddrPort {
	switch sa := sa.(type) {
	case *unix.SockaddrInet4:
		return netip.AddrPortFrom(netip.AddrFrom4(sa.Addr), uint16(sa.Port))
	case *unix.SockaddrInet6:
		ip := netip.AddrFrom16(sa.Addr).Unmap()
		if sa.ZoneId != 0 {
			ip = ip.WithZone(strconv.FormatUint(uint64(sa.ZoneId), 10))
		}
		return netip.AddrPortFrom(ip, uint16(sa.Port))
	}
	return netip.AddrPort{}
}
