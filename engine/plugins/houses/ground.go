package houses

import (
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// yard is how many tiles before and behind a house must be free of others.
const yard = 5

func (s site) onMap() bool {
	b := bounds(s.areas)
	return s.on.Contains(s.exit) && s.on.Contains(uo.Point{X: b.Min.X, Y: b.Min.Y}) && s.on.Contains(uo.Point{X: b.Max.X - 1, Y: b.Max.Y - 1})
}

// inspect returns why a player cannot build on a site, or nil.
func (st *state) inspect(s site, by *world.Mobile) error {
	_, known := s.on.Land(s.at.X, s.at.Y)
	switch {
	case slices.ContainsFunc(slices.Collect(s.tiles()), func(p uo.Point) bool { return law.At(s.on, p).Housing == law.Off }):
		return world.Denied("No house may be built here.")
	case st.touches(s.on, s.grown(1, yard).areas):
		return world.Denied("That is too close to another house.")
	case !known && !s.at.SameFloor(by.Position()): // the height is only the client's word
		return world.Denied("The ground there is not flat.")
	}
	for p := range s.tiles() {
		if err := checkFoundation(s.on, p); err != nil {
			return err
		}
	}
	around := s.grown(1, 1)
	for p := range around.tiles() {
		if obstructed(s.on, p) {
			return world.Denied("Something is in the way.")
		}
	}
	files, _ := world.Service[*clientfiles.Files](by.World())
	for _, it := range around.items() {
		solid := files != nil && files.TileData().Item(it.Graphic()).Flags.Has(clientfiles.Impassable)
		if !it.Movable() && !it.Hidden() && (solid || s.holds(it)) {
			return world.Denied("Something is in the way.")
		}
	}
	return nil
}

// checkFoundation checks a tile that a house would stand on. Without the client's files any will do.
func checkFoundation(on *world.Map, p uo.Point) error {
	land, known := on.Land(p.X, p.Y)
	if !known {
		return nil
	}
	corners := 0
	for i := range 4 {
		corner, _ := on.Land(p.X+i%2, p.Y+i/2)
		corners += corner.Z
	}
	barred := func(s world.Scenery) bool { return s.Flags.Has(clientfiles.NoHouse) }
	switch {
	case isRoad(land.ID):
		return world.Denied("A house cannot stand on a road.")
	case land.Flags.Has(clientfiles.NoHouse) || slices.ContainsFunc(on.Scenery(p.X, p.Y), barred):
		return world.Denied("A house cannot stand on that ground.")
	case corners>>2 != p.Z:
		return world.Denied("The ground there is not flat.")
	}
	return nil
}

// obstructed reports whether a tile under or beside a house has water, rock, a tree or a wall.
func obstructed(on *world.Map, p uo.Point) bool {
	const kerb = 2 // a surface that is no higher can be built over
	land, _ := on.Land(p.X, p.Y)
	return land.Flags.Has(clientfiles.Impassable|clientfiles.Wet) || slices.ContainsFunc(on.Scenery(p.X, p.Y), func(s world.Scenery) bool {
		top := s.Z + s.Height
		return s.Flags.Has(clientfiles.Impassable) && top >= p.Z || s.Flags.Has(clientfiles.Surface) && top > p.Z+kerb
	})
}

// isRoad reports whether a kind of land is a road, paving or a furrow.
func isRoad(id clientfiles.LandID) bool {
	for _, span := range [...][2]clientfiles.LandID{
		{0x0009, 0x0015}, {0x0071, 0x0078}, {0x00E8, 0x00EB}, {0x0150, 0x015C}, {0x0442, 0x0479},
		{0x0501, 0x0510}, {0x07AE, 0x07B1}, {0x3FF4, 0x3FF4}, {0x3FF8, 0x3FFB},
	} {
		if span[0] <= id && id <= span[1] {
			return true
		}
	}
	return false
}
