package designer

import (
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A class is what a piece is to the rules.
type class uint8

const (
	unlisted class = iota // it cannot be added, and one that is there counts as a wall
	wall
	door
	roof
	stair
	teleporter
	floor
)

// stock is all that can be built with.
type stock struct {
	classes map[uo.Graphic]class
	flights map[int]clientfiles.Flight // by the number that clients ask for
	doors   map[uo.Graphic]houses.Door
}

func (st *state) takeStock(w *world.World) {
	st.stock = stock{map[uo.Graphic]class{dirt: floor}, map[int]clientfiles.Flight{}, doorsOf(w)}
	st.list(st.listed)
	for _, c := range catalog.Records[clientfiles.Components](w) {
		st.list(c)
	}
}

func (s stock) list(c clientfiles.Components) {
	add := func(as class, graphics ...uo.Graphic) {
		for _, g := range graphics {
			if _, hangs := s.doors[g]; as != door || hangs {
				s.classes[g] = max(s.classes[g], as)
			}
		}
	}
	add(wall, c.Walls...)
	add(door, c.Doors...)
	add(roof, c.Roofs...)
	add(teleporter, c.Teleporters...)
	add(floor, c.Floors...)
	add(stair, c.Stairs...)
	for _, f := range c.Flights {
		s.flights[f.Multi] = f
	}
}

// doorsOf returns the door that each graphic shows closed. Where the graphics of two kinds overlap, the later ones win.
func doorsOf(w *world.World) map[uo.Graphic]houses.Door {
	doors := map[uo.Graphic]houses.Door{}
	for kind := range catalog.ItemsWith[fixtures.Door](w) {
		for facing := range fixtures.NorthCW + 1 {
			g := w.ItemKind(kind).Graphic + 2*uo.Graphic(facing)
			if other, taken := doors[g]; !taken || facing < other.Facing {
				doors[g] = houses.Door{Kind: kind, Facing: facing, Locked: true}
			}
		}
	}
	return doors
}

func (s stock) isFloor(t tile) bool {
	return s.classes[t.Graphic] == floor || s.classes[t.Graphic] == teleporter
}

func (s stock) isFixture(t tile) bool {
	return s.classes[t.Graphic] == door || s.classes[t.Graphic] == teleporter
}
