package clientfiles_test

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

func pt(x, y, z int) uo.Point { return uo.Point{X: x, Y: y, Z: z} }

// small is the size of most test maps: 3 by 2 blocks.
func small() image.Point { return image.Pt(24, 16) }

func open(tb testing.TB, dirs ...string) *clientfiles.Files {
	files, err := clientfiles.Open(dirs...)
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, files.Close()) })
	return files
}

func openMap(tb testing.TB, dir string, facet int, size image.Point) *clientfiles.Map {
	m, err := open(tb, dir).Map(facet, size)
	require.NoError(tb, err)
	return m
}

func read(tb testing.TB, dir, name string) []byte {
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(tb, err)
	return data
}

func write(tb testing.TB, dir, name string, data []byte) {
	require.NoError(tb, os.WriteFile(filepath.Join(dir, name), data, 0o644))
}

func readVectors[T any](tb testing.TB, name string) (vectors T) {
	require.NoError(tb, json.Unmarshal(read(tb, "testdata", name), &vectors))
	return vectors
}

// hexBytes are bytes that a vector spells in hexadecimal.
type hexBytes []byte

func (h *hexBytes) UnmarshalText(text []byte) (err error) {
	*h, err = hex.AppendDecode(nil, text)
	return err
}

// words encodes 32-bit numbers as the files do.
func words(values ...int32) []byte {
	b, _ := binary.Append(nil, binary.LittleEndian, values)
	return b
}

// complete returns a folder with a file of every kind, and a small map 0.
func complete(tb testing.TB, uop bool) *fakefiles.Folder {
	f := fakefiles.New()
	f.UOP = uop
	m := f.Map(0, small())
	m.SetLand(pt(1, 1, 5), fakefiles.Rock)
	m.AddStatic(pt(1, 1, 5), fakefiles.Wall)
	m.Diff().SetLand(pt(9, 9, 3), fakefiles.Water)
	m.Diff().AddStatic(pt(9, 9, 3), fakefiles.Table)
	f.Files["Prof.txt"] = read(tb, "testdata", "professions.txt")
	f.Files["skills.mul"] = []byte("\x00Alchemy\x00\x01Sea Faring\x00")
	f.Files["Skills.idx"] = words(0, 9, 0, -1, 0, 0, 9, 12, 0)
	f.Files["Cliloc.enu"] = plainCliloc(map[uo.Cliloc]string{500000: "Hail"})
	f.Files["texidx.mul"] = words(0, 0, 0, 0, 8192, 0)
	f.Files["verdata.mul"] = verdata(patch{landFile, 5, landBlock(1)})
	f.Files["TexTerr.def"] = []byte("0 {1} 0\n")
	return f
}

// readAll reads every file of a complete folder, looks up every tile, and
// returns the first error.
func readAll(tb testing.TB, dirs ...string) error {
	files, err := clientfiles.Open(dirs...)
	if err != nil {
		return err
	}
	defer func() { require.NoError(tb, files.Close()) }()
	for id := range 0x4000 {
		if m := files.Multi(id); m != nil && len(m.Tiles) > 0 {
			last := m.Tiles[len(m.Tiles)-1]
			require.Contains(tb, m.At(last.Offset.X, last.Offset.Y), last)
		}
	}
	m, err := files.Map(0, small())
	if err != nil {
		return err
	}
	for x := -1; x <= small().X; x++ {
		for y := -1; y <= small().Y; y++ {
			files.TileData().Land(m.Land(x, y).ID)
			for _, s := range m.AppendStatics(nil, x, y) {
				files.TileData().Item(s.Graphic)
			}
		}
	}
	if _, err := files.Cliloc(""); err != nil {
		return err
	}
	_, err = files.Professions()
	return err
}
