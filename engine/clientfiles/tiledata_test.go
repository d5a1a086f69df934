package clientfiles_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

func TestTileDataLayoutIsToldByContent(t *testing.T) {
	for _, c := range []struct {
		old  bool
		last uo.Graphic
		size int
	}{
		{true, 0x3FFF, 1036288},
		{true, 0x7FFF, 1644544},
		{false, 0xFFFF, 3188736},
		{true, 475*32 - 1, 992332}, // both layouts can have this size
		{false, 379*32 - 1, 992332},
	} {
		f := fakefiles.New()
		f.Old = c.old
		f.Land[0x3FFF] = fakefiles.LandTile{Flags: fakefiles.Wet, Texture: 9, Name: "mar\xe9cage"}
		f.Items[c.last] = fakefiles.ItemTile{
			Flags: fakefiles.IsDoor | 1<<40, Weight: 200, Height: 130, Layer: uo.LayerCloak, Name: "twenty letters long.",
		}
		dir := f.Write(t)
		require.Len(t, read(t, dir, "tiledata.mul"), c.size)
		tiles := open(t, dir).TileData()

		want := clientfiles.ItemTile{Flags: clientfiles.Door, Weight: 200, Height: 130, Layer: uo.LayerCloak, Name: "twenty letters long."}
		if !c.old {
			want.Flags |= 1 << 40
		}
		assert.Equal(t, want, tiles.Item(c.last))
		assert.Zero(t, tiles.Item(c.last+1))
		assert.Equal(t, clientfiles.LandTile{Name: "grass"}, tiles.Land(0))
		assert.Equal(t, clientfiles.LandTile{Flags: clientfiles.Wet, Name: "marécage"}, tiles.Land(0x3FFF))
		assert.Zero(t, tiles.Land(0x4000))
	}
}

func TestLandIsFlatWithoutATexture(t *testing.T) {
	f := fakefiles.New()
	for texture := range uint16(5) {
		f.Land[10+texture] = fakefiles.LandTile{Texture: texture}
	}
	f.Land[15] = fakefiles.LandTile{Flags: fakefiles.Wet}
	flat := func() (flat []bool) {
		tiles := open(t, f.Write(t)).TileData()
		for id := range clientfiles.LandID(6) {
			flat = append(flat, tiles.Land(10+id).Flat)
		}
		return flat
	}
	assert.Equal(t, []bool{true, false, false, false, false, true}, flat(), "by tiledata alone")
	f.Files["texidx.mul"] = words(0, 8192, 0, 8192, 8192, 0, -1, -1, -1, 0, 0, 0)
	assert.Equal(t, []bool{false, false, true, true, true, true}, flat(), "by the textures that exist")
	f.Files["TexTerr.def"] = []byte("# 3 {1}\r\n2 {3, 1, 99} 0\r\n99 {1} 0\r\n")
	assert.Equal(t, []bool{false, false, false, true, true, true}, flat(), "with their aliases")
}
