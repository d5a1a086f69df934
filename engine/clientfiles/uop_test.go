package clientfiles

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The vectors include names that no exported function asks for.
func TestHashVectors(t *testing.T) {
	var vectors struct{ Cases []struct{ Name, Hash string } }
	readJSON(t, "uop_hash.json", &vectors)
	require.NotEmpty(t, vectors.Cases)
	for _, c := range vectors.Cases {
		assert.Equal(t, c.Hash, fmt.Sprintf("%016x", uopHash(c.Name)), c.Name)
	}
}

// FuzzDecoders reaches the decoders without a folder, and so tries many more
// inputs in the same time than the other targets.
func FuzzDecoders(f *testing.F) {
	var container struct{ File string }
	var clilocs struct{ Cases []struct{ Compressed string } }
	readJSON(f, "uop_container.json", &container)
	readJSON(f, "cliloc.json", &clilocs)
	for _, text := range []string{container.File, clilocs.Cases[0].Compressed, "00000000010000000500010002000300000000000000"} {
		seed, err := hex.DecodeString(text)
		require.NoError(f, err)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if plain, err := unpack(data); err == nil {
			require.Less(t, len(plain), len(data))
		}
		if m, _ := parseUOPMulti(data); m != nil {
			require.LessOrEqual(t, len(m.Tiles)*uopPartSize, len(data))
		}
		const budget = 1 << 16
		archive, _ := readUOP(&file{data: data})
		in, total := inflater{budget: budget}, 0
		for _, entry := range archive {
			if content, err := in.content(entry); err == nil {
				total += len(content)
			}
		}
		require.LessOrEqual(t, total, budget)
	})
}

func readJSON[T any](tb testing.TB, name string, into *T) {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(tb, err)
	require.NoError(tb, json.Unmarshal(data, into))
}
