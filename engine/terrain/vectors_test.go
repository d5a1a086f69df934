package terrain_test

import (
	"encoding/json"
	"image"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

// TestStepsMatchTheClient replays results recorded from ClassicUO's own check.
func TestStepsMatchTheClient(t *testing.T) {
	data, err := os.ReadFile("testdata/walking.json")
	require.NoError(t, err)
	var vectors struct {
		Cases []struct {
			LandZ     [4][4]int `json:"land_z"`
			LandFlags [3][3]int `json:"land_flags"`
			Statics   [][5]int
			Z         int
			ClassicUO [8]*int
		}
	}
	require.NoError(t, json.Unmarshal(data, &vectors))
	require.NotEmpty(t, vectors.Cases)

	// Each case gets a block of its own.
	f, size := fakefiles.New(), image.Pt(8*len(vectors.Cases), 8)
	m, graphic := f.Map(0, size), uo.Graphic(0x1000)
	for i, c := range vectors.Cases {
		for n := range 16 {
			x, y, id := n%4, n/4, fakefiles.Void
			if x < 3 && y < 3 && c.LandFlags[y][x] >= 0 {
				id = 0x1000 + uint16(c.LandFlags[y][x])
				f.Land[id] = fakefiles.LandTile{Flags: fakefiles.Flags(c.LandFlags[y][x]), Texture: 1}
			}
			m.SetLand(pt(8*i+x, y, c.LandZ[y][x]), id)
		}
		for _, s := range c.Statics {
			graphic++
			f.Items[graphic] = fakefiles.ItemTile{Height: uint8(s[3]), Flags: fakefiles.Flags(s[4])}
			m.AddStatic(pt(8*i+s[0], s[1], s[2]), graphic)
		}
	}
	ground, _ := open(t, f, size)

	for i, c := range vectors.Cases {
		from := pt(8*i+1, 1, c.Z)
		for d, z := range c.ClassicUO {
			want := from
			if z != nil {
				want = from.Step(uo.Direction(d))
				want.Z = *z
			}
			got, ok := ground.Step(from, uo.Direction(d), terrain.Walker{}, nil)
			assert.Equal(t, want, got, "case %d, %v", i, uo.Direction(d))
			assert.Equal(t, z != nil, ok, "case %d, %v", i, uo.Direction(d))
		}
	}
}
