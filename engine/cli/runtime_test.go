package cli

import (
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestABootNeverCollectsMoreOftenAndLeavesGOGCAsItWas(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	for before, during := range map[int]int{100: 900, 2000: 2000, -1: -1} {
		debug.SetGCPercent(before)
		done := collectRarely()
		require.Equal(t, during, debug.SetGCPercent(during))
		done()
		require.Equal(t, before, debug.SetGCPercent(before))
	}
}
