package transport_test

import (
	"bytes"
	"errors"
	"io"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
)

var errKicked = errors.New("kicked")

func TestSetVersionFramesTheVeryNextPacket(t *testing.T) {
	oldDrop, newDrop := bytes.Repeat([]byte{0x08}, 14), bytes.Repeat([]byte{0x08}, 15)
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		r.on = func(e *transport.Event) {
			if bytes.Equal(e.Frame, ping) {
				e.Conn.SetVersion(uo.Latest)
			}
		}
		p := r.connect()
		p.write(secretGame.wire(oldDrop, ping, newDrop, ping), 200)
		require.Equal(t, [][]byte{oldDrop, ping, newDrop, ping}, p.frames[1:])
	})
}

func TestAnImpossibleLengthClosesThatConnectionOnly(t *testing.T) {
	overPipes(t, transport.Config{MaxPacket: 100, MaxInput: 7}, func(t *testing.T, r *rig) {
		bystander := r.logIn(plainLogin)
		for _, bad := range [][]byte{{0xBF, 0, 0}, {0xBF, 0, 2}, {0xBF, 0xFF, 0xFF}, sized(101), {0x00, 0, 0}} {
			p := r.logIn(plainLogin)
			p.write(slices.Concat(sized(100), sized(3), bad), 500)
			require.ErrorIs(t, p.reason, transport.ErrPacketLength, "% X", bad)
			require.Equal(t, [][]byte{sized(100), sized(3)}, p.frames)
			require.Empty(t, p.readAll())
		}
		bystander.write(ping, 2)
		require.Equal(t, [][]byte{ping}, bystander.frames)
	})
}

func TestAFloodIsHeldBackAndStarvesNoOne(t *testing.T) {
	const pings = 5000
	overPipes(t, transport.Config{MaxInput: 1000}, func(t *testing.T, r *rig) {
		flooder, other := r.logIn(plainLogin), r.logIn(plainLogin)
		accepted := make(chan struct{}, pings)
		go func() {
			for range pings {
				_, _ = flooder.pipe.Write(ping)
				accepted <- struct{}{}
			}
		}()
		synctest.Wait()
		require.Len(t, accepted, 1000/len(ping))
		_, err := other.pipe.Write(ping)
		require.NoError(t, err)
		synctest.Wait()

		r.Poll(r.handle)
		require.Len(t, other.frames, 1)
		require.Less(t, len(flooder.frames), 100)
		require.Len(t, r.Ready(), 1)
		r.settle()
		require.Len(t, flooder.frames, pings)
	})
}

func TestFlushMakesOneWriteOfCopies(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		p, q := r.logIn(secretGame), r.logIn(secretGame)
		frame, block := sized(30), huffman.Append(nil, ping)
		for _, to := range []*peer{p, q} {
			to.Send(frame)
			to.Send(nil)
			to.SendCompressed(block)
		}
		clear(frame)
		clear(block)

		require.NoError(t, p.pipe.SetReadDeadline(time.Now().Add(time.Hour)))
		_, err := p.pipe.Read(frame)
		require.Error(t, err, "written before the flush")
		require.NoError(t, p.pipe.SetReadDeadline(time.Time{}))

		r.Flush()
		require.Equal(t, append(sized(30), ping...), secretGame.decode(p.read()))
		require.Equal(t, append(sized(30), ping...), secretGame.decode(q.read()))
	})
}

func TestASlowReaderGetsEveryPacketInOrder(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		p := r.logIn(secretGame)
		var want []byte
		for n := 3; n < 300; n++ {
			p.Send(sized(n))
			r.settle()
			want = append(want, sized(n)...)
		}
		p.Close(nil)
		require.Equal(t, want, secretGame.decode(p.readAll()))
	})
}

func TestAClientThatStopsReadingIsClosedAndDelaysNoOne(t *testing.T) {
	var log bytes.Buffer
	cfg := transport.Config{MaxOutput: 1000, Logger: slog.New(slog.NewTextHandler(&log, nil))}
	overPipes(t, cfg, func(t *testing.T, r *rig) {
		began := time.Now()
		stalled, other := r.logIn(plainLogin), r.logIn(plainLogin)
		for sent := 1; sent <= 30; sent++ {
			stalled.Send(sized(100))
			other.Send(sized(100))
			r.settle()
			require.Equal(t, sized(100), other.read())
			require.Equal(t, sent > 10, stalled.closed)
		}
		require.ErrorIs(t, stalled.reason, transport.ErrOutputFull)
		require.Equal(t, 1, bytes.Count(log.Bytes(), []byte(transport.ErrOutputFull.Error())))
		require.Empty(t, stalled.readAll())
		require.Zero(t, time.Since(began))
	})
}

func TestCloseFlushesAndEndsTheEvents(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		for _, c := range everyClient(9) {
			r.on = func(e *transport.Event) {
				e.Conn.Send([]byte{0x82, 0x03})
				if e.Kind == transport.Received {
					e.Conn.Close(errKicked)
					e.Conn.Close(io.ErrUnexpectedEOF)
					require.Equal(t, c.first(), e.Frame)
				}
			}
			p := r.connect()
			p.write(c.wire(ping), 200)
			require.Len(t, p.frames, 1)
			require.Equal(t, errKicked, p.reason)

			_, err := p.pipe.Write(make([]byte, 100_000))
			require.NoError(t, err, "a client may finish writing before it reads")
			require.Equal(t, []byte{0x82, 0x03}, c.decode(p.readAll()))
		}
	})
}

func TestCloseOutsidePollSignalsReady(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		p := r.connect()
		p.Close(errKicked)
		r.settle()
		require.Equal(t, errKicked, p.reason)
	})
}

func TestPacketsBeforeAHangUpAreDelivered(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		p := r.connect()
		_, err := p.pipe.Write(secretGame.wire(bytes.Repeat(ping, 200), ping[:1]))
		require.NoError(t, err)
		require.NoError(t, p.pipe.Close())
		r.settle()
		require.Len(t, p.frames, 201)
		require.ErrorIs(t, p.reason, io.EOF)
	})
}

func TestAFailedWriteClosesAConnectionThatIsNotBeingRead(t *testing.T) {
	overPipes(t, transport.Config{MaxInput: 2}, func(t *testing.T, r *rig) {
		p := r.logIn(plainLogin)
		_, err := p.pipe.Write(ping)
		require.NoError(t, err)
		require.NoError(t, p.pipe.Close())
		p.Send(ping)
		r.settle()
		require.ErrorIs(t, p.reason, io.ErrClosedPipe)
	})
}

func TestAPanicInTheHandlerLosesNoOtherEvent(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		peers := []*peer{r.logIn(plainLogin), r.logIn(plainLogin)}
		for _, p := range peers {
			_, err := p.pipe.Write(slices.Concat(ping, sized(5)))
			require.NoError(t, err)
		}
		synctest.Wait()
		r.on = func(*transport.Event) { panic("oops") }
		require.Panics(t, func() { r.Poll(r.handle) })

		r.on = func(*transport.Event) { r.Poll(func(*transport.Event) { t.Error("nested Poll delivered") }) }
		r.settle()
		for _, p := range peers {
			require.Equal(t, [][]byte{ping, sized(5)}, p.frames)
		}
	})
}
