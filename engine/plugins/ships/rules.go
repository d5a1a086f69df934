package ships

import (
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

//uokit:saved ships.hold v1
type hold struct{ world.ItemPart }

func (h *hold) opensTo(m *world.Mobile) bool {
	s := fittedTo(h.Item())
	return s == nil || s.carries(m) || m.Access() >= world.AccessGameMaster
}

func (h *hold) OnRummage(e *world.Rummage) { e.Allowed = e.Allowed && h.opensTo(e.By) }

// guardTravel lets no rune and no gate lead to a place that sails away, and no stranger come aboard by magic.
func guardTravel(e *travel.Attempt) {
	s := at(e.Spot.Map, e.Spot.At)
	switch {
	case s == nil || e.Through != nil:
	case e.How == travel.Mark || e.Opening:
		e.Deny("That magic does not work on a ship.")
	case e.How != travel.Leave && !s.carries(e.By) && !s.opensTo(e.By):
		e.Deny("You cannot come aboard that ship without its key.")
	}
}

// aimKey has a ship's key serve as a rune to its deck.
func (st *state) aimKey(e *travel.Destination) {
	if e.Spot.Map != nil {
		return
	}
	for s := range st.fleet {
		if !s.fitsKey(e.Item) {
			continue
		}
		if p, ok := s.pose(); ok {
			e.Spot = travel.Spot{Map: p.on, At: p.middle()}
		}
	}
}
