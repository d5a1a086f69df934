package lull

import (
	"context"
	"math"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// start watches with short times, and returns a function that stops that.
func start(t *testing.T, longest time.Duration) (stop func()) {
	percent, limit := debug.SetGCPercent(150), debug.SetMemoryLimit(math.MaxInt64)
	t.Cleanup(func() { debug.SetGCPercent(percent); debug.SetMemoryLimit(limit) })
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() { watch(ctx, 50*time.Millisecond, longest); close(done) }()
	return func() { cancel(); <-done }
}

func inLull() bool { return read("/gc/gogc:percent") < 0 }

func TestALullEndsWhereTheHeapWouldHaveBeenCollected(t *testing.T) {
	live := make([]byte, 32<<20)
	debug.FreeOSMemory()
	stop := start(t, time.Hour)
	require.Eventually(t, inLull, time.Minute, time.Millisecond)
	require.InEpsilon(t, 80<<20, read("/gc/heap/goal:bytes"), 0.2)

	var garbage []byte
	for allocated := 0; inLull(); allocated += len(garbage) {
		garbage = make([]byte, 1<<20)
		time.Sleep(time.Millisecond)
		require.Less(t, allocated, 10<<30)
	}
	require.Eventually(t, inLull, time.Minute, time.Millisecond, "another follows")
	stop()
	require.EqualValues(t, 150, read("/gc/gogc:percent"))
	require.EqualValues(t, int64(math.MaxInt64), read("/gc/gomemlimit:bytes"))
	runtime.KeepAlive(live)
}

func TestALongLullStillCollects(t *testing.T) {
	live, before := make([]byte, 32<<20), read("/gc/cycles/forced:gc-cycles")
	defer start(t, time.Millisecond)()
	require.Eventually(t, func() bool { return read("/gc/cycles/forced:gc-cycles") > before }, time.Minute, time.Millisecond)
	runtime.KeepAlive(live)
}

func TestAMemoryLimitIsLeftAlone(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(1 << 40))
	watch(t.Context(), time.Millisecond, time.Hour)
	require.False(t, inLull())
	require.EqualValues(t, int64(1<<40), read("/gc/gomemlimit:bytes"))
}
