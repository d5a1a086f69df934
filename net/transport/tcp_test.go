package transport_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net"
	"net/netip"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/transport"
)

var backends = []transport.Backend{transport.Portable, transport.IOUring}

// tcpRig skips the test if the kernel forbids the back end.
func tcpRig(tb testing.TB, cfg transport.Config) *rig {
	if cfg.Listen == nil {
		cfg.Listen = []string{anyLoopbackPort}
	}
	r := newRig(tb, cfg)
	require.Equal(tb, cfg.Backend, r.Backend())
	return r
}

func eachBackend(t *testing.T, test func(*testing.T, transport.Backend)) {
	for _, backend := range backends {
		t.Run(backend.String(), func(t *testing.T) { test(t, backend) })
	}
}

// overTCP runs test against each back end.
func overTCP(t *testing.T, cfg transport.Config, test func(*testing.T, *rig)) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		cfg.Backend = backend
		test(t, tcpRig(t, cfg))
	})
}

// call opens a TCP connection and writes to it.
func (r *rig) call(wire []byte) *net.TCPConn {
	conn, err := net.DialTCP("tcp", nil, net.TCPAddrFromAddrPort(r.Addrs()[0]))
	require.NoError(r.tb, err)
	r.tb.Cleanup(func() { _ = conn.Close() })
	require.NoError(r.tb, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = conn.Write(wire)
	require.NoError(r.tb, err)
	return conn
}

// answer waits for the first frame of the next connection.
func (r *rig) answer(conn net.Conn) *peer {
	n := len(r.records)
	r.until(func() bool { return len(r.records) > n && len(r.records[n].frames) > 0 })
	return &peer{r.records[n], r, conn}
}

// dial logs a client in over TCP.
func (r *rig) dial(c client) *peer { return r.answer(r.call(c.wire())) }

func (p *peer) expect(want []byte) {
	p.rig.tb.Helper()
	got := make([]byte, len(want))
	_, err := io.ReadFull(p.pipe, got)
	require.NoError(p.rig.tb, err)
	require.True(p.rig.tb, bytes.Equal(want, got), "other bytes than were sent")
}

// echo checks that a plain login client is served in both directions.
func (p *peer) echo() {
	p.rig.tb.Helper()
	_, err := p.pipe.Write(ping)
	require.NoError(p.rig.tb, err)
	n := len(p.frames)
	p.rig.until(func() bool { return len(p.frames) > n })
	p.Send(p.frames[n])
	p.rig.Flush()
	p.expect(ping)
}

// torrent is more than kernels buffer for one connection, so writes of it fall short.
const torrent = 16 << 20

// roomy lets a torrent wait for as long as it takes.
var roomy = transport.Config{MaxOutput: 2 * torrent, Linger: time.Hour}

func noise(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(b)
	return b
}

func TestOnlyTheThreadOfIOUringCountsAsBusy(t *testing.T) {
	began := time.Now()
	overTCP(t, transport.Config{}, func(t *testing.T, r *rig) {
		r.dial(plainLogin).echo()
		busy := r.Traffic().Busy
		require.Equal(t, r.Backend() == transport.IOUring, busy > 0)
		require.Less(t, busy, time.Since(began))
	})
}

func TestEveryClientOverTCP(t *testing.T) {
	listen := []string{anyLoopbackPort, anyLoopbackPort, "[::ffff:127.0.0.1]:0"}
	overTCP(t, transport.Config{Listen: listen, MaxInput: 7}, func(t *testing.T, r *rig) {
		require.Len(t, r.Addrs(), 1)
		for _, c := range everyClient(5) {
			conn := r.call(c.wire(sized(3000), ping))
			require.NoError(t, conn.CloseWrite())
			r.on = func(e *transport.Event) { e.Conn.Send(e.Frame) }
			p := r.answer(conn)
			r.until(func() bool { return p.closed })
			require.ErrorIs(t, p.reason, io.EOF)
			require.Equal(t, slices.Concat(c.first(), sized(3000), ping), c.decode(p.readAll()))
			require.Equal(t, r.Addrs()[0], p.LocalAddr())
			require.Equal(t, conn.LocalAddr().String(), p.RemoteAddr().String())
		}
	})
}

func TestIPv6(t *testing.T) {
	scout, err := net.Listen("tcp", "[::1]:0")
	if err != nil {
		t.Skip(err)
	}
	require.NoError(t, scout.Close())
	overTCP(t, transport.Config{Listen: []string{"[::1]:0"}}, func(t *testing.T, r *rig) {
		p := r.dial(plainLogin)
		require.Equal(t, p.pipe.LocalAddr().String(), p.RemoteAddr().String())
	})
}

func TestTCPAndPipesShareAServerAndItsLimit(t *testing.T) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		pipes := newPipeListener()
		r := tcpRig(t, transport.Config{Backend: backend, Listeners: []net.Listener{pipes}, MaxConns: 2})
		near, far := net.Pipe()
		pipes.conns <- far
		_, err := near.Write(plainLogin.wire())
		require.NoError(t, err)
		r.answer(near).echo()
		r.dial(plainLogin).echo()
		_, err = r.call(nil).Read(make([]byte, 1))
		require.ErrorIs(t, err, io.EOF)
	})
}

