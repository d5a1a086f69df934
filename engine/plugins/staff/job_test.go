package staff_test

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A slowShard has a clock that gains a millisecond each time that it is read, so all work is long.
type slowShard struct {
	*engine.Shard
	t       *testing.T
	replies chan string
	chest   *world.Item
}

const coins = 3000

func bootSlow(t *testing.T) slowShard {
	t.Parallel()
	var now atomic.Int64
	shard, err := engine.New(engine.Config{
		Clock:  engine.Clock{Ticks: func() time.Duration { return time.Duration(now.Add(int64(time.Millisecond))) }},
		Strict: true, Logger: slog.New(slog.DiscardHandler), Overrides: []string{"net.listen=127.0.0.1:0"},
	}, content(), staff.Plugin())
	require.NoError(t, err)
	ctx, stop := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- shard.Run(ctx) }()
	t.Cleanup(func() { stop(); require.NoError(t, <-result) })

	s := slowShard{Shard: shard, t: t, replies: make(chan string, 1000)}
	s.with(func(w *world.World) {
		s.chest, err = w.NewItem("box.bank", 1, world.Ground(w.Map("Felucca"), uo.Point{}))
		for i := 0; i < coins && err == nil; i++ {
			_, err = w.NewItem("coin.gold", 1, world.Inside(s.chest).Overfill())
		}
	})
	require.NoError(t, err)
	return s
}

// with holds the loop still, and calls fn on the test's goroutine.
func (s slowShard) with(fn func(*world.World)) {
	entered, release := make(chan *world.World), make(chan struct{})
	require.NoError(s.t, s.Post(func(w *world.World) { entered <- w; <-release }))
	defer close(release)
	fn(<-entered)
}

func (s slowShard) give(from *world.Account, line string) {
	caller := engine.Caller{Account: from, Access: world.AccessOwner, Reply: func(line string) { s.replies <- line }}
	if from != nil {
		caller.Access = from.Access()
	}
	require.NoError(s.t, s.Execute(caller, line))
}

func (s slowShard) await(start string) string {
	for {
		select {
		case line := <-s.replies:
			if strings.HasPrefix(line, start) {
				return line
			}
		case <-time.After(time.Minute):
			s.t.Fatalf("no reply begins with %q", start)
		}
	}
}

func (s slowShard) dyed() (n int) {
	s.with(func(*world.World) {
		for it := range s.chest.Contents() {
			n += int(it.Hue())
		}
	})
	return n
}

func TestALongSweepRunsInSlicesAndShowsItsProgress(t *testing.T) {
	s := bootSlow(t)
	s.with(func(*world.World) { s.give(nil, "global set hue 1 where coin.gold") })
	require.Contains(t, s.await("Searching"), "global cancel")
	require.Contains(t, s.await("The command"), "has 3000 targets, and cannot be undone. To go on, add the word confirm.")
	require.Zero(t, s.dyed())

	s.with(func(*world.World) { s.give(nil, "global set hue 1 where coin.gold confirm") })
	require.Regexp(t, `"set" is at \d+ of 3000 targets`, s.await("The command"))
	require.Equal(t, "Done for 3000 targets.", s.await("Done"))
	require.Equal(t, coins, s.dyed())
}

func TestASweepEndsWithACancelOrALossOfRank(t *testing.T) {
	for name, end := range map[string]func(slowShard, *world.Account){
		"cancel": func(s slowShard, a *world.Account) { s.give(a, "global cancel") },
		"owner":  func(s slowShard, _ *world.Account) { s.give(nil, "global cancel") },
		"demote": func(_ slowShard, a *world.Account) { a.SetAccess(world.AccessGameMaster) },
	} {
		t.Run(name, func(t *testing.T) {
			s, deleted := bootSlow(t), 0
			s.with(func(w *world.World) {
				a, err := w.NewAccount("admin")
				require.NoError(t, err)
				a.SetAccess(world.AccessAdministrator)
				world.On(w, func(*world.Deleted) {
					if deleted++; deleted == 100 {
						end(s, a)
					}
				})
				s.give(a, "global remove where coin.gold confirm")
			})
			require.Regexp(t, `after 10\d of 3000 targets`, s.await("Stopped"))
			s.with(func(*world.World) { require.InDelta(t, coins-100, s.chest.Count(), 9) })
		})
	}
}

func TestAFullContainerIsRemovedInSlices(t *testing.T) {
	s := bootSlow(t)
	s.with(func(*world.World) {
		s.give(nil, "remove "+s.chest.ID().String()+" confirm")
		require.Positive(t, s.chest.Count())
	})
	require.Contains(t, s.await("Removing"), "3000 items")
	s.await("Removed")
	s.with(func(w *world.World) { require.Zero(t, w.Counts().Items) })
}
