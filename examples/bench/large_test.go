package main

import (
	"context"
	"flag"
	"io/fs"
	"log/slog"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
)

var items = flag.Int("items", 1_000_000, "the size of the large world, which has a twentieth as many creatures")

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// A scenario changes one item in every so many, and may force a garbage collection beside the save.
type scenario struct {
	name    string
	every   int
	collect bool
}

// longestGap changes the world and saves it. From the end of the
// change until the commit is durable and a compaction has had time to follow, it
// measures the longest time between two passes of a loop that never sleeps.
func longestGap(b *testing.B, shard *engine.Shard, s scenario) (gap, durable time.Duration) {
	var changed, last, until time.Time
	done := make(chan struct{})
	var pass func(*world.World)
	pass = func(*world.World) {
		now := time.Now()
		gap, last = max(gap, now.Sub(last)), now
		if until.IsZero() || now.Before(until) {
			require.NoError(b, shard.Post(pass))
		} else {
			close(done)
		}
	}
	require.NoError(b, shard.Do(b.Context(), func(w *world.World) error {
		n := 0
		for it := range w.Items() {
			if n++; s.every > 0 && n%s.every == 0 {
				it.SetHue(it.Hue() + 1)
			}
		}
		changed, last = time.Now(), time.Now()
		require.NoError(b, shard.Post(pass))
		return shard.SaveThen(func(err error) {
			require.NoError(b, err)
			durable, until = time.Since(changed), time.Now().Add(2*time.Second)
		})
	}))
	if s.collect {
		runtime.GC()
	}
	<-done
	return gap, durable
}

// BenchmarkLargeWorld boots a large world, and saves it with none, a hundredth and
// all of its items changed. A hold is the time in one slice of saving. A gap is
// the time between two passes, whatever the cause, so the first shows the machine's noise.
func BenchmarkLargeWorld(b *testing.B) {
	cfg := engine.Config{Dir: b.TempDir(), Logger: slog.New(slog.DiscardHandler), Overrides: []string{"net.listen=127.0.0.1:0", "backup.every=0s"}}
	newShard := func() *engine.Shard {
		shard, err := engine.New(cfg, standard.Plugin(), bench())
		require.NoError(b, err)
		return shard
	}
	require.NoError(b, newShard().Edit(func(w *world.World) error { return fill(w, *items, *items/20) }))
	entities, disk := float64(*items+*items/20), int64(0)
	require.NoError(b, filepath.WalkDir(filepath.Join(cfg.Dir, "save"), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var info fs.FileInfo
			if info, err = entry.Info(); err == nil {
				disk += info.Size()
			}
		}
		return err
	}))
	milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	for b.Loop() {
		heap, began := heapInUse(), time.Now()
		shard := newShard()
		ctx, stop := context.WithCancel(b.Context())
		result := make(chan error)
		go func() { result <- shard.Run(ctx) }()
		<-shard.Ready()
		b.ReportMetric(milliseconds(time.Since(began)), "load-ms")
		b.ReportMetric((heapInUse()-heap)/entities, "heap-B/entity")
		b.ReportMetric(float64(disk)/1e6, "disk-MB")
		for _, run := range []scenario{{"none", 0, false}, {"1%", 100, false}, {"all", 1, false}, {"none+gc", 0, true}, {"all+gc", 1, true}} {
			runtime.GC() // so that no scenario inherits the garbage of another
			gap, durable := longestGap(b, shard, run)
			b.ReportMetric(milliseconds(gap), "gap-"+run.name+"-ms")
			if !run.collect {
				b.ReportMetric(milliseconds(shard.Stats().SaveHold), "hold-"+run.name+"-ms")
			}
			b.ReportMetric(milliseconds(durable), "durable-"+run.name+"-ms")
		}
		stop()
		require.NoError(b, <-result)
	}
}
