package clientfiles

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The vectors include names that no exported function asks for.
func TestHashVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/uop_hash.json")
	require.NoError(t, err)
	var vectors struct{ Cases []struct{ Name, Hash string } }
	require.NoError(t, json.Unmarshal(data, &vectors))
	require.NotEmpty(t, vectors.Cases)
	for _, c := range vectors.Cases {
		assert.Equal(t, c.Hash, fmt.Sprintf("%016x", uopHash(c.Name)), c.Name)
	}
}
