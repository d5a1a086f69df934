package crafting

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Station is a thing to work at: any item on the ground, or static, with one of its graphics.
type Station struct {
	Name     string // such as "an anvil"
	Graphics []uo.Graphic
}

// shows reports whether a graphic at a height is the station, on a mobile's floor.
func (station Station) shows(m *world.Mobile, g uo.Graphic, z int) bool {
	return m.Position().SameFloor(uo.Point{Z: z}) && slices.Contains(station.Graphics, g)
}

func (station Station) near(m *world.Mobile) bool {
	on, at := m.Map(), m.Position()
	for it := range on.Items(at, world.ReachRange) {
		if station.shows(m, it.Graphic(), it.Position().Z) && !it.Kind().Multi && m.CanSee(it) && m.InSight(it) {
			return true
		}
	}
	const eyes = 14
	for x := at.X - world.ReachRange; x <= at.X+world.ReachRange; x++ {
		for y := at.Y - world.ReachRange; y <= at.Y+world.ReachRange; y++ {
			for _, s := range on.Scenery(x, y) {
				if station.shows(m, s.Graphic, s.Z) && on.InSight(uo.Point{X: at.X, Y: at.Y, Z: at.Z + eyes}, uo.Point{X: x, Y: y, Z: s.Z + 1}) {
					return true
				}
			}
		}
	}
	return false
}

// picked reports whether a mobile has pointed at the station.
func (station Station) picked(m *world.Mobile, t world.Target) bool {
	if it := t.Item(); it != nil {
		return it.Place().Map() != nil && station.shows(m, it.Graphic(), t.At.Z)
	}
	_, known := t.Map.Land(t.At.X, t.At.Y) // without the files, a static is only what a client says
	return known && station.shows(m, t.Static, t.At.Z)
}
