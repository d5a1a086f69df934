package clientfiles

import (
	"bytes"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// A LandID is the number of a kind of land. Land and items are numbered apart.
type LandID uint16

// A LandTile describes a kind of land.
type LandTile struct {
	Flags Flags
	Name  string
	// Flat land has no texture to stretch between its corners. The client
	// draws it, and walks on it, level at the height of its north-west corner.
	Flat bool
}

// An ItemTile describes the graphic of an item, a static or a part of a multi.
type ItemTile struct {
	Flags  Flags
	Name   string // may hold a plural mark, as in "arrow%s%"
	Weight int    // in stones; 255 for what cannot be lifted
	Height int
	Layer  uo.Layer // meaningful with Wearable
}

// TileData holds the properties of every kind of land and every item graphic.
type TileData struct {
	land     []LandTile
	items    []ItemTile
	highSeas bool
}

// Land describes a kind of land. It returns zero for an unknown id.
func (t *TileData) Land(id LandID) LandTile {
	if int(id) >= len(t.land) {
		return LandTile{}
	}
	return t.land[id]
}

// Item describes a graphic. It returns zero for an unknown one.
func (t *TileData) Item(g uo.Graphic) ItemTile {
	if int(g) >= len(t.items) {
		return ItemTile{}
	}
	return t.items[g]
}

const (
	landKinds   = 0x4000
	itemKinds   = 0x10000
	groupLength = 32 // records after each header
	groupHeader = 4
	nameSize    = 20
)

// A tileLayout is one of the two forms of tiledata.mul: the size of its flags.
type tileLayout int

const (
	oldTiles      tileLayout = 4
	highSeasTiles tileLayout = 8
)

func (l tileLayout) landSize() int { return int(l) + 2 + nameSize }
func (l tileLayout) itemSize() int { return int(l) + 13 + nameSize }

func groupSize(recordSize int) int { return groupHeader + groupLength*recordSize }

func (l tileLayout) itemsStart() int { return landKinds / groupLength * groupSize(l.landSize()) }

// itemCount returns the number of items in a file of that size, or 0 if the
// layout cannot have that size.
func (l tileLayout) itemCount(size int) int {
	rest, group := size-l.itemsStart(), groupSize(l.itemSize())
	if rest < 0 || rest%group != 0 {
		return 0
	}
	return min(rest/group*groupLength, itemKinds)
}

// split parts a record into its flags and the rest.
func (l tileLayout) split(record []byte) (Flags, []byte) {
	if l == oldTiles {
		return Flags(u32(record)), record[l:]
	}
	return Flags(u64(record)), record[l:]
}

// namedLand counts the land records whose name starts with a letter. Read in
// the wrong layout, few do.
func (l tileLayout) namedLand(data []byte) int {
	n := 0
	for id := range landKinds {
		record := groupedRecord(data, id, l.landSize())
		if c := record[len(record)-nameSize] | 0x20; 'a' <= c && c <= 'z' {
			n++
		}
	}
	return n
}

func groupedRecord(data []byte, n, size int) []byte {
	return data[(n/groupLength+1)*groupHeader+n*size:][:size]
}

func detectTileLayout(f *file) (tileLayout, error) {
	old, highSeas := oldTiles.itemCount(len(f.data)) > 0, highSeasTiles.itemCount(len(f.data)) > 0
	switch {
	case !old && !highSeas:
		return 0, f.errorf("has %d bytes, expected whole groups of tiles in the old layout "+
			"(such as 1036288 bytes) or the High Seas layout (such as 3188736)", len(f.data))
	case !highSeas, old && oldTiles.namedLand(f.data) > highSeasTiles.namedLand(f.data):
		return oldTiles, nil
	}
	return highSeasTiles, nil
}

func readTileData(ds folders, v verdata) (*TileData, error) {
	f, err := ds.open("tiledata.mul", "the properties of land and items")
	if err != nil {
		return nil, err
	}
	defer f.release()
	layout, err := detectTileLayout(f)
	if err != nil {
		return nil, err
	}
	textures, err := readTextures(ds)
	if err != nil {
		return nil, err
	}
	t := &TileData{
		land:     make([]LandTile, landKinds),
		items:    make([]ItemTile, layout.itemCount(len(f.data))),
		highSeas: layout == highSeasTiles,
	}
	layout.readLand(t.land, f.data, textures)
	layout.readItems(t.items, f.data[layout.itemsStart():])
	t.applyPatches(v, textures)
	return t, nil
}

// applyPatches replaces groups. A patch counts those of the land first. The client
// takes only one with the size of a group in the old layout.
func (t *TileData) applyPatches(v verdata, textures textures) {
	for group, data := range v.patches(patchTiles, (landKinds+len(t.items))/groupLength) {
		switch first := group * groupLength; {
		case first < landKinds && len(data) == groupSize(oldTiles.landSize()):
			oldTiles.readLand(t.land[first:][:groupLength], data, textures)
		case first >= landKinds && len(data) == groupSize(oldTiles.itemSize()):
			oldTiles.readItems(t.items[first-landKinds:][:groupLength], data)
		}
	}
}

func (l tileLayout) readLand(dst []LandTile, groups []byte, textures textures) {
	for n := range dst {
		flags, rest := l.split(groupedRecord(groups, n, l.landSize()))
		texture := u16(rest)
		dst[n] = LandTile{
			Flags: flags,
			Name:  paddedName(rest[2:]),
			Flat:  texture == 0 && flags.Has(Wet) || !textures.has(texture),
		}
	}
}

func (l tileLayout) readItems(dst []ItemTile, groups []byte) {
	for n := range dst {
		flags, rest := l.split(groupedRecord(groups, n, l.itemSize()))
		dst[n] = ItemTile{
			Flags:  flags,
			Weight: int(rest[0]),
			Layer:  uo.Layer(rest[1]),
			Height: int(rest[12]),
			Name:   paddedName(rest[13:]),
		}
	}
}

func paddedName(padded []byte) string {
	if end := bytes.IndexByte(padded, 0); end >= 0 {
		padded = padded[:end]
	}
	return strings.TrimSpace(narrowText(padded))
}
