package playervendors

import (
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// followHouses answers what happens to the houses in which hirelings work.
func followHouses(w *world.World) {
	world.On(w, func(e *houses.ChangeHouse) {
		if e.Change == houses.MakePrivate && len(hiredBy(e.House, e.House.Place())) > 0 {
			e.Deny("The vendors and barkeepers must be dismissed first.")
		}
	})
	world.On(w, func(e *houses.Vacating) {
		if inherited := e.Owner == nil && e.Heir != nil; inherited {
			return
		}
		for _, h := range hiredBy(e.House, e.House.Place()) {
			h.leave()
		}
	})
	world.On(w, func(e *world.Placed) {
		if e.Item.Kind().Multi && e.From.Map() != nil && houses.OwnerOf(e.Item) != nil {
			for _, h := range hiredBy(e.Item, e.From) {
				h.reviewSoon()
			}
		}
	})
}

// hiredBy returns the hirelings of a house that are around a place where it stands or stood.
func hiredBy(house *world.Item, at world.Place) (hired []*hireling) {
	const widestHouse = 32
	for m := range at.Map().Mobiles(at.Point(), widestHouse) {
		if h := hirelingOf(m); h != nil && h.house.Get() == house {
			hired = append(hired, h)
		}
	}
	return hired
}

func (h *hireling) notePost() {
	at, origin := h.Mobile().Position(), h.house.Get().Position()
	h.setPost(uo.Point{X: at.X - origin.X, Y: at.Y - origin.Y, Z: at.Z - origin.Z})
}

func (h *hireling) OnMoved(*world.Moved) { h.reviewSoon() }

// reviewSoon waits until the house is done with whatever it is doing.
func (h *hireling) reviewSoon() { world.After(h, 0, h.review) }

// review has a hireling that is out of its house go back to its post. One that has no place there any more leaves.
func (h *hireling) review() {
	m, house, owner := h.Mobile(), h.house.Get(), h.owner()
	switch {
	case house == nil, owner == nil, houses.RankOf(house, owner) < houses.Friend:
		h.leave()
	case m.InWorld() && houses.At(m.Map(), m.Position()) == house:
		h.notePost()
	default:
		on := house.Map()
		at, ok := on.StandingPoint(house.Position().Add(h.post))
		if !ok || houses.At(on, at) != house || m.Teleport(on, at) != nil {
			h.leave()
		}
	}
}
