package world

import (
	"image"
	"iter"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/net/uo"
)

// Land is the ground of one tile, with what the client's files say of its kind.
type Land struct {
	clientfiles.Land
	clientfiles.LandTile
}

// Land returns the ground of a tile. It returns false off the map, and without the client's files.
func (m *Map) Land(x, y int) (Land, bool) {
	if m.land.files == nil || !m.Contains(uo.Point{X: x, Y: y}) {
		return Land{}, false
	}
	land := m.land.files.Land(x, y)
	return Land{land, m.world.opts.Files.TileData().Land(land.ID)}, true
}

// Scenery is a static or a piece of a multi, with what the client's files say of its graphic.
type Scenery struct {
	Graphic uo.Graphic
	Z       int
	clientfiles.ItemTile
}

// Scenery returns a new list of the statics and the pieces of multis on a tile.
// Without the client's files there are none.
func (m *Map) Scenery(x, y int) (found []Scenery) {
	if m.land.files == nil || !m.Contains(uo.Point{X: x, Y: y}) {
		return nil
	}
	tiles := m.world.opts.Files.TileData()
	for _, s := range m.land.files.AppendStatics(nil, x, y) {
		found = append(found, Scenery{s.Graphic, s.Z, tiles.Item(s.Graphic)})
	}
	for _, o := range (*obstacles)(m).AppendObstacles(nil, x, y) {
		if !o.Item {
			found = append(found, Scenery{o.Graphic, o.Z, tiles.Item(o.Graphic)})
		}
	}
	return found
}

// Statics yields the place and the graphic of each static of an area. It is for a search of
// a wide one, so it leaves out multis. Without the client's files there are none.
func (m *Map) Statics(area image.Rectangle) iter.Seq2[uo.Point, uo.Graphic] {
	return func(yield func(uo.Point, uo.Graphic) bool) {
		if m.land.files == nil {
			return
		}
		for tile, s := range m.land.files.Statics(area.Intersect(image.Rect(0, 0, m.spec.Width, m.spec.Height))) {
			if !yield(uo.Point{X: tile.X, Y: tile.Y, Z: s.Z}, s.Graphic) {
				return
			}
		}
	}
}
