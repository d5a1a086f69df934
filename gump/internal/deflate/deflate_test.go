package deflate_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/gump/internal/deflate"
)

// roundTrip checks the stream with the standard library, and returns its size.
func roundTrip(t require.TestingT, c *deflate.Compressor, raw []byte) int {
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

func TestLengthsAndDistances(t *testing.T) {
	var c deflate.Compressor
	noise := make([]byte, deflate.MaxInput)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	roundTrip(t, &c, noise)
	for n := 0; n <= deflate.MaxInput; n += 1 + n/512*2 { // every length, and then distances by growing steps
		require.Less(t, roundTrip(t, &c, make([]byte, n)), 24+n/64)
		roundTrip(t, &c, append(noise[:n:n], noise[:min(n, deflate.MaxInput-n)]...))
	}
}

// Skewed bytes make deep codes, and the alphabet's place moves the runs of unused symbols.
func TestSkewedInputWithRepeats(t *testing.T) {
	var c deflate.Compressor
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		size, first, stride := random.IntN(deflate.MaxInput), random.IntN(256), 1+random.IntN(12)
		spread, rarity := random.Float64()*40, 1+random.IntN(300)
		var raw []byte
		for len(raw) < size {
			raw = append(raw, byte(first+stride*int(random.ExpFloat64()*spread)))
			if random.IntN(rarity) == 0 {
				from := raw[random.IntN(len(raw)):]
				raw = append(raw, from[:min(len(from), random.IntN(300))]...)
			}
		}
		roundTrip(t, &c, raw[:size])
	}
}

func layout(rows int) (raw []byte) {
	for i := range rows {
		raw = fmt.Appendf(raw, "{ button 20 %d 4005 4007 1 0 %d }{ croppedtext 55 %d 120 20 1152 %d }", 22*i, i+1, 22*i+2, i)
	}
	return raw
}

func TestALayoutIsAboutAsSmallAsZlibMakesIt(t *testing.T) {
	for rows := 1; len(layout(rows)) <= deflate.MaxInput; rows++ {
		var theirs bytes.Buffer
		w := zlib.NewWriter(&theirs)
		_, err := w.Write(layout(rows))
		require.NoError(t, errors.Join(err, w.Close()))
		require.Less(t, roundTrip(t, new(deflate.Compressor), layout(rows)), theirs.Len()*12/10, "%d rows", rows)
	}
}

func FuzzAppend(f *testing.F) {
	f.Add(layout(16))
	f.Add([]byte("\x00R\x00o\x00w\x001\x00R\x00o\x00w\x002"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		roundTrip(t, new(deflate.Compressor), raw[:min(len(raw), deflate.MaxInput)])
	})
}
