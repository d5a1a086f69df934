package ships

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// mostAboard is how many things a ship can carry on its deck and still move.
const mostAboard = 500

// sailing is the reason for a ship's own moves.
const sailing world.Reason = "ships.sail"

// A way is what a ship has been ordered to do. It is not saved, so after a boot a ship lies still.
type way struct {
	turn    int // quarters clockwise, which come before the next step
	moving  bool
	bearing uo.Direction // of its steps, for a ship that faces north
	slow    bool
	once    bool // it stops after one step
	// piloted says that it follows its course, and leg that it stops at the next waypoint.
	piloted, leg bool

	ready world.Time // no order makes it move before that
	timer timer.Handle
}

// proceed gives the ship a new way, from its next move on.
func (s *ship) proceed(next way) {
	w := &s.way
	next.ready, next.timer = w.ready, w.timer
	*w = next
	if !w.timer.Running() && s.underWay() {
		now := s.World().Now()
		w.ready = max(w.ready, now)
		w.timer = world.After(s, w.ready.Sub(now), s.move)
	}
}

func (s *ship) underWay() bool { return s.way.moving || s.way.turn != 0 }
func (s *ship) halt()          { s.proceed(way{}) }

// move makes one step or one turn.
func (s *ship) move() {
	p, ok := s.pose()
	if !ok || !s.underWay() {
		return
	}
	load := s.load(p)
	switch {
	case !slices.ContainsFunc(load, isPlayed):
		s.halt()
		return
	case len(load) > mostAboard:
		s.halt()
		s.report("Ar, we carry too much on deck to sail, sir.")
		return
	case s.way.piloted && !s.pilot(p):
		return
	}
	load = s.withFittings(load)
	var took time.Duration
	s.World().Because(nil, sailing, func() {
		if s.way.turn != 0 {
			took = s.turn(p, load)
		} else {
			took = s.step(p, load)
		}
	})
	s.way.ready = s.way.ready.Add(took) // and not from now, so that late timers do not slow the ship
	s.proceed(s.way)
}

func isPlayed(o world.Object) bool {
	m, ok := o.(*world.Mobile)
	return ok && m.Client() != nil
}

func (s *ship) turn(p pose, load []world.Object) (took time.Duration) {
	next, quarters := p, s.way.turn
	next.quarters = (p.quarters + quarters) & 3
	s.way.turn = 0
	if !s.carry(p, next, world.Carriage{Riders: load, Turn: quarters, Graphic: next.graphic()}) {
		s.halt()
		s.report("Ar, can't turn sir.")
	}
	return p.slow()
}

func (s *ship) step(p pose, load []world.Object) (took time.Duration) {
	took = p.fast()
	if s.way.slow {
		took = p.slow()
	}
	next := p.ahead(s.way.bearing.Turn(2 * p.quarters))
	if s.way.once {
		s.halt()
	}
	if !s.carry(p, next, world.Carriage{Riders: load, Pace: took}) {
		s.halt()
		s.report("Ar, we've stopped sir.")
	}
	return took
}

// carry reports whether the ship had room to go from one pose to another.
func (s *ship) carry(from, to pose, c world.Carriage) bool {
	c.To = to.place()
	return stateOf(s.World()).floats(to, &from) && s.admitted(from, to, c.Riders) && s.Item().Carry(c) == nil
}

// admitted reports whether each character aboard may travel where a move would bring them into another region.
func (s *ship) admitted(from, to pose, load []world.Object) bool {
	for _, o := range load {
		m, ok := o.(*world.Mobile)
		if !ok || m.Account() == nil || !m.InWorld() {
			continue
		}
		at := m.Position().Add(uo.Point{X: to.at.X - from.at.X, Y: to.at.Y - from.at.Y, Z: to.at.Z - from.at.Z})
		if to.on.RegionAt(at) == m.Region() {
			continue
		}
		if err := travel.CanRide(m, s.Item(), travel.Spot{Map: to.on, At: at}); err != nil {
			m.Explain(err)
			return false
		}
	}
	return true
}

// passPillar takes the ship along with one aboard who has said the word of a serpent pillar.
func passPillar(e *fixtures.Passage) {
	const tries = 20
	s := at(e.By.Map(), e.By.Position())
	if s == nil {
		return
	}
	e.Taken = true
	p, ok := s.pose()
	if !ok || !s.mayGo(e.By) {
		return
	}
	s.halt()
	next, r, load := p, s.World().Rand(), s.withFittings(s.load(p))
	for range tries {
		next.at = uo.Point{X: e.To.Min.X + r.IntN(e.To.Dx()), Y: e.To.Min.Y + r.IntN(e.To.Dy())}
		if next.at.Z, ok = waterAt(p.on, next.at); ok && s.carry(p, next, world.Carriage{Riders: load}) {
			return
		}
	}
	s.answer(e.By, "Ar, I refuse to take the ship through here!")
}

func (s *ship) withFittings(load []world.Object) []world.Object {
	for _, it := range s.fittings() {
		load = append(load, it)
	}
	return load
}

// headFor sets the way to go in a direction of the compass. If that is not ahead, or to
// either side of it, the ship turns first, given the room.
func (s *ship) headFor(p pose, d uo.Direction, w *way) {
	w.moving, w.turn, w.bearing = true, 0, d.Facing().Turn(-2*p.quarters)
	quarters := [...]int{0, 0, 1, 1, 2, 3, 3, 0}[w.bearing]
	turned := p
	turned.quarters = (p.quarters + quarters) & 3
	if quarters != 0 && stateOf(s.World()).floats(turned, &p) {
		w.turn, w.bearing = quarters, w.bearing.Turn(-2*quarters)
	}
}