func TestAProxyOverTCP(t *testing.T) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		var d doorman
		r := tcpRig(t, transport.Config{Backend: backend, Admit: d.admit, MaxInput: 16, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
		_, err := r.call([]byte("PROXY TCP4 " + banned + " 192.0.2.2 1 2\r\n")).Read(make([]byte, 1))
		require.ErrorIs(t, err, io.EOF)
		r.call([]byte("PROX"))
		p := r.answer(r.call(append([]byte(textHeader), plainLogin.wire()...)))
		p.echo()
		require.NoError(t, p.pipe.Close())
		require.NoError(t, r.Close())
		asked, released := d.seen()
		require.Equal(t, []string{banned + ":1", p.RemoteAddr().String()}, asked)
		require.Equal(t, 1, released)
	})
}

func TestShortWritesLoseNothingAndDelayNoOne(t *testing.T) {
	overTCP(t, roomy, func(_ *testing.T, r *rig) {
		slow, other := r.dial(plainLogin), r.dial(plainLogin)
		want := noise(torrent + 1<<20)
		slow.Send(want[:torrent])
		r.Flush()
		read := 0
		for more := range slices.Chunk(want[torrent:], 100_000) {
			other.echo()
			slow.Send(more)
			r.Flush()
			slow.expect(want[read:][:1<<20])
			read += 1 << 20
		}
		slow.expect(want[read:])
		slow.echo()
	})
}

func TestAResetInMidSend(t *testing.T) {
	overTCP(t, roomy, func(t *testing.T, r *rig) {
		conn := r.call(plainLogin.wire())
		p, other := r.answer(conn), r.dial(plainLogin)
		p.Send(noise(torrent))
		r.Flush()
		p.expect(noise(100))
		require.NoError(t, conn.SetLinger(0))
		require.NoError(t, conn.Close())
		r.until(func() bool { return p.closed })
		require.Error(t, p.reason)
		other.echo()
		require.NoError(t, other.pipe.Close())
		require.NoError(t, r.Close(), "it must not linger")
	})
}

func TestACloseDeliversSendsInFlightWhileThePeerIsStillSending(t *testing.T) {
	overTCP(t, roomy, func(t *testing.T, r *rig) {
		p := r.dial(plainLogin)
		flooded := make(chan struct{})
		go func() {
			defer close(flooded)
			for flood := bytes.Repeat(ping, 1000); ; {
				if _, err := p.pipe.Write(flood); err != nil {
					return
				}
			}
		}()
		r.until(func() bool { return len(p.frames) > 1 })

		want := noise(torrent)
		p.Send(want[:torrent-10])
		r.Flush()
		p.Send(want[torrent-10:])
		p.Close(errKicked)
		p.expect(want)
		require.Empty(t, p.readAll())
		require.NoError(t, p.pipe.Close())
		<-flooded
	})
}

