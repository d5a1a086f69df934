package engine

import (
	"slices"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// innRange is how many tiles around its point count as an inn.
const innRange = 10

// inns returns where those of the classic towns would be on a map.
func inns(on *world.Map) []City {
	inn := func(town, building string, x, y, z int, about uo.Cliloc) City {
		return City{Town: town, Building: building, Map: on.String(), At: uo.Point{X: x, Y: y, Z: z}, Description: about, Inn: innRange}
	}
	return []City{
		inn("Britain", "Sweet Dreams Inn", 1496, 1628, 10, 1075074),
		inn("Jhelom", "The Mercenary Inn", 1374, 3826, 0, 1075078),
		inn("Magincia", "The Great Horns Tavern", 3734, 2222, 20, 1075077),
		inn("Minoc", "The Barnacle", 2476, 413, 15, 1075073),
		inn("Moonglow", "The Scholars Inn", 4408, 1168, 0, 1075075),
		inn("Skara Brae", "The Falconer's Inn", 618, 2234, 0, 1075079),
		inn("Trinsic", "The Traveler's Inn", 1845, 2745, 0, 1075076),
		inn("Vesper", "The Ironwood Inn", 2771, 976, 0, 1075080),
		inn("Yew", "The Empath Abbey", 633, 858, 0, 1075072),
	}
}

// classicCities returns the inns that have room to stand, if most have walls too. Not all need
// them, since the towns have changed between the client's versions: Magincia was razed.
func classicCities(on *world.Map) (found []City) {
	all, built := inns(on), 0
	for _, c := range all {
		if at, ok := nearestRoom(on, c.At, innRange); ok {
			c.At = at
			found = append(found, c)
			if hasWallNear(on, at) {
				built++
			}
		}
	}
	if built <= len(all)/2 {
		return nil
	}
	return found
}

func hasWallNear(on *world.Map, at uo.Point) bool {
	for x := at.X - innRange; x <= at.X+innRange; x++ {
		for y := at.Y - innRange; y <= at.Y+innRange; y++ {
			if slices.ContainsFunc(on.Scenery(x, y), func(s world.Scenery) bool { return s.Flags&clientfiles.Wall != 0 }) {
				return true
			}
		}
	}
	return false
}
