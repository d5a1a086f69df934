package transport_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"runtime"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/transport"
)

const anyLoopbackPort = "127.0.0.1:0"

func TestAPipeHasNoAddressAndNeedsNoRing(t *testing.T) {
	overPipes(t, transport.Config{Backend: transport.IOUring}, func(t *testing.T, r *rig) {
		require.Equal(t, transport.Portable, r.Backend())
		require.Equal(t, []netip.AddrPort{{}}, r.Addrs())
		require.Zero(t, r.connect().RemoteAddr())
	})
}

func TestAFailedListenNamesTheAddressAndLeavesNothingOpen(t *testing.T) {
	taken := newRig(t, transport.Config{Listen: []string{anyLoopbackPort}}).Addrs()[0].String()
	scout := newRig(t, transport.Config{Listen: []string{anyLoopbackPort}})
	free := scout.Addrs()[0].String()
	require.NoError(t, scout.Close())

	for want, cfg := range map[string]transport.Config{
		taken:              {Listen: []string{free, taken}},
		`"127.0.0.1"`:      {Listen: []string{free, "127.0.0.1"}},
		"MaxPacket is 64":  {MaxPacket: 64},
		"MaxConns is -1":   {MaxConns: -1},
		"Linger":           {Linger: -1},
		"encryption mode":  {Encryption: 3},
		"not a back end":   {Backend: 3},
		"match no address": {Proxies: []netip.Prefix{netip.MustParsePrefix("::ffff:10.0.0.0/104")}},
	} {
		given := newPipeListener()
		cfg.Listeners = []net.Listener{given}
		_, err := transport.Listen(cfg)
		require.ErrorContains(t, err, want)
		_, err = given.Accept()
		require.ErrorIs(t, err, io.ErrClosedPipe)
	}
	newRig(t, transport.Config{Listen: []string{free}})
}

func TestEncryptionAsText(t *testing.T) {
	for text, want := range map[string]transport.Encryption{"both": transport.Both, "PLAIN": transport.Plain, "Encrypted": transport.Encrypted} {
		got := transport.Encryption(9)
		require.NoError(t, got.UnmarshalText([]byte(text)))
		require.Equal(t, want, got)
		written, err := got.MarshalText()
		require.NoError(t, err)
		require.Equal(t, bytes.ToLower([]byte(text)), written)
	}
	require.ErrorContains(t, new(transport.Encryption).UnmarshalText([]byte("none")), "both, plain or encrypted")
	require.Equal(t, "closed game 9", fmt.Sprint(transport.Closed, transport.Game, transport.Encryption(9)))
}

func TestBackendAsText(t *testing.T) {
	for want, text := range []string{"auto", "io_uring", "portable"} {
		got := transport.Backend(9)
		require.NoError(t, got.UnmarshalText(bytes.ToUpper([]byte(text))))
		require.EqualValues(t, want, got)
		written, err := got.MarshalText()
		require.NoError(t, err)
		require.Equal(t, text, string(written))
	}
	require.ErrorContains(t, new(transport.Backend).UnmarshalText([]byte("epoll")), "auto, io_uring or portable")
}

func TestAcceptErrorsBackOffAndGoOn(t *testing.T) {
	var log bytes.Buffer
	overPipes(t, transport.Config{Logger: slog.New(slog.NewTextHandler(&log, nil))}, func(t *testing.T, r *rig) {
		began := time.Now()
		for range 12 {
			r.listener.errs <- syscall.EMFILE
		}
		r.logIn(plainLogin)
		require.WithinRange(t, time.Now(), began.Add(time.Second), began.Add(10*time.Second))
		require.Equal(t, 1, bytes.Count(log.Bytes(), []byte(syscall.EMFILE.Error())))
	})
}

func TestMaxConnsCountsThoseThatLinger(t *testing.T) {
	overPipes(t, transport.Config{MaxConns: 1, Linger: time.Minute}, func(t *testing.T, r *rig) {
		first := r.logIn(plainLogin)
		require.Empty(t, r.connect().readAll())
		first.Send(ping)
		first.Close(nil)
		require.Empty(t, r.connect().readAll())
		require.Len(t, r.records, 1)

		time.Sleep(time.Minute)
		r.settle()
		r.logIn(plainLogin)
		require.Len(t, r.records, 2)
	})
}

func TestServerCloseFlushesWithinLinger(t *testing.T) {
	overPipes(t, transport.Config{Linger: time.Minute}, func(t *testing.T, r *rig) {
		reader, stalled := r.logIn(secretGame), r.logIn(secretGame)
		unseen, far := net.Pipe()
		r.listener.conns <- far
		synctest.Wait()
		reader.Send(ping)
		stalled.Send(ping)
		read := make(chan []byte)
		go func() {
			wire, _ := io.ReadAll(reader.pipe)
			read <- wire
		}()

		began := time.Now()
		require.NoError(t, r.Close())
		require.Equal(t, time.Minute, time.Since(began))
		require.Equal(t, ping, secretGame.decode(<-read))
		_, err := unseen.Read(make([]byte, 1))
		require.ErrorIs(t, err, io.EOF)

		r.settle()
		require.Len(t, r.records, 2)
		require.ErrorIs(t, reader.reason, transport.ErrServerClosed)
		require.ErrorIs(t, stalled.reason, transport.ErrServerClosed)
	})
}

// roundTrip returns a function that has an encrypted client's ping answered over TCP.
func roundTrip(r *rig) func() {
	tb, p := r.tb, r.dial(secretGame)
	_, out := secretGame.streams()
	out.XORKeyStream(make([]byte, 65), secretGame.first())

	block := huffman.Append(nil, ping)
	request, reply := make([]byte, len(ping)), make([]byte, 2*len(block))
	answered := false
	answer := func(e *transport.Event) {
		e.Conn.Send(e.Frame)
		e.Conn.SendCompressed(block)
		answered = true
	}
	return func() {
		out.XORKeyStream(request, ping)
		if _, err := p.pipe.Write(request); err != nil {
			tb.Fatal(err)
		}
		for answered = false; !answered; r.Flush() {
			<-r.Ready()
			r.Poll(answer)
		}
		if _, err := io.ReadFull(p.pipe, reply); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestTheSteadyStateAllocatesNothing(t *testing.T) {
	overTCP(t, transport.Config{}, func(t *testing.T, r *rig) {
		require.Zero(t, testing.AllocsPerRun(500, roundTrip(r)))
	})
}

func TestAnIdleConnectionKeepsNoLargeBuffer(t *testing.T) {
	const conns = 100
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		before := heap()
		for range conns {
			p := r.logIn(plainLogin)
			p.write(sized(20_000), 20_000)
			p.Send(p.frames[0])
			p.frames = nil
			r.Flush()
			p.read()
		}
		require.Less(t, (heap()-before)/conns, int64(6<<10), "bytes for each, the pipe included")
	})
}

func BenchmarkRoundTrip(b *testing.B) {
	for _, backend := range backends {
		b.Run(backend.String(), func(b *testing.B) {
			trip := roundTrip(tcpRig(b, transport.Config{Backend: backend}))
			b.ReportAllocs()
			for b.Loop() {
				trip()
			}
		})
	}
}
