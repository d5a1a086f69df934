package clientfiles_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

func componentsOf(tb testing.TB, files map[string][]byte) (clientfiles.Components, error) {
	folder := fakefiles.New()
	folder.Files = files
	f, err := clientfiles.Open(folder.Write(tb))
	require.NoError(tb, err)
	return f.Components(0x20)
}

func TestComponentsAreReadAsAClientReadsThem(t *testing.T) {
	c, err := componentsOf(t, map[string][]byte{
		"Doors.txt":  []byte("int\tint\r\n\r\n0 1 0 2 0 0 0 0 0 0 Plain\r\n1 3 0 0 0 0 0 0 0 32\n2 4 0 0 0 0 0 0 0 64 Later\n3 70000 0 0 0 0 0 0 0 0\n4 5"),
		"misc.txt":   []byte("0\t0\t1060056\t6\t0\t0\t0\t0\t0\t0\t7\t0\tArches"),
		"stairs.txt": []byte("0 10 11 12 13 14 15 0 0 16 0 7601 0 0 0"),
	})
	require.NoError(t, err)
	require.Equal(t, clientfiles.Components{
		Doors: []uo.Graphic{1, 2, 3}, Walls: []uo.Graphic{6, 7},
		Stairs: []uo.Graphic{10, 11, 12, 13, 14, 15, 16}, Flights: []clientfiles.Flight{{Multi: 7601, Block: 10, Step: 12, Rises: uo.East}},
	}, c)
	_, err = componentsOf(t, map[string][]byte{"roof.txt": make([]byte, 1<<20+1)})
	require.ErrorContains(t, err, "roof.txt")
}

func FuzzComponents(f *testing.F) {
	f.Add([]byte("0 10 11 12 13 14 15 0 0 16 7600 7601 7602 7603 0"))
	f.Fuzz(func(t *testing.T, text []byte) {
		c, err := componentsOf(t, map[string][]byte{"stairs.txt": text, "doors.txt": text})
		if err == nil {
			require.NotContains(t, c.Doors, uo.Graphic(0))
		}
	})
}
