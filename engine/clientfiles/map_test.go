package clientfiles_test

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

func TestStandardFacetsHaveTheirSizes(t *testing.T) {
	for _, uop := range []bool{false, true} {
		sizes := []image.Point{{6144, 4096}, {7168, 4096}, {2304, 1600}, {2560, 2048}, {1448, 1448}, {1280, 4096}}
		f := fakefiles.New()
		f.UOP = uop
		for facet, size := range sizes {
			f.Map(facet, size).SetLand(pt(size.X-1, size.Y-1, facet+1), fakefiles.Rock)
		}
		files := open(t, f.Write(t))
		for facet, size := range sizes {
			m, err := files.Map(facet, image.Point{})
			require.NoError(t, err)
			assert.Equal(t, size, m.Size())
			assert.Equal(t, facet+1, m.Land(size.X-1, size.Y-1).Z)
		}
	}
}

func TestMapReturnsWhatWasWritten(t *testing.T) {
	size := image.Pt(800, 400) // two entries of a container
	for _, uop := range []bool{false, true} {
		f, r := fakefiles.New(), rand.New(rand.NewPCG(1, 2))
		f.UOP = uop
		land, statics := map[image.Point]clientfiles.Land{}, map[image.Point][]clientfiles.Static{}
		for range 500 {
			at, id := image.Pt(r.IntN(size.X), r.IntN(size.Y)), uint16(r.Uint32())
			land[at] = clientfiles.Land{ID: clientfiles.LandID(id & 0x3FFF), Z: r.IntN(256) - 128}
			f.Map(40, size).SetLand(pt(at.X, at.Y, land[at].Z), id)
			for range r.IntN(4) {
				s := clientfiles.Static{Graphic: uo.Graphic(1 + r.IntN(0xFFFE)), Hue: uo.Hue(r.Uint32()), Z: r.IntN(256) - 128}
				statics[at] = append(statics[at], s)
				f.Map(40, size).AddHuedStatic(pt(at.X, at.Y, s.Z), s.Graphic, s.Hue)
			}
		}
		m := openMap(t, f.Write(t), 40, size)
		for written := range land {
			for _, at := range []image.Point{written, written.Add(image.Pt(1, 0)), written.Add(size), written.Sub(size)} {
				require.Equal(t, land[at], m.Land(at.X, at.Y))
				require.Equal(t, statics[at], m.AppendStatics(nil, at.X, at.Y))
			}
		}
	}
}

func TestMapSizesAreChecked(t *testing.T) {
	f := fakefiles.New()
	f.Map(2, small())
	f.Map(4, image.Pt(2304, 1600))
	f.Map(9, small())
	files := open(t, f.Write(t))
	for _, c := range []struct {
		facet int
		size  image.Point
		want  string
	}{
		{2, image.Point{}, "has 6 blocks of land, expected 57600"},
		{4, image.Point{}, "has 57600 blocks of land, expected 32761"},
		{9, image.Point{}, "expected its size"},
		{9, image.Pt(32, 16), "expected 8"},
		{9, image.Pt(20, 16), "multiples of 8"},
		{9, image.Pt(-8, -8), "multiples of 8"},
		{9, image.Pt(8, 0), "multiples of 8"},
	} {
		_, err := files.Map(c.facet, c.size)
		assert.ErrorContains(t, err, c.want)
		assert.NotErrorIs(t, err, fs.ErrNotExist)
	}
	for _, facet := range []int{-1, 0, 1, 3, 10} {
		_, err := files.Map(facet, image.Point{})
		assert.ErrorIs(t, err, fs.ErrNotExist)
	}
}

func TestTrammelBorrowsFeluccaButKeepsItsOwnDiffs(t *testing.T) {
	for _, lacks := range []string{"map1.mul", "statics1.mul"} {
		f := complete(t, false)
		f.Map(1, small()).Diff().SetLand(pt(17, 1, 9), fakefiles.Grass)
		dir := f.Write(t)
		require.NoError(t, os.Remove(filepath.Join(dir, lacks)))
		m := openMap(t, dir, 1, small())
		assert.Equal(t, 5, m.Land(1, 1).Z)
		assert.Len(t, m.AppendStatics(nil, 1, 1), 1)
		assert.Equal(t, 9, m.Land(17, 1).Z)
		assert.Zero(t, m.Land(9, 9))
	}
	assert.Equal(t, 5, openMap(t, complete(t, true).Write(t), 1, small()).Land(1, 1).Z)
}

func diffCounts(m *clientfiles.Map) [2]int {
	land, statics := m.Diffs()
	return [2]int{land, statics}
}

