package gauge_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/gauge"
)

func TestEitherTheLoopOrTheTransportCanSaturateAShard(t *testing.T) {
	const ms = time.Millisecond
	g := gauge.New(0)
	var now, carried time.Duration
	for _, c := range []struct {
		loop, transport time.Duration
		saturated       bool
	}{{10 * ms, 75 * ms, true}, {74 * ms, 74 * ms, false}, {75 * ms, 0, true}, {0, 0, false}} {
		now, carried = now+100*ms, carried+c.transport
		g.Pass(now, c.loop, carried)
		require.Equal(t, c.saturated, g.Saturated, c)
	}
}
