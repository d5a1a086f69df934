package console_test

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/uo"
)

// island returns the setting for files with a lake, a roof over a wall, a cellar and a rise, near (260, 516).
func island(t *testing.T, colored bool) string {
	const water, wall, roof = 5, 7, 8
	files := shardtest.ClientFiles{
		Land:      map[uo.Point]clientfiles.LandID{{X: 260, Y: 516}: water, {X: 260, Y: 517}: water, {X: 270, Y: 520, Z: 5}: 0},
		Statics:   map[uo.Point]uo.Graphic{{X: 263, Y: 516}: wall, {X: 264, Y: 516}: wall, {X: 264, Y: 516, Z: 21}: roof, {X: 265, Y: 516, Z: -30}: wall},
		LandTiles: map[clientfiles.LandID]clientfiles.LandTile{water: {Flags: clientfiles.Wet | clientfiles.Impassable}},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{wall: {Flags: clientfiles.Impassable, Height: 20}, roof: {}},
	}
	setting := files.Setting(t)
	if colored {
		colors := make([]byte, 0x10000)
		for i, c := range map[int]uint16{0: 0x0200, water: 0x001F, 0x4000 + wall: 0x7FFF, 0x4000 + roof: 0x7C00} {
			binary.LittleEndian.PutUint16(colors[2*i:], c)
		}
		require.NoError(t, os.WriteFile(filepath.Join(strings.TrimPrefix(setting, "shard.client_files="), "radarcol.mul"), colors, 0o600))
	}
	return setting
}

func (v *visitor) picture(query string) image.Image {
	a := v.get("tile?map=Felucca&" + query)
	require.Equal(v.t, 200, a.status, a.body)
	picture, err := png.Decode(strings.NewReader(a.body))
	require.NoError(v.t, err)
	return picture
}

func TestTheMapIsDrawnFromTheClientsFiles(t *testing.T) {
	v := run(t, island(t, true)).as("counselor")
	grass := color.RGBA{0, 131, 0, 255}
	near := v.picture("level=0&x=1&y=2")
	for at, want := range map[image.Point]color.RGBA{
		{0, 0}: grass, {4, 4}: {0, 0, 255, 255}, {7, 4}: {255, 255, 255, 255}, {8, 4}: {255, 0, 0, 255}, {9, 4}: grass,
		{14, 8}: {0, 157, 0, 255}, {15, 9}: {0, 104, 0, 255},
	} {
		require.Equal(t, want, near.At(at.X, at.Y), at)
	}
	require.Equal(t, near, v.picture("level=0&x=1&y=2"), "from the cache")
	require.Equal(t, color.RGBA{0, 65, 127, 255}, v.picture("level=1&x=0&y=1").At(130, 2), "half is water")

	edge := v.picture("level=3&x=3&y=1")
	require.Equal(t, color.NRGBA(grass), edge.At(127, 255))
	require.Zero(t, edge.At(128, 255))
	for _, beyond := range []string{"level=3&x=4", "y=16", "level=7", "level=1000000000"} {
		require.Equal(t, 404, v.get("tile?map=Felucca&"+beyond).status, beyond)
	}
}

func TestEveryMapThatIsOfferedCanBeDrawnWhole(t *testing.T) {
	v := run(t, island(t, true)).as("counselor")
	maps := read[struct{ Maps []row }](v, "session").Maps
	require.NotEmpty(t, maps)
	for _, m := range maps {
		a := v.get("tile?level=6&map=" + m.Name)
		require.Equal(t, "image/png", a.header.Get("Content-Type"), "%s: %.200s", m.Name, a.body)
	}
}

func TestWithoutRadarColorsWaterIsStillBlue(t *testing.T) {
	r := run(t, island(t, false))
	picture := r.as("counselor").picture("x=1&y=2")
	water, grass := picture.At(4, 4).(color.RGBA), picture.At(0, 0).(color.RGBA)
	require.True(t, water.B > water.G && grass.G > grass.B, "%v %v", water, grass)
	require.Contains(t, r.logged(), "radarcol.mul")
}
