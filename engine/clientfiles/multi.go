package clientfiles

import (
	"cmp"
	"image"
	"slices"

	"github.com/uokit/uokit/net/uo"
)

// A MultiTile is one part of a multi.
type MultiTile struct {
	Graphic uo.Graphic
	Offset  uo.Point // from the multi's position
}

// A Multi is a house, a ship or another structure that the client draws from
// one number. It is shared: do not change it or its slices.
type Multi struct {
	// Tiles are the parts that the client draws and collides with, ordered by
	// X and then Y.
	Tiles []MultiTile
	// Placeholders are the parts that the client leaves out. They show where a
	// server puts doors, signs and the like.
	Placeholders []MultiTile

	bounds image.Rectangle
}

// Bounds returns the smallest rectangle of offsets that holds all of Tiles.
// As in any [image.Rectangle], Max is outside it.
func (m *Multi) Bounds() image.Rectangle { return m.bounds }

// At returns the part of Tiles at an offset. It does not allocate.
func (m *Multi) At(dx, dy int) []MultiTile {
	if !image.Pt(dx, dy).In(m.bounds) {
		return nil
	}
	want := MultiTile{Offset: uo.Point{X: dx, Y: dy}}
	start, _ := slices.BinarySearchFunc(m.Tiles, want, compareColumns)
	end := start
	for end < len(m.Tiles) && compareColumns(m.Tiles[end], want) == 0 {
		end++
	}
	return m.Tiles[start:end:end]
}

func compareColumns(a, b MultiTile) int {
	if a.Offset.X != b.Offset.X {
		return cmp.Compare(a.Offset.X, b.Offset.X)
	}
	return cmp.Compare(a.Offset.Y, b.Offset.Y)
}

func (m *Multi) add(tile MultiTile, fixed bool) {
	if fixed {
		m.Tiles = append(m.Tiles, tile)
		return
	}
	if len(m.Tiles)+len(m.Placeholders) == 0 {
		// The client gives a hidden first part's graphic to the multi itself.
		// That is how a ship gets its mast.
		m.Tiles = append(m.Tiles, MultiTile{Graphic: tile.Graphic})
	}
	m.Placeholders = append(m.Placeholders, tile)
}

// finish prepares the multi for lookups, once it has all its parts.
func (m *Multi) finish() *Multi {
	slices.SortStableFunc(m.Tiles, compareColumns)
	for _, tile := range m.Tiles {
		x, y := tile.Offset.X, tile.Offset.Y
		m.bounds = m.bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	return m
}
