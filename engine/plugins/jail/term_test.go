package jail

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzTerm(f *testing.F) {
	for _, text := range []string{"30m rude", "3d", "1h30m", "65535d x", "-1h", "9 lives", "rude"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if length, rest, err := cutTerm(text); err == nil {
			require.True(t, length > 0 || rest == text, "a term of %v", length)
			require.Contains(t, text, rest)
		}
	})
}
