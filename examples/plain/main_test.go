package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial"
)

func TestVisitsAddUp(t *testing.T) {
	path := filepath.Join(t.TempDir(), "visits")
	for want := range 3 {
		count, err := visit(path, "Iolo")
		require.NoError(t, err)
		require.Equal(t, want+1, count)
	}

	require.NoError(t, os.WriteFile(path, []byte("something else"), 0o600))
	_, err := visit(path, "Iolo")
	require.ErrorContains(t, err, "does not begin with a schema")
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, "something else", string(kept))
}

func FuzzUnmarshal(f *testing.F) {
	data, err := serial.Marshal(&book{visits: map[string]int{"Iolo": 1}})
	require.NoError(f, err)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		var b, again book
		if serial.Unmarshal(data, &b) != nil {
			return
		}
		data, err := serial.Marshal(&b)
		require.NoError(t, err)
		require.NoError(t, serial.Unmarshal(data, &again))
		require.Equal(t, b, again)
	})
}
