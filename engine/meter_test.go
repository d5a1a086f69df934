package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// A fake clock cannot reach the thread of io_uring, so this gives the meter its times.
func TestEitherTheLoopOrTheTransportCanSaturateAShard(t *testing.T) {
	const ms = time.Millisecond
	var m meter
	var now, carried time.Duration
	for _, c := range []struct {
		loop, transport time.Duration
		saturated       bool
	}{{10 * ms, 75 * ms, true}, {74 * ms, 74 * ms, false}, {75 * ms, 0, true}, {0, 0, false}} {
		now, carried = now+100*ms, carried+c.transport
		m.average(now, c.loop, carried)
		require.Equal(t, c.saturated, m.saturated, c)
	}
}
