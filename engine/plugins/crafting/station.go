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
	Runs     []Run // of more graphics
}

// A Run is the graphics from one to another, with both ends.
type Run struct {
	First uo.Graphic `catalog:",bare" upto:"Last"`
	Last  uo.Graphic
}

// Has reports whether a graphic is one of the station's.
func (station Station) Has(g uo.Graphic) bool {
	return slices.Contains(station.Graphics, g) || slices.ContainsFunc(station.Runs, func(r Run) bool { return r.First <= g && g <= r.Last })
}

func (station Station) equal(other Station) bool {
	return slices.Equal(station.Graphics, other.Graphics) && slices.Equal(station.Runs, other.Runs)
}

func checkNear(m *world.Mobile, stations []Station) error {
	for _, station := range stations {
		if !station.near(m) {
			return world.Denied("You must be near " + station.Name + ".")
		}
	}
	return nil
}

// shows reports whether a graphic at a height is the station, on a mobile's floor.
func (station Station) shows(m *world.Mobile, g uo.Graphic, z int) bool {
	return m.Position().SameFloor(uo.Point{Z: z}) && station.Has(g)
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

// Picked reports whether a mobile has pointed at the station.
func (station Station) Picked(m *world.Mobile, t world.Target) bool {
	if it := t.Item(); it != nil {
		return it.Place().Map() != nil && station.shows(m, it.Graphic(), t.At.Z)
	}
	_, known := t.Map.Land(t.At.X, t.At.Y) // without the files, a static is only what a client says
	return known && station.shows(m, t.Static, t.At.Z)
}
