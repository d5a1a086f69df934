package terrain

import (
	"github.com/uokit/uokit/engine/clientfiles"
)

// A thing is a static or an obstacle, with what tiledata says of it.
type thing struct {
	Obstacle
	flags          clientfiles.Flags
	height, weight int
}

// thingsAt returns all that is on a tile. The next call overwrites it.
func (t *Terrain) thingsAt(x, y int, o Obstacles) []thing {
	t.things = t.things[:0]
	t.statics = t.m.AppendStatics(t.statics[:0], x, y)
	for _, s := range t.statics {
		t.addThing(Obstacle{Graphic: s.Graphic, Z: s.Z})
	}
	if o != nil {
		t.obstacles = o.AppendObstacles(t.obstacles[:0], x, y)
		for _, obstacle := range t.obstacles {
			t.addThing(obstacle)
		}
	}
	return t.things
}

func (t *Terrain) addThing(o Obstacle) {
	tile := t.tiles.Item(o.Graphic)
	t.things = append(t.things, thing{o, tile.Flags, tile.Height, tile.Weight})
}

// stand is the height of whatever is on top of the thing.
func (th *thing) stand() int {
	if th.flags.Has(clientfiles.Bridge) {
		return th.Z + th.height/2
	}
	return th.Z + th.height
}

// heaviestForGhosts is the greatest weight of an item that a ghost ignores.
const heaviestForGhosts = 90

// yields reports whether a walker passes through a thing that has substance.
func (th *thing) yields(w Walker) bool {
	if th.Item && !th.flags.Has(clientfiles.Internal) {
		field := th.Graphic == 0x82 || th.Graphic >= 0x3946 && th.Graphic <= 0x3964
		if field || w.Ghost && (th.flags.Has(clientfiles.Door) || th.weight <= heaviestForGhosts) {
			return true
		}
	}
	switch th.Graphic {
	case 0x692, 0x6F5, 0x6F6, 0x846, 0x873: // doors that lack the flag
		return w.Ghost
	}
	return false
}
