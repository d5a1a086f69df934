package engine_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
)

func TestAnIdleShardSleepsAndWakesForAPing(t *testing.T) {
	for _, items := range []int{0, 5000} {
		synctest.Test(t, func(t *testing.T) {
			var passes atomic.Int64 // each reads the calendar once
			cfg := engine.Config{Clock: engine.Clock{Wall: func() time.Time { passes.Add(1); return time.Now() }}}
			s := rig.Run(t, cfg, rig.Content())
			s.With(func(w *world.World) { fillLargeWorld(w, items) })
			anna := s.JoinAs(client.Dialer{PingInterval: -1}, "Anna")
			time.Sleep(10 * time.Second)

			const seconds = 200
			passes.Store(0)
			time.Sleep(seconds * time.Second)
			require.Positive(t, passes.Load())
			require.LessOrEqual(t, passes.Load(), int64(3*seconds), "%d items", items)

			for range 20 {
				time.Sleep(37*time.Millisecond + time.Microsecond) // never on a tick
				require.Zero(t, heldFor(t, s, anna))
			}
		})
	}
}
