// Package rig runs shards for the engine's own tests: over pipes, and so on the
// fake clock of testing/synctest, with clients that speak the real protocol.
package rig

import (
	"bytes"
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/pipes"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Start is where new characters appear.
var Start = uo.Point{X: 5445, Y: 1153}

// Near returns a point at an offset from Start.
func Near(dx, dy int) uo.Point { return uo.Point{X: Start.X + dx, Y: Start.Y + dy} }

// A Shard is a running shard.
type Shard struct {
	*engine.Shard
	T   *testing.T
	Log *Log

	listener *pipes.Listener
	cancel   context.CancelFunc
	result   chan error
	stopped  bool
}

// Test runs fn on a fake clock, with a strict shard that has [Content] and the plugins.
func Test(t *testing.T, fn func(*testing.T, *Shard), plugins ...engine.Plugin) {
	synctest.Test(t, func(t *testing.T) { fn(t, Run(t, engine.Config{}, append(plugins, Content())...)) })
}

// Run starts a strict shard, which must stop cleanly when the test ends.
func Run(t *testing.T, cfg engine.Config, plugins ...engine.Plugin) *Shard {
	t.Helper()
	s, err := TryRun(t, cfg, plugins...)
	require.NoError(t, err)
	return s
}

// TryRun is [Run] for a boot that may fail.
func TryRun(t *testing.T, cfg engine.Config, plugins ...engine.Plugin) (*Shard, error) {
	s := &Shard{T: t, Log: new(Log), listener: pipes.Listen(), result: make(chan error, 1)}
	cfg.Listeners, cfg.Strict = append(cfg.Listeners, s.listener), true
	cfg.Logger = slog.New(slog.NewTextHandler(s.Log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	cfg.Rand = rand.New(rand.NewPCG(1, 2))
	cfg.Settings.Net.Batch = cmp.Or(cfg.Settings.Net.Batch, -1) // so that onlookers know all after synctest.Wait
	login := &cfg.Settings.Login
	login.HashMemoryKiB, login.HashPasses = cmp.Or(login.HashMemoryKiB, 8), cmp.Or(login.HashPasses, 1)
	var err error
	if s.Shard, err = engine.New(cfg, plugins...); err != nil {
		return s, err
	}
	var ctx context.Context
	ctx, s.cancel = context.WithCancel(context.Background())
	go func() { s.result <- s.Run(ctx) }()
	select {
	case <-s.Ready():
	case err := <-s.result:
		s.cancel()
		return s, err
	}
	t.Cleanup(func() {
		if !s.stopped {
			require.NoError(t, s.Stop(), s.Log)
		}
	})
	return s, nil
}

// Stop stops the shard, and returns what its Run did.
func (s *Shard) Stop() error {
	s.stopped = true
	s.cancel()
	return <-s.result
}

// With holds the loop still and calls fn on the test's goroutine, where it can fail the test.
func (s *Shard) With(fn func(w *world.World)) {
	s.T.Helper()
	entered, release := make(chan *world.World), make(chan struct{})
	require.NoError(s.T, s.Post(func(w *world.World) {
		entered <- w
		<-release
	}))
	defer close(release)
	fn(<-entered)
}

// Ground returns a place on Felucca at an offset from Start.
func Ground(w *world.World, dx, dy int) world.Place {
	return world.Ground(w.Map("Felucca"), Near(dx, dy))
}

// Item makes an item. Call it within [Shard.With].
func (s *Shard) Item(w *world.World, kind string, amount int, at world.Place) *world.Item {
	s.T.Helper()
	it, err := w.NewItem(kind, amount, at)
	require.NoError(s.T, err)
	return it
}

// Person makes a creature with a backpack at an offset from Start. Call it within [Shard.With].
func (s *Shard) Person(w *world.World, dx, dy int) *world.Mobile {
	s.T.Helper()
	m, err := w.NewMobile("person", w.Map("Felucca"), Near(dx, dy))
	require.NoError(s.T, err)
	s.Item(w, "pack", 1, world.WornBy(m))
	return m
}

// A Log holds what a shard has logged.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
