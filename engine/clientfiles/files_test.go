package clientfiles_test

import (
	"bytes"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
)

func TestNamesMatchInAnyCaseAcrossFolders(t *testing.T) {
	for _, uop := range []bool{false, true} {
		source := complete(t, uop).Write(t)
		dirs := []string{t.TempDir(), t.TempDir()}
		entries, err := os.ReadDir(source)
		require.NoError(t, err)
		for i, e := range entries {
			write(t, dirs[i%2], strings.ToUpper(e.Name()), read(t, source, e.Name()))
		}
		assert.NoError(t, readAll(t, dirs...))
	}
}

func TestWhichFormAndFolderWins(t *testing.T) {
	// Each folder's map and house tell which it is.
	folder := func(uop bool, mark int) *fakefiles.Folder {
		f := fakefiles.New()
		f.UOP = uop
		f.Map(0, small()).SetLand(pt(0, 0, mark), fakefiles.Grass)
		f.Multis[1] = []fakefiles.Part{{Graphic: 1, Offset: pt(0, 0, mark)}}
		return f
	}
	winner := func(dirs ...string) int {
		files := open(t, dirs...)
		m, err := files.Map(0, small())
		require.NoError(t, err)
		require.Equal(t, m.Land(0, 0).Z, files.Multi(1).Tiles[0].Offset.Z)
		return m.Land(0, 0).Z
	}
	mul, uop, both := folder(false, 1).Write(t), folder(true, 2).Write(t), folder(false, 3).Write(t)
	require.NoError(t, folder(true, 4).Save(both))
	assert.Equal(t, 1, winner(mul, uop))
	assert.Equal(t, 2, winner(uop, mul))
	assert.Equal(t, 3, winner(both, mul))
	write(t, both, "MainMisc.uop", nil)
	assert.Equal(t, 4, winner(both))
	assert.Equal(t, 1, winner(mul, both))
}

func TestAMissingFolderIsNamed(t *testing.T) {
	dir := fakefiles.New().Write(t)
	_, err := clientfiles.Open(dir, filepath.Join(dir, "elsewhere"))
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorContains(t, err, "elsewhere")
	_, err = clientfiles.Open(filepath.Join(dir, "tiledata.mul"))
	assert.ErrorContains(t, err, "expected a folder")
	_, err = clientfiles.Open()
	assert.ErrorContains(t, err, "no folder")
}

func TestAMissingCutOrForeignFileIsExplained(t *testing.T) {
	for _, c := range []struct {
		name            string
		uop             bool
		optional, alone bool // alone: it is no other file's companion
	}{
		{name: "tiledata.mul", alone: true},
		{name: "texidx.mul", optional: true},
		{name: "verdata.mul", optional: true},
		{name: "multi.idx", alone: true},
		{name: "multi.mul", alone: true},
		{name: "MultiCollection.uop", uop: true, alone: true},
		{name: "map0.mul", alone: true},
		{name: "map0LegacyMUL.uop", uop: true, alone: true},
		{name: "staidx0.mul"},
		{name: "statics0.mul"},
		{name: "mapdifl0.mul", optional: true},
		{name: "mapdif0.mul"},
		{name: "stadifl0.mul", optional: true},
		{name: "stadifi0.mul"},
		{name: "stadif0.mul"},
		{name: "Cliloc.enu", alone: true},
		{name: "Prof.txt", alone: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			first, dir := t.TempDir(), complete(t, c.uop).Write(t)
			explained := func() error {
				err := readAll(t, first, dir)
				for _, want := range []string{c.name, "expected", "searched " + first + ", " + dir} {
					require.ErrorContains(t, err, want)
				}
				return err
			}
			good := read(t, dir, c.name)
			for _, bad := range [][]byte{good[:len(good)-3], []byte("GIF89a?")} {
				write(t, dir, c.name, bad)
				assert.NotErrorIs(t, explained(), fs.ErrNotExist)
			}
			require.NoError(t, os.Remove(filepath.Join(dir, c.name)))
			switch {
			case c.optional:
				assert.NoError(t, readAll(t, dir))
			case c.alone:
				assert.ErrorIs(t, explained(), fs.ErrNotExist)
			default:
				assert.NotErrorIs(t, explained(), fs.ErrNotExist)
			}
		})
	}
}

