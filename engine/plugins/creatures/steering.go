package creatures

import (
	"errors"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	eyeHeight = 14
	// searchPause is the least time between two of a creature's searches for a path.
	searchPause = time.Second
	// refusalTime is how long a creature keeps off the tiles that were refused to it.
	refusalTime = 30 * time.Second
	// runTiles is how far a follower falls behind before it runs.
	runTiles = 4
)

// A route is what a creature knows of the way to where it is going.
type route struct {
	steps    []uo.Direction // from the last to the next
	from, to uo.Point       // where the next one starts, and the goal that they were found for
	search   world.Time     // when it may search again
	waits    int            // thoughts for which others have been in its way

	// refused holds the latest tiles that the terrain allowed, but a hook or a lock did not.
	refused  [8]uo.Point
	refusals int
	forget   world.Time
}

func (r *route) avoids(p uo.Point) bool {
	return slices.Contains(r.refused[:min(r.refusals, len(r.refused))], p)
}

// Wander now and then takes a step within the creature's home, and heads back if it is outside.
func (mind *Mind) Wander() {
	m, r := mind.mobile, mind.state.world.Rand()
	here := m.Position()
	at, tiles := mind.home()
	if here.Distance(at) > tiles {
		mind.travel(at, tiles, 0)
		if mind.stepped {
			mind.haste = 2 * mind.pace
		}
		return
	}
	if r.IntN(4) != 0 && !mind.taken(here) {
		return
	}
	d := m.Direction().Facing()
	if r.IntN(2) == 0 {
		d = uo.Direction(r.IntN(8))
	}
	if to, ok := mind.open(d); ok && to.Distance(at) <= tiles && !mind.taken(to) {
		mind.step(d, to)
	}
	if trait, _ := world.TraitOf[combat.Fighter](m); trait.Sound != 0 && r.IntN(16) == 0 {
		m.PlaySound(trait.Sound + 1)
	}
}

// Approach takes a step towards an object, round obstacles and other mobiles, unless
// the creature is within some tiles of it and has it in sight. It reports whether that was
// so. A follower that is well behind runs.
func (mind *Mind) Approach(o world.Object, tiles int) bool {
	m := mind.mobile
	if o.Deleted() || o.Map() != m.Map() {
		return false
	}
	here, goal, tiles := m.Position(), o.Position(), max(tiles, 1)
	if arrived(m, here, goal, tiles) {
		if mind.taken(here) {
			mind.makeRoom(goal, tiles)
		}
		return true
	}
	var gait uo.Direction
	mind.haste = mind.pace
	if here.Distance(goal) >= runTiles && followers.Master(m) != nil {
		gait, mind.haste = uo.Running, mind.pace/2
	}
	mind.travel(goal, tiles, gait)
	return false
}

// Flee takes a step away from an object, at half the pace of a chase.
func (mind *Mind) Flee(o world.Object) {
	here, threat := mind.mobile.Position(), o.Position()
	mind.haste = 2 * mind.pace
	for _, turn := range [...]int{0, 1, -1, 2, -2} {
		d := threat.Toward(here).Turn(turn)
		if to, ok := mind.open(d); ok && !mind.taken(to) {
			mind.step(d, to)
			return
		}
	}
}

// arrived reports whether a mobile at a point would be within some tiles of a goal, with that in sight.
func arrived(m *world.Mobile, at, goal uo.Point, tiles int) bool {
	if at.Distance(goal) > tiles || tiles == 1 && !at.SameFloor(goal) {
		return false
	}
	at.Z, goal.Z = at.Z+eyeHeight, goal.Z+eyeHeight
	return m.Map().InSight(at, goal)
}

