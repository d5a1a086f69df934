package engine_test

import (
	"context"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

// onlookerWaits has a player take a step, which must be answered at once, and
// returns how long after that another sees it.
func onlookerWaits(t *testing.T, s *rig.Shard, walker, onlooker *rig.Player) time.Duration {
	began := time.Now()
	require.NoError(t, walker.Walk(s.Context(), (walker.Self().Direction.Facing()+1)%8))
	require.Zero(t, time.Since(began))
	self := walker.Self()
	require.NoError(t, onlooker.Wait(s.Context(), func(p *client.Picture) bool {
		seen, _ := p.Mobile(self.Serial)
		return seen.Direction.Facing() == self.Direction.Facing()
	}))
	return time.Since(began)
}

func TestOnlookersWaitWithinTheBatchingLimits(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		overrides       []string
		calm, saturated time.Duration
	}{
		"by default": {[]string{"net.batch=16ms"}, 16 * ms, 50 * ms},
		"as set":     {[]string{"net.batch=4ms", "net.batch_saturated=8ms"}, 4 * ms, 8 * ms},
		"off":        {[]string{"net.batch=0s"}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := rig.Run(t, engine.Config{Overrides: c.overrides}, rig.Content())
				ann, bob := s.Join("Ann"), s.Join("Bob")
				check := func(limit time.Duration) {
					require.InDelta(t, limit-limit/16, onlookerWaits(t, s, ann, bob), float64(limit/16))
				}
				time.Sleep(time.Second)
				check(c.calm)
				s.With(func(*world.World) { time.Sleep(10 * time.Second) })
				check(c.saturated)
				time.Sleep(time.Second)
				check(c.calm)
			})
		})
	}
}

func TestBatchingWakesTheLoopOnlyWhileOutputWaits(t *testing.T) {
	readings := func(batch string) (n int64) {
		synctest.Test(t, func(t *testing.T) {
			var count atomic.Int64
			boot := time.Now()
			clock := engine.Clock{Wall: func() time.Time { count.Add(1); return time.Now() }, Ticks: func() time.Duration { return time.Since(boot) }}
			s := rig.Run(t, engine.Config{Overrides: []string{"net.batch=" + batch}, Clock: clock}, rig.Content())
			onlookerWaits(t, s, s.Join("Ann"), s.Join("Bob"))
			time.Sleep(time.Until(boot.Add(time.Second + time.Second/2)))
			count.Store(0)
			time.Sleep(30 * time.Second)
			n = count.Load()
		})
		return n
	}
	require.Equal(t, readings("0s"), readings("16ms"))
}

func TestAShardBehindAProxyKnowsItsPlayers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := rig.Run(t, engine.Config{Overrides: []string{"net.proxies=10.0.0.0/8", "net.debug_ciphers=true"}}, rig.Content())
		var dialled []string
		ann := s.JoinAs(client.Dialer{Version: uo.Latest, Encrypted: true, Dial: func(_ context.Context, addr string) (net.Conn, error) {
			dialled = append(dialled, addr)
			conn, err := s.DialFrom("10.0.0.5")
			if err == nil {
				_, err = io.WriteString(conn, "PROXY TCP4 192.0.2.1 198.51.100.2 4000 2600\r\n")
			}
			return conn, err
		}}, "Ann")
		s.With(func(*world.World) { require.Equal(t, "192.0.2.1:4000", ann.Mobile.Client().Addr().String()) })
		require.Equal(t, []string{rig.Addr, "198.51.100.2:2600"}, dialled, "the relay names the proxy")
		require.Contains(t, s.Log.String(), `msg="cipher detected" remote=192.0.2.1:4000`)

		_, err := rig.TryRun(t, engine.Config{Overrides: []string{"net.proxies=::ffff:10.0.0.5/128"}}, rig.Content())
		require.ErrorContains(t, err, "net.proxies")
	})
}