func TestBrokenContainers(t *testing.T) {
	const slot = 40 // the first, in a fake container
	for _, c := range []struct {
		name   string
		offset int
		patch  []byte
		want   string
	}{
		{"MultiCollection.uop", 32, words(28), "loop"},
		{"MultiCollection.uop", 28, words(-1), "whole UOP table"},
		{"MultiCollection.uop", 12, words(-1, -1), "whole UOP table"},
		{"MultiCollection.uop", slot, words(-1, -1), "expected an entry"},
		{"MultiCollection.uop", slot + 16, words(-1), "far larger"},
		{"MultiCollection.uop", slot + 16, words(9), "inflate to 9 bytes"},
		{"MultiCollection.uop", slot + 20, words(0), "expected entries named"},
		{"MultiCollection.uop", slot + 32, []byte{0}, "parts, expected"},
		{"MultiCollection.uop", slot + 32, []byte{2}, "method 2"},
		{"MultiCollection.uop", slot + 34, bytes.Repeat([]byte{0xFF}, 4), "zlib"},
		{"map0LegacyMUL.uop", slot + 12, words(196), "has 1 blocks of land, expected 6"},
		{"map0LegacyMUL.uop", slot + 20, words(0), "expected an entry named"},
		{"map0LegacyMUL.uop", slot + 32, []byte{1}, "compressed"},
	} {
		dir := complete(t, true).Write(t)
		data := read(t, dir, c.name)
		copy(data[c.offset:], c.patch)
		write(t, dir, c.name, data)
		err := readAll(t, dir)
		assert.ErrorContains(t, err, c.name)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestMapsAreSharedUntilClose(t *testing.T) {
	files := open(t, complete(t, false).Write(t))
	var (
		wg   sync.WaitGroup
		maps [4]*clientfiles.Map
	)
	for i := range maps {
		wg.Go(func() { maps[i], _ = files.Map(0, small()) })
	}
	wg.Wait()
	m := maps[0]
	assert.Same(t, m, maps[3])
	assert.Equal(t, 5, m.Land(1, 1).Z)

	require.NoError(t, files.Close())
	assert.Zero(t, m.Land(1, 1))
	assert.Empty(t, m.AppendStatics(nil, 1, 1))
	assert.Equal(t, "wall", files.TileData().Item(fakefiles.Wall).Name)
	assert.NotEmpty(t, files.Multi(fakefiles.House).At(0, 0))
	_, err := files.Map(0, small())
	assert.ErrorIs(t, err, fs.ErrClosed)
}

func TestLookupsDoNotAllocate(t *testing.T) {
	files := open(t, complete(t, false).Write(t))
	m, err := files.Map(0, small())
	require.NoError(t, err)
	statics := make([]clientfiles.Static, 0, 4)
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		statics = m.AppendStatics(m.AppendStatics(statics[:0], 1, 1), 9, 9)
		files.TileData().Item(statics[1].Graphic)
		files.TileData().Land(m.Land(9, 9).ID)
		files.Multi(fakefiles.House).At(2, 2)
	}))
}

func BenchmarkOpenWithOneFacet(b *testing.B) {
	f := fakefiles.Standard()
	f.Items[0xFFFF] = fakefiles.ItemTile{Name: "last"}
	dir := f.Write(b)
	for b.Loop() {
		files, err := clientfiles.Open(dir)
		require.NoError(b, err)
		_, err = files.Map(0, image.Point{})
		require.NoError(b, err)
		require.NoError(b, files.Close())
	}
}
