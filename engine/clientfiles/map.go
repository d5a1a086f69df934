package clientfiles

import (
	"errors"
	"image"
	"iter"

	"github.com/uokit/uokit/net/uo"
)

const (
	blockSide   = 8
	blockHeader = 4
	cellSize    = 3
	blockSize   = blockHeader + blockSide*blockSide*cellSize
	chunkBlocks = 4096 // in an entry of a UOP map
	staticSize  = 7
	maxStatics  = 1024 // the client reads no more from a block
)

// Land is the ground of one tile.
type Land struct {
	ID LandID
	Z  int // the height of the tile's north-west corner
}

// A Static is a thing that is part of the map, such as a wall or a tree.
type Static struct {
	Graphic uo.Graphic
	Hue     uo.Hue
	Z       int
}

// A Map is the land and the statics of one facet, with its patches and diffs applied.
type Map struct {
	size    image.Point
	chunks  [][]byte // of land, chunkBlocks blocks each
	index   []byte
	statics []byte

	// Whole blocks from verdata.mul and the diffs, by their number, that replace those above.
	landPatches, staticPatches     map[int][]byte
	landDiffCount, staticDiffCount int

	files []*file
}

// Size returns the width and the height in tiles.
func (m *Map) Size() image.Point { return m.size }

// Diffs returns how many entries of the land and static diffs are applied.
// The client applies none until packet 0xBF/0x18 tells it these numbers.
func (m *Map) Diffs() (land, statics int) { return m.landDiffCount, m.staticDiffCount }

// Land returns the ground of a tile, or zero outside the map.
func (m *Map) Land(x, y int) Land {
	n, ok := m.block(x, y)
	if !ok {
		return Land{}
	}
	var block []byte
	if len(m.landPatches) > 0 {
		block = m.landPatches[n]
	}
	if block == nil {
		block = m.chunks[n/chunkBlocks][n%chunkBlocks*blockSize:]
	}
	cell := block[blockHeader+(y%blockSide*blockSide+x%blockSide)*cellSize:]
	return Land{ID: LandID(u16(cell) % landKinds), Z: int(int8(cell[2]))}
}

// AppendStatics appends the statics of a tile to dst, in the order of the
// file. It allocates only if dst is too small.
func (m *Map) AppendStatics(dst []Static, x, y int) []Static {
	n, ok := m.block(x, y)
	if !ok {
		return dst
	}
	cell := uint16(x%blockSide | y%blockSide<<8)
	for block := m.staticsOf(n); len(block) >= staticSize; block = block[staticSize:] {
		if u16(block[2:]) != cell {
			continue
		}
		if s, ok := staticAt(block); ok {
			dst = append(dst, s)
		}
	}
	return dst
}

// Statics yields every static of an area with its tile, block by block. For a
// wide area that is far quicker than asking for each tile.
func (m *Map) Statics(area image.Rectangle) iter.Seq2[image.Point, Static] {
	area = area.Intersect(image.Rectangle{Max: m.size})
	return func(yield func(image.Point, Static) bool) {
		for x := area.Min.X &^ (blockSide - 1); x < area.Max.X; x += blockSide {
			for y := area.Min.Y &^ (blockSide - 1); y < area.Max.Y; y += blockSide {
				n, _ := m.block(x, y)
				for block := m.staticsOf(n); len(block) >= staticSize; block = block[staticSize:] {
					tile := image.Pt(x+int(block[2]), y+int(block[3]))
					if s, ok := staticAt(block); ok && max(block[2], block[3]) < blockSide && tile.In(area) && !yield(tile, s) {
						return
					}
				}
			}
		}
	}
}

// staticsOf returns the records of a block.
func (m *Map) staticsOf(n int) []byte {
	block, patched := m.staticPatches[n]
	if !patched {
		e := staticsExtent(m.index, n)
		block, _ = section(m.statics, e.offset, e.length)
	}
	return block
}

// staticAt reads a record, and reports whether the client would draw it.
func staticAt(record []byte) (Static, bool) {
	g := uo.Graphic(u16(record))
	return Static{Graphic: g, Z: int(int8(record[4])), Hue: uo.Hue(u16(record[5:]))}, g != 0 && g != 0xFFFF
}

// block returns the number of the block that holds a tile.
func (m *Map) block(x, y int) (int, bool) {
	if x < 0 || y < 0 || x >= m.size.X || y >= m.size.Y {
		return 0, false
	}
	return x/blockSide*(m.size.Y/blockSide) + y/blockSide, true
}

// staticsExtent returns the statics that the client reads for an index record.
// It takes offset 0 to mean none.
func staticsExtent(index []byte, n int) extent {
	e := extentAt(index, n)
	if e.offset == 0 {
		return extent{}
	}
	e.length = min(e.length/staticSize, maxStatics) * staticSize
	return e
}

func (m *Map) close() error {
	var errs []error
	for _, f := range m.files {
		errs = append(errs, f.close())
	}
	*m = Map{}
	return errors.Join(errs...)
}
