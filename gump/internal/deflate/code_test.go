package deflate

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// Counts that grow like Fibonacci's numbers make the deepest tree. An input so
// skewed is full of repeats, so only this test is sure to reach the limits.
func TestACodeIsCompleteAndWithinItsLimit(t *testing.T) {
	for _, limit := range []uint16{7, longestWord} {
		for symbols := range 20 {
			counts := make([]uint16, 19)
			for i, a, b := 0, uint16(1), uint16(1); i < symbols; i, a, b = i+1, b, a+b {
				counts[i] = a
			}
			var c code
			new(builder).build(&c, counts, limit)

			covered := 0
			for i, w := range c.words[:len(counts)] {
				require.Equal(t, counts[i] > 0, w.size > 0)
				require.LessOrEqual(t, uint16(w.size), limit)
				if w.size > 0 {
					covered += 1 << (limit - uint16(w.size))
				}
			}
			require.Equal(t, 1<<limit, covered)
		}
	}
}
