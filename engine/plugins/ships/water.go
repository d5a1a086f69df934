package ships

import (
	"image"
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// waterAt returns the height of the water on a tile, and false if it has none.
func waterAt(on *world.Map, p uo.Point) (z int, ok bool) {
	for _, s := range on.Scenery(p.X, p.Y) {
		if s.Flags.Has(clientfiles.Wet) {
			return s.Z, true
		}
	}
	land, ok := on.Land(p.X, p.Y)
	return land.Z, ok && land.Flags.Has(clientfiles.Wet)
}

// isOpenWater reports whether there is water at a point, with nothing over it.
func (st *state) isOpenWater(on *world.Map, p uo.Point) bool {
	land, ok := on.Land(p.X, p.Y)
	wet := land.Flags.Has(clientfiles.Wet) && land.Z == p.Z
	if !ok || !wet && land.Z >= p.Z {
		return false
	}
	for _, s := range on.Scenery(p.X, p.Y) {
		if s.Flags.Has(clientfiles.Wet) && s.Z == p.Z {
			wet = true
		} else if s.Z >= p.Z {
			return false
		}
	}
	for it := range on.Items(p, 0) {
		// A ship passes over what floats, such as a corpse, and leaves it behind.
		z := it.Position().Z
		if !it.Hidden() && !it.Kind().Multi && (z > p.Z || z == p.Z && st.isSolid(it)) {
			return false
		}
	}
	return wet
}

func (st *state) isSolid(it *world.Item) bool {
	return fittedTo(it) != nil || !it.Movable() && st.files.TileData().Item(it.Graphic()).Flags&(clientfiles.Impassable|clientfiles.Surface) != 0
}

// shapeOf returns nil if the shard has no files, or those lack the multi.
func (st *state) shapeOf(p pose) *clientfiles.Multi {
	if st.files == nil {
		return nil
	}
	return st.files.Multi(int(p.graphic()))
}

// floats reports whether a ship has open water in a pose. The tiles of another, in which it is now, count as that.
func (st *state) floats(p pose, now *pose) bool {
	shape := st.shapeOf(p)
	if shape == nil || !p.on.Contains(p.at) {
		return false
	}
	own := func(uo.Point) bool { return false }
	if now != nil {
		held, fitted, tiller := st.shapeOf(*now), now.fittedTiles(), now.tillerAt()
		own = func(t uo.Point) bool {
			return held != nil && len(held.At(t.X-now.at.X, t.Y-now.at.Y)) > 0 || slices.Contains(fitted[:], t) || t == tiller
		}
	}
	free := func(t uo.Point) bool { return own(t) || st.isOpenWater(p.on, t) }
	for _, tile := range shape.Tiles {
		if !free(p.at.Add(uo.Point{X: tile.Offset.X, Y: tile.Offset.Y})) {
			return false
		}
	}
	for _, t := range p.fittedTiles() {
		if !free(t) {
			return false
		}
	}
	return free(p.tillerAt())
}

// margin is how near to the edge of a sea a ship sails before it comes out at the other.
const margin = 16

// seaAround returns the rectangle within which a ship sails round and round.
func seaAround(on *world.Map, p uo.Point) image.Rectangle {
	spec := on.Spec()
	sea := image.Rect(0, 0, spec.Width, spec.Height)
	britannia, lostLands := image.Rect(0, 0, 5120, 4096), image.Rect(5120, 2304, 6144, 4096)
	if spec.Facet == uo.Felucca || spec.Facet == uo.Trammel {
		for _, r := range []image.Rectangle{britannia, lostLands} {
			if r.In(sea) && image.Pt(p.X, p.Y).In(r) {
				return r.Inset(margin)
			}
		}
	}
	return sea.Inset(margin)
}

// ahead returns where a step takes a ship.
func (p pose) ahead(d uo.Direction) pose {
	sea, was := seaAround(p.on, p.at), image.Pt(p.at.X, p.at.Y)
	p.at = p.at.Step(d)
	if was.In(sea) {
		wrapped := image.Pt(p.at.X, p.at.Y).Mod(sea)
		p.at.X, p.at.Y = wrapped.X, wrapped.Y
	}
	return p
}
