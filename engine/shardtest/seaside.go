package shardtest

import (
	"image"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

// SeaLevel is the height of the water of [Seaside]. Its land is at zero.
const SeaLevel = -5

const deck, rail uo.Graphic = 0x3EAC, 0x3E9C

// Seaside returns files of level grass with some seas in it, and with the multis of the six classic ships.
func Seaside(seas ...image.Rectangle) ClientFiles {
	const sea clientfiles.LandID = 0xA8
	footing, wall := clientfiles.ItemTile{Flags: clientfiles.Surface, Height: 3}, clientfiles.ItemTile{Flags: clientfiles.Impassable, Height: 8}
	files := ClientFiles{
		Land: map[uo.Point]clientfiles.LandID{}, Statics: map[uo.Point]uo.Graphic{}, Multis: map[uo.Graphic][]clientfiles.MultiTile{},
		LandTiles: map[clientfiles.LandID]clientfiles.LandTile{sea: {Flags: clientfiles.Wet | clientfiles.Impassable, Flat: true}},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{deck: footing, rail: wall},
	}
	for _, g := range []uo.Graphic{0x3ED4, 0x3ED5, 0x3E84, 0x3E89, 0x3EAE, 0x3E65, 0x3EB9, 0x3E93} { // open planks, and holds
		files.ItemTiles[g] = footing
	}
	for _, g := range []uo.Graphic{0x3EB1, 0x3EB2, 0x3E85, 0x3E8A} { // planks that are drawn in
		files.ItemTiles[g] = wall
	}
	for _, r := range seas {
		for i := range r.Dx() * r.Dy() {
			files.Land[uo.Point{X: r.Min.X + i%r.Dx(), Y: r.Min.Y + i/r.Dx(), Z: SeaLevel}] = sea
		}
	}
	for multi := range 24 {
		files.Multis[uo.Graphic(multi)] = shipTiles(multi)
	}
	return files
}

// shipTiles returns a ship that is five tiles wide, with gaps for its planks and its hold.
func shipTiles(multi int) (tiles []clientfiles.MultiTile) {
	size := [...]struct{ bow, stern, plank int }{{-5, 4, 0}, {-5, 5, 0}, {-6, 5, -1}}[multi/8]
	for y := size.bow; y <= size.stern; y++ {
		for x := -2; x <= 2; x++ {
			tile, side := clientfiles.MultiTile{Graphic: deck, Offset: uo.Point{X: x, Y: y}}, x*x == 4
			if side && y == size.plank || x == 0 && y == size.bow+1 {
				continue
			}
			if side || y == size.bow {
				tile.Graphic = rail
			}
			for range multi % 4 {
				tile.Offset.X, tile.Offset.Y = -tile.Offset.Y, tile.Offset.X
			}
			tiles = append(tiles, tile)
		}
	}
	return tiles
}
