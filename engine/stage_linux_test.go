package engine_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A stage is a shard with the standard plugins on the real clock, for timing its passes.
type stage struct {
	*engine.Shard
	b    *testing.B
	addr string
	stop func()
}

func newStage(b *testing.B, settings ...string) *stage {
	listener, err := new(net.ListenConfig).Listen(b.Context(), "tcp", "127.0.0.1:0")
	require.NoError(b, err)
	s := &stage{b: b, addr: listener.Addr().String()}
	s.Shard, err = engine.New(engine.Config{
		Dir: b.TempDir(), Listeners: []net.Listener{listener}, Logger: slog.New(slog.DiscardHandler), Rand: rand.New(rand.NewPCG(1, 2)),
		Overrides: append([]string{"login.hash_memory_kib=8", "login.hash_passes=1", "backup.every=0s", "firewall.connections=0", "limits.action_rate=0"}, settings...),
	}, standard.Plugin())
	require.NoError(b, err)
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- s.Run(ctx) }()
	s.stop = func() { cancel(); require.NoError(b, <-result) }
	<-s.Ready()
	return s
}

func (s *stage) with(fn func(*world.World)) {
	require.NoError(s.b, s.Do(s.b.Context(), func(w *world.World) error { fn(w); return nil }))
}

// until asks the loop a hundred times a second.
func (s *stage) until(done func(*world.World) bool) {
	for finished := false; !finished; time.Sleep(10 * time.Millisecond) {
		s.with(func(w *world.World) { finished = done(w) })
	}
}

func onFelucca(w *world.World, x, y, z int) world.Place {
	return world.Ground(w.Map("Felucca"), uo.Point{X: 2000 + x, Y: 2000 + y, Z: z})
}

// An actor is a player on a stage.
type actor struct {
	*client.Client
	mobile  *world.Mobile
	cursors chan packet.Cursor
}

func (s *stage) join(name string) *actor {
	a := &actor{cursors: make(chan packet.Cursor, 8)}
	var err error
	a.Client, err = client.Dialer{OnFrame: func(frame []byte) {
		var p packet.TargetRequest
		if frame[0] == 0x6C && p.Decode(frame, uo.Latest) == nil {
			a.cursors <- p.Cursor
		}
	}}.Login(s.b.Context(), s.addr, name, "secret")
	require.NoError(s.b, err)
	require.NoError(s.b, a.Create(s.b.Context(), packet.CreateCharacter{Name: name}))
	s.with(func(w *world.World) {
		a.mobile = w.Mobile(a.Self().Serial)
		must(0, a.mobile.Teleport(w.Map("Felucca"), onFelucca(w, 0, 0, 0).Point()))
	})
	return a
}

// point answers the next cursor with a tile.
func (a *actor) point(x, y int) {
	must(0, a.Send(&packet.TargetReply{Cursor: <-a.cursors, At: uo.Point{X: 2000 + x, Y: 2000 + y}}))
}

// longestPass has the loop read the clocks once a pass while fn runs, after it has saved the
// set-up. A pass counts for no more than the CPU time that the process had in it.
func (s *stage) longestPass(fn func()) (longest time.Duration) {
	require.NoError(s.b, s.Save(s.b.Context()))
	time.Sleep(100 * time.Millisecond)
	runtime.GC()
	cpuTime := func() time.Duration {
		var t unix.Timespec
		_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &t) // which Linux always has
		return time.Duration(t.Nano())
	}
	var ending atomic.Bool
	done, last, lastCPU := make(chan struct{}), time.Now(), cpuTime()
	var note func(*world.World)
	note = func(*world.World) {
		end, now, cpu := ending.Load(), time.Now(), cpuTime()
		if longest, last, lastCPU = max(longest, min(now.Sub(last), cpu-lastCPU)), now, cpu; end {
			close(done)
		} else {
			_ = s.Post(note) // the shard outlasts the measurement
		}
	}
	require.NoError(s.b, s.Post(note))
	fn()
	s.with(func(*world.World) {})
	ending.Store(true)
	<-done
	return longest
}
