package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

func FuzzDesign(f *testing.F) {
	f.Add([]byte{0x05, 0x19, 1, 0xFF, 7, 0, 7, 0, 0, 27})
	f.Add([]byte{1, 2, 3})
	f.Fuzz(func(t *testing.T, data []byte) {
		var d world.Design
		if err := d.UnmarshalBinary(data); err != nil {
			require.ErrorIs(t, err, world.ErrBadDesign)
			return
		}
		again, err := world.NewDesign(d.Tiles())
		require.NoError(t, err)
		require.Equal(t, d, again)
		require.Equal(t, len(data), 5*d.Len())
	})
}
