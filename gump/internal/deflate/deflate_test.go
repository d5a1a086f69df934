package deflate_test

import (
	"bytes"
	"compress/zlib"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump/internal/deflate"
)

// roundTrip checks the stream with the standard library, and returns its size.
func roundTrip(t *testing.T, c *deflate.Compressor, raw []byte) int {
	packed := c.Append([]byte{0xAA}, raw)[1:]
	stream := bytes.NewReader(packed)
	r, err := zlib.NewReader(stream)
	require.NoError(t, err)
	got, err := io.ReadAll(r)
	require.NoError(t, err)
	require.Equal(t, string(raw), string(got))
	require.Zero(t, stream.Len())
	return len(packed)
}

func TestEveryLengthAndDistance(t *testing.T) {
	var c deflate.Compressor
	noise := make([]byte, deflate.MaxInput)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for n := range deflate.MaxInput + 1 {
		require.Less(t, roundTrip(t, &c, make([]byte, n)), 24)
		roundTrip(t, &c, append(noise[:n:n], noise[:min(n, deflate.MaxInput-n)]...))
	}
}

func FuzzAppend(f *testing.F) {
	f.Add([]byte("\x00R\x00o\x00w\x001\x00R\x00o\x00w\x002"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		roundTrip(t, new(deflate.Compressor), raw[:min(len(raw), deflate.MaxInput)])
	})
}
