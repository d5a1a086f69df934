package creatures

import (
	"cmp"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// home is where a creature belongs, on the map that it is on.
//
//uokit:saved creatures.home v1
type home struct {
	world.MobilePart
	at    uo.Point `save:"access=gm"`
	tiles int      `save:"access=gm"` // zero for the default
}

// strayTiles is the default range of a person's home.
const strayTiles = 2

// homeOf returns a creature's home, and makes one where it stands if it has none.
func homeOf(m *world.Mobile) *home {
	h := world.PartOf[*home](m)
	if h == nil {
		h = &home{at: m.Position()}
		_ = world.Attach(m, h) // if it is deleted, or its saved home is unreadable, it is at home anywhere
	}
	return h
}

// SetHome has a creature wander within some tiles of a point of its map. Zero tiles
// means the setting home_range, or 2 for a person.
//
// A creature's home is at first where it was made. It moves to where the creature is
// teleported outside a fight, and to where it gains or loses a master.
func SetHome(m *world.Mobile, at uo.Point, tiles int) {
	h := homeOf(m)
	h.setAt(at)
	h.setTiles(max(tiles, 0))
}

// home returns the middle and the range of the creature's home.
func (mind *Mind) home() (at uo.Point, tiles int) {
	h, usual := homeOf(mind.mobile), mind.state.HomeRange
	if _, person := world.TraitOf[goods.Person](mind.mobile); person {
		usual = strayTiles
	}
	return h.at, cmp.Or(max(h.tiles, 0), usual)
}
