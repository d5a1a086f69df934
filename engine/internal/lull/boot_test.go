package lull

import (
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestABootNeverCollectsMoreOftenAndLeavesGOGCAsItWas(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	for before, during := range map[int64]int64{100: 900, 2000: 2000, -1: -1} {
		debug.SetGCPercent(int(before))
		done := Boot()
		require.Equal(t, during, read("/gc/gogc:percent"))
		done()
		require.Equal(t, before, read("/gc/gogc:percent"))
	}
}
