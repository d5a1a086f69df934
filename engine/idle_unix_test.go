//go:build unix

package engine_test

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
)

var idleTime = flag.Duration("idle", 16*time.Minute, "how long BenchmarkIdle watches a shard")

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkIdle reports the processor time of the whole process, as a share of
// one core, while a shard with a save on disk and default settings has no players.
func BenchmarkIdle(b *testing.B) {
	for _, items := range []int{0, *benchItems} {
		b.Run(fmt.Sprint(items, "-items"), func(b *testing.B) {
			cfg := engine.Config{Dir: b.TempDir(), Logger: slog.New(slog.DiscardHandler), Overrides: []string{"net.listen=127.0.0.1:0"}}
			require.NoError(b, must(engine.New(cfg, rig.Content())).Edit(func(w *world.World) error { fillLargeWorld(w, items); return nil }))
			shard, result := must(engine.New(cfg, rig.Content())), make(chan error)
			ctx, stop := context.WithCancel(b.Context())
			go func() { result <- shard.Run(ctx) }()
			<-shard.Ready()
			debug.FreeOSMemory() // the garbage of making the world is not the shard's
			for b.Loop() {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				used := processorTime(b)
				time.Sleep(*idleTime)
				b.ReportMetric(100*(processorTime(b)-used).Seconds()/idleTime.Seconds(), "%core")
				runtime.ReadMemStats(&after)
				b.ReportMetric(float64(after.NumGC-before.NumGC), "collections")
			}
			stop()
			require.NoError(b, <-result)
		})
	}
}
