package clientfiles_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
)

const landFile, staticsFile, artFile, multiFile, tileFile = 0, 2, 4, 14, 30

type patch struct {
	file, block int32
	content     []byte
}

func verdata(patches ...patch) []byte {
	table, content := words(int32(len(patches))), []byte{}
	for _, p := range patches {
		table = append(table, words(p.file, p.block, int32(4+20*len(patches)+len(content)), int32(len(p.content)), 0)...)
		content = append(content, p.content...)
	}
	return append(table, content...)
}

func landBlock(z byte) []byte { return append(words(0), bytes.Repeat([]byte{3, 0, z}, 64)...) }

// tileGroup has 32 like records in the old layout: Impassable, the middle, and a name.
func tileGroup(middle ...byte) []byte {
	return append(words(0), bytes.Repeat(slices.Concat(words(0x40), middle, []byte("patched"), make([]byte, 13)), 32)...)
}

func everyKindOfPatch() []patch {
	return []patch{
		{landFile, 0, landBlock(10)},
		{landFile, 0, landBlock(20)},
		{landFile, 3, landBlock(30)}, // which a diff replaces
		{staticsFile, 0, nil},
		{staticsFile, 4, []byte{9, 0, 1, 2, 3, 4, 0}},
		{multiFile, fakefiles.House, nil},
		{multiFile, 7, []byte{9, 0, 1, 0, 2, 0, 3, 0, 1, 0, 0, 0}},
		{tileFile, 1, tileGroup(1, 0)},
		{tileFile, 512 + 1, tileGroup(5, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7)},
	}
}

func TestVerdataPatchesAllThatAServerReads(t *testing.T) {
	for _, form := range []struct{ old, uop bool }{{old: true}, {}, {uop: true}} {
		f := complete(t, form.uop)
		f.Old, f.Files["verdata.mul"] = form.old, verdata(everyKindOfPatch()...)
		files := open(t, f.Write(t))

		felucca, err := files.Map(0, small())
		require.NoError(t, err)
		assert.Equal(t, clientfiles.Land{ID: 3, Z: 20}, felucca.Land(1, 1), "the later patch wins")
		assert.Empty(t, felucca.AppendStatics(nil, 1, 1))
		assert.Equal(t, []clientfiles.Static{{Graphic: 9, Z: 3, Hue: 4}}, felucca.AppendStatics(nil, 17, 2))
		if !form.uop {
			assert.Equal(t, 3, felucca.Land(9, 9).Z, "a diff wins")
			assert.Equal(t, [2]int{1, 1}, diffCounts(felucca), "a patch is no diff")
		}
		trammel, err := files.Map(1, small())
		require.NoError(t, err)
		assert.Equal(t, 5, trammel.Land(1, 1).Z)

		assert.Nil(t, files.Multi(fakefiles.House))
		assert.Equal(t, []clientfiles.MultiTile{{Graphic: 9, Offset: pt(1, 2, 3)}}, files.Multi(7).At(1, 2))

		tiles := files.TileData()
		assert.Equal(t, clientfiles.LandTile{Flags: clientfiles.Impassable, Name: "patched"}, tiles.Land(32))
		assert.Equal(t, clientfiles.ItemTile{Flags: clientfiles.Impassable, Name: "patched", Weight: 5, Layer: 2, Height: 7}, tiles.Item(63))
		assert.Equal(t, []string{"", ""}, []string{tiles.Land(64).Name, tiles.Item(31).Name})
	}
}

func TestPatchesThatChangeNothing(t *testing.T) {
	for name, data := range map[string][]byte{
		"an empty file": nil,
		"no patches":    words(0),
		"cut art":       words(1, artFile, 0, 1000, 1000, 0),
		"no land":       verdata(patch{landFile, 0, nil}),
		"beyond the ends": verdata(patch{landFile, 6, landBlock(1)}, patch{staticsFile, -1, nil},
			patch{multiFile, 0x4000, []byte{1}}, patch{tileFile, 5000, make([]byte, 1188)}),
		"groups of other sizes": verdata(patch{tileFile, 0, make([]byte, 1188)}, patch{tileFile, 0, make([]byte, 964)},
			patch{tileFile, 512 + int32(fakefiles.Wall)/32, make([]byte, 836)}),
	} {
		f := complete(t, false)
		f.Files["verdata.mul"] = data
		files := open(t, f.Write(t))
		m, err := files.Map(0, small())
		require.NoError(t, err, name)
		assert.Equal(t, 5, m.Land(1, 1).Z, name)
		assert.Equal(t, []string{"grass", "wall"}, []string{files.TileData().Land(0).Name, files.TileData().Item(fakefiles.Wall).Name}, name)
	}
}

func TestABrokenVerdataIsExplained(t *testing.T) {
	overlapping := words(4096)
	for id := range int32(4096) {
		overlapping = append(overlapping, words(multiFile, id, 4, 48_000, 0)...)
	}
	for want, data := range map[string][]byte{
		"expected a count of at most":         words(-1),
		"expected a table of 2 patches":       words(2, 0, 0, 0, 0, 0),
		"expected at least 220 for record 0":  verdata(patch{landFile, 0, []byte{1}}),
		"expected every multi to be made of":  verdata(patch{multiFile, 0, []byte{1}}),
		"expected at most 33554432 bytes of ": overlapping,
	} {
		f := fakefiles.New()
		f.Files["verdata.mul"] = data
		_, err := clientfiles.Open(f.Write(t))
		assert.ErrorContains(t, err, "verdata.mul: ")
		assert.ErrorContains(t, err, want)
	}
}
