package fakefiles

import (
	"fmt"
	"image"

	"github.com/uokit/uokit/net/uo"
)

const (
	blockSize = 196
	chunkSize = 4096 * blockSize
)

// A Map is the land and the statics of a facet, or a diff to them.
type Map struct {
	size          image.Point
	land, statics map[int][]byte // by block
	diffs         []*Map
}

// SetLand sets the kind of a tile and the height of its north-west corner.
func (m *Map) SetLand(at uo.Point, id uint16) {
	n := m.block(at)
	if m.land[n] == nil {
		m.land[n] = make([]byte, blockSize)
	}
	copy(m.land[n][4+3*(at.Y%8*8+at.X%8):], append(put(nil, 2, int(id)), byte(at.Z)))
}

// AddStatic adds a static with no hue.
func (m *Map) AddStatic(at uo.Point, g uo.Graphic) { m.AddHuedStatic(at, g, 0) }

// AddHuedStatic adds a static.
func (m *Map) AddHuedStatic(at uo.Point, g uo.Graphic, hue uo.Hue) {
	n := m.block(at)
	m.statics[n] = put(put(put(m.statics[n], 2, int(g)), 1, at.X%8, at.Y%8, at.Z), 2, int(hue))
}

// ClearStatics empties the block of 8 by 8 tiles that holds a point.
func (m *Map) ClearStatics(at uo.Point) { m.statics[m.block(at)] = nil }

// Diff starts a diff that follows the earlier ones. Each block of land or of
// statics that it touches starts empty, and replaces the map's whole block.
func (m *Map) Diff() *Map {
	diff := &Map{size: m.size, land: map[int][]byte{}, statics: map[int][]byte{}}
	m.diffs = append(m.diffs, diff)
	return diff
}

func (m *Map) block(at uo.Point) int {
	if !image.Pt(at.X, at.Y).In(image.Rectangle{Max: m.size}) {
		panic(fmt.Sprintf("fakefiles: %v is outside a map of size %v", at, m.size))
	}
	return at.X/8*(m.size.Y/8) + at.Y/8
}

func (m *Map) addFiles(files map[string]sparse, facet int, uop bool) {
	add := func(format string, content sparse) { files[fmt.Sprintf(format, facet)] = content }
	blocks := m.size.X / 8 * (m.size.Y / 8)
	if uop {
		var entries []entry
		for start := 0; start < blocks*blockSize; start += chunkSize {
			chunk := m.landBytes(start, min(chunkSize, blocks*blockSize-start))
			name := fmt.Sprintf("build/map%dlegacymul/%08d.dat", facet, len(entries))
			entries = append(entries, entry{name: name, content: chunk, size: chunk.size})
		}
		add("map%dLegacyMUL.uop", container(entries))
	} else {
		add("map%d.mul", m.landBytes(0, blocks*blockSize))
	}

	index := sparse{blocks * 12, map[int][]byte{}}
	statics := make([]byte, 7) // a client ignores a block at offset 0
	for _, n := range sortedKeys(m.statics) {
		index.pieces[n*12] = put(nil, 4, len(statics), len(m.statics[n]), 0)
		statics = append(statics, m.statics[n]...)
	}
	add("staidx%d.mul", index)
	add("statics%d.mul", whole(statics))
	if len(m.diffs) > 0 {
		m.addDiffs(add)
	}
}

func (m *Map) landBytes(start, size int) sparse {
	s := sparse{size, map[int][]byte{}}
	for n, block := range m.land {
		if offset := n*blockSize - start; offset >= 0 && offset < size {
			s.pieces[offset] = block
		}
	}
	return s
}

func (m *Map) addDiffs(add func(format string, content sparse)) {
	var landList, land, staticList, index []byte
	statics := make([]byte, 7)
	for _, diff := range m.diffs {
		for _, n := range sortedKeys(diff.land) {
			landList, land = put(landList, 4, n), append(land, diff.land[n]...)
		}
		for _, n := range sortedKeys(diff.statics) {
			staticList, index = put(staticList, 4, n), put(index, 4, len(statics), len(diff.statics[n]), 0)
			statics = append(statics, diff.statics[n]...)
		}
	}
	add("mapdifl%d.mul", whole(landList))
	add("mapdif%d.mul", whole(land))
	add("stadifl%d.mul", whole(staticList))
	add("stadifi%d.mul", whole(index))
	add("stadif%d.mul", whole(statics))
}