// gap is the square of the distance as the crow flies.
func gap(p, q uo.Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

// taken reports whether another mobile that the creature would notice stands at a point.
func (mind *Mind) taken(p uo.Point) bool {
	for other := range mind.mobile.Map().Mobiles(p, 0) {
		if other != mind.mobile && !other.Hidden() && !other.Dead() && other.Position().SameFloor(p) {
			return true
		}
	}
	return false
}

// open returns where a step leads, if neither the terrain, a door nor a refusal is in the way.
func (mind *Mind) open(d uo.Direction) (uo.Point, bool) {
	m := mind.mobile
	to, ok := m.StepFrom(m.Position(), d)
	return to, ok && !mind.route.avoids(to) && fixtures.ClosedDoor(m.Map(), to) == nil
}

// makeRoom steps off a shared tile to a free one that is as good.
func (mind *Mind) makeRoom(goal uo.Point, tiles int) {
	first := uo.Direction(mind.state.world.Rand().IntN(8))
	for turn := range 8 {
		d := first.Turn(turn)
		if mind.mobile.Position().Step(d).Distance(goal) > tiles {
			continue
		}
		if to, ok := mind.open(d); ok && !mind.taken(to) && arrived(mind.mobile, to, goal, tiles) {
			mind.step(d, to)
			return
		}
	}
}

// travel heads straight for a goal while each step brings it nearer, and otherwise follows a path.
func (mind *Mind) travel(goal uo.Point, tiles int, gait uo.Direction) {
	r, here, now := &mind.route, mind.mobile.Position(), mind.state.world.Now()
	if mind.stepped {
		return
	}
	if now >= r.forget {
		r.refusals = 0
	}
	if r.from != here || r.to.Distance(goal) > 1+len(r.steps)/2 {
		r.steps = r.steps[:0]
	}
	if len(r.steps) == 0 {
		if mind.press(goal, gait) || now < r.search {
			return
		}
		r.to, r.search = goal, now.Add(searchPause)
		r.steps = mind.state.findPath(r.steps, mind, goal, tiles)
	}
	if len(r.steps) > 0 {
		mind.followPath(gait)
	}
}

// press takes a step that brings a goal nearer or, if others stand on all of those, works
// round them. It returns false if the terrain has no such step.
func (mind *Mind) press(goal uo.Point, gait uo.Direction) bool {
	here := mind.mobile.Position()
	ahead, side, crowded := here.Toward(goal), 1-2*int(mind.mobile.ID()&1), false
	for _, turn := range [...]int{0, side, -side} {
		d := ahead.Turn(turn)
		if gap(here.Step(d), goal) >= gap(here, goal) {
			continue
		}
		if to, ok := mind.open(d); ok && mind.taken(to) {
			crowded = true
		} else if ok {
			mind.route.waits = 0
			mind.step(d|gait, to)
			return true
		}
	}
	if crowded {
		mind.jostle(goal, ahead, side)
	}
	return crowded
}

// jostle looks for a gap in a crowd at every third thought: to one side, or else behind whoever is ahead.
func (mind *Mind) jostle(goal uo.Point, ahead uo.Direction, side int) {
	m := mind.mobile
	mind.route.waits++
	if mind.route.waits%3 != 1 {
		return
	}
	for _, turn := range [...]int{side, 2 * side, -side, -2 * side} {
		d := ahead.Turn(turn)
		if to, ok := mind.open(d); ok && to.Distance(goal) <= m.Position().Distance(goal) && !mind.taken(to) {
			mind.step(d, to)
			return
		}
	}
	if to, ok := mind.open(ahead); ok {
		if beyond, ok := m.StepFrom(to, ahead); ok && !mind.taken(beyond) {
			mind.step(ahead, to)
		}
	}
}

// followPath takes the next step of the route. It waits a little for one who is in the way, and then squeezes past.
func (mind *Mind) followPath(gait uo.Direction) {
	m, r := mind.mobile, &mind.route
	last := len(r.steps) - 1
	d := r.steps[last]
	r.from = m.Position()
	if door := fixtures.ClosedDoor(m.Map(), r.from.Step(d)); door != nil {
		if at := door.Position(); fixtures.OpenDoor(m, door) != nil {
			mind.refuse(at)
		}
		return
	}
	to, ok := mind.open(d)
	switch {
	case !ok:
		r.steps = r.steps[:0]
	case r.waits < 2 && mind.taken(to):
		r.waits++
	default:
		r.steps, r.from, r.waits = r.steps[:last], to, 0
		mind.step(d|gait, to)
	}
}

func (mind *Mind) step(d uo.Direction, to uo.Point) {
	m := mind.mobile
	if mind.stepped {
		return
	}
	mind.stepped = true
	if m.Direction().Facing() != d.Facing() && m.Walk(d) != nil { // which only turns it
		return
	}
	if err := m.Walk(d); err != nil {
		if _, denied := errors.AsType[*world.DeniedError](err); denied {
			mind.refuse(to)
		}
	}
}

func (mind *Mind) refuse(p uo.Point) {
	r := &mind.route
	r.refused[r.refusals%len(r.refused)] = p
	r.refusals++
	r.steps, r.forget = r.steps[:0], mind.state.world.Now().Add(refusalTime)
}

// HeadFor is like [Mind.Approach] for a point of the creature's map, and reports whether it is there or beside it.
func (mind *Mind) HeadFor(goal uo.Point) bool {
	if arrived(mind.mobile, mind.mobile.Position(), goal, 1) {
		return true
	}
	mind.haste = mind.pace
	mind.travel(goal, 1, 0)
	return false
}
