package main

import (
	"context"
	"log/slog"
	"net"
	"os"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

// pipes is a listener in memory, so that the clock can be a fake one.
type pipes struct {
	conns chan net.Conn
	close sync.Once
}

func (p *pipes) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 2593} }
func (p *pipes) Close() error   { p.close.Do(func() { close(p.conns) }); return nil }

func (p *pipes) Accept() (net.Conn, error) {
	if c, ok := <-p.conns; ok {
		return c, nil
	}
	return nil, net.ErrClosed
}

// start runs a shard, and returns a trial of ten bots, who all start on one tile.
func start(t *testing.T, set ...string) (*engine.Shard, trial) {
	p := &pipes{conns: make(chan net.Conn)}
	shard, err := engine.New(engine.Config{
		Listeners: []net.Listener{p}, Logger: slog.New(slog.DiscardHandler), Strict: true,
		Overrides: append(set, "login.hash_memory_kib=8", "net.public_address=127.0.0.1:2593"),
	})
	require.NoError(t, err)
	result := make(chan error)
	go func() { result <- shard.Run(t.Context()) }()
	t.Cleanup(func() { require.NoError(t, <-result) })
	dial := func(context.Context, string) (net.Conn, error) {
		near, far := net.Pipe()
		p.conns <- far
		return near, nil
	}
	return shard, trial{bots: 10, warmup: time.Second + time.Millisecond, duration: 10 * time.Second, dialer: client.Dialer{Dial: dial, Version: uo.Latest}}
}

func TestAnOnlookerWaitsAsLongAsBatchingAllowsAndTheMoverNotAtAll(t *testing.T) {
	for _, batch := range []time.Duration{0, 16 * time.Millisecond, 100 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			_, trial := start(t, "net.batch="+batch.String())
			r, err := trial.run(t.Context())
			require.NoError(t, err)
			require.EqualValues(t, 500, r.ack.count.Load())
			require.Zero(t, r.ack.quantile(1))
			require.InDelta(t, 9*500, r.seen.count.Load(), 45, "each step is seen by the nine others")
			require.Equal(t, r.updates.Load(), r.seen.count.Load())
			require.LessOrEqual(t, r.seen.quantile(1), batch)
			require.GreaterOrEqual(t, r.seen.quantile(1), batch*7/8)
			require.Contains(t, r.String(), "50 (in all 0 refused, 0 held back)")
		})
	}
}

func TestASlowShardShowsInTheAnswersAndARefusedStepIsCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shard, trial := start(t)
		require.NoError(t, shard.Post(func(w *world.World) {
			world.On(w, func(e *world.Walk) {
				if time.Sleep(3 * time.Millisecond); e.To.X%5 == 0 {
					e.Deny("")
				}
			})
		}))
		r, err := trial.run(t.Context())
		require.NoError(t, err)
		require.Equal(t, 3*time.Millisecond, r.ack.quantile(0.99))
		require.Positive(t, r.refused.Load())
		require.InDelta(t, 500, r.ack.count.Load()+r.refused.Load(), 1)
		require.Greater(t, r.ack.count.Load(), 2*r.refused.Load(), "a bot turns away from what stops it")
	})
}

func TestABotThatIsDroppedOrKeptOutFailsTheTrial(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shard, trial := start(t)
		require.NoError(t, shard.Post(func(w *world.World) {
			world.After(w, 5*time.Second, func() { w.Mobile(1).Client().Disconnect("a test") })
		}))
		r, err := trial.run(t.Context())
		require.ErrorContains(t, err, "a bot was dropped")
		require.Equal(t, 1, r.dropped)
	})
	synctest.Test(t, func(t *testing.T) {
		_, trial := start(t, "login.closed=true")
		r, err := trial.run(t.Context())
		require.ErrorContains(t, err, "did not get in")
		require.Nil(t, r)
	})
}

func TestAProcessIsReadFromProc(t *testing.T) {
	_, err := usageOf(-1)
	require.ErrorContains(t, err, "-pid needs a running process")
	if runtime.GOOS == "linux" {
		u, err := usageOf(os.Getpid())
		require.NoError(t, err)
		require.Greater(t, u.rss, 1<<20)
		require.Less(t, u.rss, 1<<34)
	}
}
