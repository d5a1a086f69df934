package engine_test

import (
	"context"
	"flag"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

var benchItems = flag.Int("items", 1_000_000, "the size of the large world")

// fillLargeWorld makes items and a twentieth as many creatures, all over 5120 by
// 4096 tiles. Each 100 items are 30 immovable and 10 piles of gold on the ground,
// and 5 backpacks that each hold 6 piles, 3 swords and 2 other items.
func fillLargeWorld(w *world.World, items int) {
	r, land := rand.New(rand.NewPCG(1, 2)), w.Map("Felucca")
	anywhere := func() uo.Point { return uo.Point{X: r.IntN(5120), Y: r.IntN(4096)} }
	for range items / 100 {
		for range 30 {
			must(w.NewItem("anvil", 1, world.Ground(land, anywhere()))).SetGraphic(uo.Graphic(1 + r.IntN(0x3FFF)))
		}
		for range 10 {
			must(w.NewItem("gold", 1+r.IntN(1000), world.Ground(land, anywhere())))
		}
		for range 5 {
			pack := world.Inside(must(w.NewItem("pack", 1, world.Ground(land, anywhere()))))
			for range 6 {
				must(w.NewItem("gold", 1+r.IntN(1000), pack))
			}
			for _, kind := range []string{"sword", "sword", "sword", "shirt", "shirt"} {
				must(w.NewItem(kind, 1, pack))
			}
			m := must(w.NewMobile("person", land, anywhere()))
			m.SetStat(uo.Str, 50+r.IntN(30))
			for _, skill := range []uo.Skill{uo.Tactics, uo.Wrestling, uo.ResistingSpells} {
				m.SetSkill(skill, 400+r.IntN(200))
			}
		}
	}
}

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
	require.NoError(b, must(engine.New(cfg, rig.Content())).Edit(func(w *world.World) error { fillLargeWorld(w, *benchItems); return nil }))
	entities, disk := float64(*benchItems+*benchItems/20), int64(0)
	require.NoError(b, filepath.WalkDir(filepath.Join(cfg.Dir, "save"), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			disk += must(entry.Info()).Size()
		}
		return err
	}))
	milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	for b.Loop() {
		heap, began := heapInUse(), time.Now()
		shard := must(engine.New(cfg, rig.Content()))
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
