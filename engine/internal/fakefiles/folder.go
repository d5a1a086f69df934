// Package fakefiles writes small client folders for tests. It shares no code
// with the reader, and holds nothing from the game.
//
// Land that was never set is [Grass] at height 0, and takes no space on a file
// system with sparse files, so a map of a standard size is quick to write.
package fakefiles

import (
	"encoding/binary"
	"errors"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/uokit/uokit/net/uo"
)

// Flags are those of tiledata.mul.
type Flags uint64

// The flags that walking and sight depend on.
const (
	Impassable Flags = 1 << 6
	Wet        Flags = 1 << 7
	Surface    Flags = 1 << 9
	Bridge     Flags = 1 << 10
	Window     Flags = 1 << 12
	NoShoot    Flags = 1 << 13
	HoverOver  Flags = 1 << 25
	IsWall     Flags = 1 << 4
	IsDoor     Flags = 1 << 29
)

// LandTile describes a kind of land.
type LandTile struct {
	Flags   Flags
	Texture uint16 // 0 makes it flat
	Name    string
}

// ItemTile describes a graphic.
type ItemTile struct {
	Flags          Flags
	Weight, Height uint8
	Layer          uo.Layer
	Name           string
}

// A Part is a tile of a multi.
type Part struct {
	Graphic     uo.Graphic
	Offset      uo.Point
	Placeholder bool
}

// A Folder describes the files to write. Change its fields freely until then.
type Folder struct {
	Old    bool // tiledata and multis have the layouts from before High Seas
	UOP    bool // land and multis go in UOP containers
	Land   map[uint16]LandTile
	Items  map[uo.Graphic]ItemTile
	Multis map[int][]Part
	Files  map[string][]byte // other files, such as Prof.txt, by name

	maps map[int]*Map
}

// Map returns a facet's map. The first call for a facet adds it with that size.
func (f *Folder) Map(facet int, size image.Point) *Map {
	if f.maps[facet] == nil {
		f.maps[facet] = &Map{size: size, land: map[int][]byte{}, statics: map[int][]byte{}}
	}
	return f.maps[facet]
}

// Write writes the files to a folder that lasts as long as the test, and
// returns its path. Close what maps them first, or Windows cannot remove them.
func (f *Folder) Write(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	if err := f.Save(dir); err != nil {
		tb.Fatal(err)
	}
	return dir
}

// Save writes the files to a folder that exists.
func (f *Folder) Save(dir string) error {
	files := map[string]sparse{"tiledata.mul": f.tileData()}
	f.addMultis(files)
	for facet, m := range f.maps {
		m.addFiles(files, facet, f.UOP)
	}
	for name, data := range f.Files {
		files[name] = whole(data)
	}
	for name, content := range files {
		if err := content.save(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// sparse is the content of a file: zeros, but for some pieces by their offset.
type sparse struct {
	size   int
	pieces map[int][]byte
}

func whole(data []byte) sparse { return sparse{len(data), map[int][]byte{0: data}} }

func (s sparse) save(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	err = file.Truncate(int64(s.size))
	for offset, piece := range s.pieces {
		if err == nil {
			_, err = file.WriteAt(piece, int64(offset))
		}
	}
	return errors.Join(err, file.Close())
}

// put appends the low bytes of each value, little-endian.
func put(b []byte, size int, values ...int) []byte {
	for _, v := range values {
		b = append(b, binary.LittleEndian.AppendUint64(nil, uint64(v))[:size]...)
	}
	return b
}

func sortedKeys[V any](m map[int]V) []int { return slices.Sorted(maps.Keys(m)) }