func TestDiffsReplaceWholeBlocksAndTheLastWins(t *testing.T) {
	f := complete(t, false)
	base := f.Map(0, small())
	base.AddStatic(pt(20, 1, 0), fakefiles.Wall)
	later := base.Diff()
	later.SetLand(pt(10, 10, 7), fakefiles.Grass)
	later.AddStatic(pt(10, 10, 7), fakefiles.Door)
	later.ClearStatics(pt(1, 1, 0))
	m := openMap(t, f.Write(t), 0, small())

	assert.Equal(t, [2]int{2, 3}, diffCounts(m))
	assert.Equal(t, []int{5, 0, 7}, []int{m.Land(1, 1).Z, m.Land(9, 9).Z, m.Land(10, 10).Z})
	assert.Empty(t, m.AppendStatics(m.AppendStatics(nil, 1, 1), 9, 9))
	assert.Equal(t, []clientfiles.Static{{Graphic: fakefiles.Door, Z: 7}}, m.AppendStatics(nil, 10, 10))
	assert.Len(t, m.AppendStatics(nil, 20, 1), 1)
}

func TestDiffsThatTheClientSkips(t *testing.T) {
	for name, c := range map[string]struct {
		uop    bool
		files  map[string][]byte
		remove string
		want   [2]int
	}{
		"beside a UOP map":      {uop: true},
		"without the land list": {remove: "mapdifl0.mul"},
		"off the map":           {files: map[string][]byte{"mapdifl0.mul": words(6), "stadifl0.mul": words(-1)}, want: [2]int{1, 1}},
		"at offset 0":           {files: map[string][]byte{"mapdifl0.mul": nil, "stadifi0.mul": words(0, 14, 0)}, want: [2]int{0, 1}},
		"with no statics":       {files: map[string][]byte{"mapdifl0.mul": nil, "stadifi0.mul": words(-1, 0, 0), "stadif0.mul": nil}},
	} {
		dir := complete(t, c.uop).Write(t)
		for file, data := range c.files {
			write(t, dir, file, data)
		}
		if c.remove != "" {
			require.NoError(t, os.Remove(filepath.Join(dir, c.remove)))
		}
		m := openMap(t, dir, 0, small())
		assert.Equal(t, c.want, diffCounts(m), name)
		assert.Zero(t, m.Land(9, 9), name)
		assert.Empty(t, m.AppendStatics(nil, 9, 9), name)
	}
}

func TestDiffsAreLeftOverWhereTrammelHasFilesOfItsOwn(t *testing.T) {
	f := fakefiles.New()
	want := map[int]int{0: 0, 1: 0, 2: 0, 4: 0, 40: 1} // no older client had map 40
	for facet := range want {
		diff := f.Map(facet, small()).Diff()
		diff.SetLand(pt(1, 1, 1), fakefiles.Grass)
		diff.AddStatic(pt(1, 1, 0), fakefiles.Wall)
	}
	dir := f.Write(t)
	for facet, n := range want {
		m := openMap(t, dir, facet, small())
		assert.Equal(t, [2]int{n, n}, diffCounts(m), facet)
		assert.Equal(t, n, m.Land(1, 1).Z, facet)
		assert.Len(t, m.AppendStatics(nil, 1, 1), n, facet)
	}
}

func TestStaticsThatTheClientSkips(t *testing.T) {
	f := fakefiles.New()
	base := f.Map(0, small())
	base.AddStatic(pt(1, 1, 0), fakefiles.Wall)
	base.AddStatic(pt(9, 1, 0), 0)
	base.AddStatic(pt(9, 1, 0), 0xFFFF)
	for range 1030 {
		base.AddStatic(pt(17, 1, 0), fakefiles.Floor)
	}
	dir := f.Write(t)
	index := read(t, dir, "staidx0.mul")
	copy(index, words(0, 14))
	write(t, dir, "staidx0.mul", index)

	m := openMap(t, dir, 0, small())
	assert.Empty(t, m.AppendStatics(nil, 1, 1), "a block at offset 0")
	assert.Empty(t, m.AppendStatics(nil, 9, 1), "graphics that mean nothing")
	assert.Len(t, m.AppendStatics(nil, 17, 1), 1024)
}

func TestAContainerIsNotTakenForAPlainMap(t *testing.T) {
	dir := complete(t, true).Write(t)
	require.NoError(t, os.Rename(filepath.Join(dir, "map0LegacyMUL.uop"), filepath.Join(dir, "map0.mul")))
	assert.ErrorContains(t, readAll(t, dir), "map0.mul: is a UOP container")
}
