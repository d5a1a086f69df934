package ships

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A helm is worn by a player who steers. The client then sends the mouse's direction in place of steps.
//
//uokit:saved ships.helm v1 worldloaded=drop
type helm struct{ world.ItemPart }

func (h *helm) drop() { h.Item().Delete() }

func (h *helm) OnPlaced(*world.Placed) {
	if h.Item().Place().Wearer() == nil {
		h.drop()
	}
}

func helmOf(m *world.Mobile) *helm {
	if it := m.Worn(uo.LayerMount); it != nil {
		return world.PartOf[*helm](it)
	}
	return nil
}

func (s *ship) toggleHelm(by *world.Mobile) {
	switch {
	case helmOf(by) != nil:
		s.halt()
		leaveHelm(by)
	case by.Client().Version() < uo.SinceHighSeas:
		s.answer(by, "Give your orders aloud, sir, such as raise anchor, forward, port and stop.")
	case by.Worn(uo.LayerMount) != nil || by.Flying():
		by.Tell("You must be on foot to take the helm.")
	case s.mayGo(by):
		if _, err := s.World().NewItem(helmKind, 1, world.WornBy(by)); err == nil {
			by.Tell("You take the helm. Steer as you would walk, and use the tiller man again to let go.")
		}
	}
}

func leaveHelm(m *world.Mobile) {
	if h := helmOf(m); h != nil {
		m.World().Because(m, "ships.command", h.drop)
		m.Tell("You let go of the helm.")
	}
}

func steer(c *world.Client, p *packet.SteerBoat) {
	by := c.Mobile()
	s := at(by.Map(), by.Position())
	if s == nil || helmOf(by) == nil {
		return
	}
	if p.Speed == 0 { // which is never refused
		s.halt()
		return
	}
	s.command(by, func() {
		if now, ok := s.pose(); ok && s.mayGo(by) {
			next := way{slow: p.Speed == 1}
			s.headFor(now, p.Moving, &next)
			s.proceed(next)
		}
	})
}
