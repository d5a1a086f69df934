package ships

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// mostAboard is how many things a ship can carry on its deck and still move.
const mostAboard = 500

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
		w.timer = world.After(s, w.ready.Sub(s.World().Now()), s.move)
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
	for _, it := range s.fittings() {
		load = append(load, it)
	}
	var took time.Duration
	s.World().Because(nil, "ships.sail", func() {
		if s.way.turn != 0 {
			took = s.turn(p, load)
		} else {
			took = s.step(p, load)
		}
	})
	s.way.ready = s.World().Now().Add(took)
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
	return stateOf(s.World()).floats(to, &from) && s.Item().Carry(c) == nil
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