func TestLingerEndsSendsInFlight(t *testing.T) {
	overTCP(t, transport.Config{MaxOutput: 2 * torrent, Linger: 20 * time.Millisecond}, func(t *testing.T, r *rig) {
		stalled, silent := r.dial(plainLogin), r.dial(plainLogin)
		stalled.Send(make([]byte, torrent))
		silent.echo()
		require.NoError(t, r.Close(), "though neither peer closes")
		n, err := io.Copy(io.Discard, stalled.pipe)
		require.Less(t, n, int64(torrent))
		require.Error(t, err, "a cut stream must not look whole")
		require.NotErrorIs(t, err, os.ErrDeadlineExceeded)
		require.Empty(t, silent.readAll())
	})
}

func TestAClientThatStopsReadingIsClosedOverTCP(t *testing.T) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		var log journal
		r := tcpRig(t, transport.Config{Backend: backend, Linger: time.Hour, Logger: log.logger()})
		stalled, other := r.dial(plainLogin), r.dial(plainLogin)
		for frame := sized(60_000); !stalled.closed; other.echo() {
			stalled.Send(frame)
		}
		require.ErrorIs(t, stalled.reason, transport.ErrOutputFull)
		require.Equal(t, 1, log.count(transport.ErrOutputFull.Error()))
		require.NoError(t, other.pipe.Close())
		require.NoError(t, r.Close(), "it must not linger")
	})
}

func TestInputIsHeldBackUntilItIsPolled(t *testing.T) {
	overTCP(t, transport.Config{}, func(t *testing.T, r *rig) {
		conn := r.call(plainLogin.wire())
		p := r.answer(conn)
		require.NoError(t, conn.SetWriteBuffer(128<<10))
		frame := sized(10_000)
		flood := bytes.Repeat(frame, torrent/len(frame))

		require.NoError(t, conn.SetWriteDeadline(time.Now().Add(200*time.Millisecond)))
		n, err := conn.Write(flood)
		require.ErrorIs(t, err, os.ErrDeadlineExceeded)
		require.NoError(t, conn.CloseWrite())

		r.until(func() bool { return p.closed })
		require.True(t, bytes.Equal(flood[:n-n%len(frame)], slices.Concat(p.frames[1:]...)))
	})
}

func TestAListenerThatItsMakerHasClosedDoesNotHoldUpClose(t *testing.T) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		l, err := net.Listen("tcp", anyLoopbackPort)
		require.NoError(t, err)
		r := tcpRig(t, transport.Config{Backend: backend, Listen: []string{}, Listeners: []net.Listener{l}})
		p := r.dial(plainLogin)
		require.NoError(t, l.Close())
		p.echo()
		require.NoError(t, p.pipe.Close())
		require.NoError(t, r.Close())
	})
}

// From 100 connections on, io_uring lets input gather between its turns.
func TestEachOfACrowdIsAnsweredAloneAndAllAtOnce(t *testing.T) {
	overTCP(t, transport.Config{}, func(_ *testing.T, r *rig) {
		var crowd []*peer
		for range 120 {
			crowd = append(crowd, r.dial(plainLogin))
		}
		for _, p := range crowd {
			p.echo()
		}
		message := noise(3000)
		for _, p := range crowd {
			p.Send(message)
		}
		r.Flush()
		for _, p := range crowd {
			p.expect(message)
		}
	})
}

func TestAPlayerIsServedWhileOthersComeAndGo(t *testing.T) {
	eachBackend(t, func(t *testing.T, backend transport.Backend) {
		var d doorman
		var log journal
		r := tcpRig(t, transport.Config{Backend: backend, Admit: d.admit, Logger: log.logger()})
		p := r.dial(plainLogin)
		for i := range 300 {
			conn := r.call([][]byte{nil, noise(50), secretGame.wire(ping)}[i%3])
			require.NoError(t, conn.SetLinger(i%2-1)) // every other one resets
			require.NoError(t, conn.Close())
			if i%20 == 0 {
				p.echo()
			}
		}
		require.NoError(t, p.pipe.Close())
		require.NoError(t, r.Close())
		asked, released := d.seen()
		require.Len(t, asked, released)
		require.Empty(t, log.String())
	})
}
