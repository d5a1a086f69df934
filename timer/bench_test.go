package timer_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/timer"
)

// BenchmarkMillion starts a million one-shots, uniform over 600 s, stops them in
// random order, starts them again and fires them tick by tick. A tick's time is
// its least over the rounds, which leaves out what the scheduler adds.
func BenchmarkMillion(b *testing.B) {
	const timers, span = 1_000_000, 600 * time.Second
	random := rand.New(rand.NewPCG(1, 2))
	delays := make([]time.Duration, timers)
	for i := range delays {
		delays[i] = time.Duration(random.Int64N(int64(span)))
	}
	handles := make([]timer.Handle, timers)
	ticks := slices.Repeat([]time.Duration{time.Hour}, int(span/timer.Tick))

	var start, stop, fire time.Duration
	var size uint64
	for b.Loop() {
		clear(handles)
		before := heap()
		w := newWheel()
		began := time.Now()
		for i, d := range delays {
			handles[i] = w.After(d, nothing)
		}
		start += time.Since(began)
		size = heap() - before

		random.Shuffle(timers, func(i, j int) { handles[i], handles[j] = handles[j], handles[i] })
		began = time.Now()
		for _, h := range handles {
			h.Stop()
		}
		left := w.Len()
		stop += time.Since(began)
		require.Zero(b, left)

		for _, d := range delays {
			w.After(d, nothing)
		}
		for i := range ticks {
			began = time.Now()
			w.Advance(w.Elapsed() + timer.Tick)
			took := time.Since(began)
			fire, ticks[i] = fire+took, min(ticks[i], took)
		}
		require.Zero(b, w.Len())
	}
	all := float64(timers * b.N)
	b.ReportMetric(float64(start)/all, "ns/start")
	b.ReportMetric(float64(stop)/all, "ns/stop")
	b.ReportMetric(float64(fire)/all, "ns/fire")
	b.ReportMetric(float64(start+stop+fire)/all, "ns/all-three")
	b.ReportMetric(float64(size)/timers, "B/timer")
	b.ReportMetric(float64(slices.Max(ticks).Microseconds()), "µs/worst-tick")
}

// heap returns the bytes that are in use after a collection.
func heap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func BenchmarkIdlePass(b *testing.B) {
	w := newWheel()
	w.After(year, nothing)
	for b.Loop() {
		w.Advance(w.Elapsed() + time.Microsecond)
		w.Sleep()
	}
}
