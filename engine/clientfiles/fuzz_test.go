package clientfiles_test

import (
	"bytes"
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
)

// fuzzFiles replaces one of the named files of a complete folder at a time.
// Whatever it holds, the folder either loads and survives every lookup, or
// gets an error that says what was expected.
func fuzzFiles(f *testing.F, uop bool, names ...string) {
	f.Helper()
	dir := complete(f, uop).Write(f)
	good := make([][]byte, len(names))
	for i, name := range names {
		good[i] = read(f, dir, name)
		f.Add(uint8(i), good[i])
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		i := int(which) % len(names)
		write(t, dir, names[i], data)
		defer write(t, dir, names[i], good[i])
		if err := readAll(t, dir); err != nil {
			require.ErrorContains(t, err, "expected")
		}
	})
}

func FuzzTextures(f *testing.F) { fuzzFiles(f, false, "texidx.mul", "TexTerr.def") }
func FuzzMultis(f *testing.F)   { fuzzFiles(f, false, "multi.idx", "multi.mul") }
func FuzzMap(f *testing.F)      { fuzzFiles(f, false, "map0.mul", "staidx0.mul", "statics0.mul") }
func FuzzSkills(f *testing.F)   { fuzzFiles(f, false, "Skills.idx", "skills.mul") }
func FuzzUOPMap(f *testing.F)   { fuzzFiles(f, true, "map0LegacyMUL.uop") }

func FuzzDiffs(f *testing.F) {
	fuzzFiles(f, false, "mapdifl0.mul", "mapdif0.mul", "stadifl0.mul", "stadifi0.mul", "stadif0.mul")
}

func FuzzVerdata(f *testing.F) {
	f.Add(uint8(0), verdata(everyKindOfPatch()...))
	fuzzFiles(f, false, "verdata.mul")
}

func FuzzMultiCollection(f *testing.F) {
	f.Add(uint8(0), []byte(readVectors[containerVector](f, "uop_container.json").File))
	// An entry that is not compressed lets mutations reach the parts.
	stored := read(f, complete(f, true).Write(f), "MultiCollection.uop")[:74]
	copy(stored[52:], words(26))
	stored[72] = 0
	f.Add(uint8(0), append(append(stored, words(0, 1, 5, 0)...), 0, 0, 1, 0, 0, 0, 9, 9, 9, 9))
	fuzzFiles(f, true, "MultiCollection.uop")
}

func FuzzCliloc(f *testing.F) {
	for _, c := range readVectors[clilocVectors](f, "cliloc.json").Cases {
		f.Add(uint8(0), []byte(c.Compressed))
	}
	fuzzFiles(f, false, "Cliloc.enu")
}

// FuzzTileData repeats a pattern, because no valid file is short.
func FuzzTileData(f *testing.F) {
	dir := complete(f, false).Write(f)
	for _, size := range []uint32{0, 428032, 428032 + 1188, 493568 + 1316, 992332} {
		f.Add(size, []byte("grass\x00\xff"))
	}
	f.Fuzz(func(t *testing.T, size uint32, pattern []byte) {
		n := int(size % (1 << 20))
		write(t, dir, "tiledata.mul", bytes.Repeat(append(bytes.Clone(pattern), 0), n/(len(pattern)+1)+1)[:n])
		if err := readAll(t, dir); err != nil {
			require.ErrorContains(t, err, "tiledata.mul")
		}
	})
}

func FuzzProfessions(f *testing.F) {
	f.Add(read(f, "testdata", "professions.txt"))
	f.Add([]byte("\xff\xfeB\x00e\x00g\x00i\x00n\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := clientfiles.ParseProfessions(bytes.NewReader(data))
		if skipped, ok := errors.AsType[*clientfiles.SkippedError](err); ok {
			require.NotEmpty(t, skipped.Notes)
			require.LessOrEqual(t, len(skipped.Notes), 21)
		} else {
			require.Equal(t, err != nil, len(list) == 0)
		}
	})
}
