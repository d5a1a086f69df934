package world

import (
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// A Carriage is one move of a multi, with what rides on it.
type Carriage struct {
	To Place
	// Riders go along, and keep their places on it. They are mobiles, and items on the ground, of
	// its map: usually its [Item.Riders]. Any other is passed over. None may be listed twice.
	Riders []Object
	// Turn is the quarter turns clockwise that they make round it, and Graphic its shape afterwards, if Turn is not zero.
	Turn    int
	Graphic uo.Graphic
	// Pace is how long a step of one tile takes to show, on clients that can show a ship glide. With zero it jumps.
	Pace time.Duration
}

// Carried follows a mobile's move with a multi, within one map. It goes to the mobile. It is no [Moved],
// since the mobile has done nothing, and whoever is on the multi is as near to it as before.
type Carried struct {
	Mobile *Mobile
	From   uo.Point
}

// CarriedHook is a part that answers [Carried].
type CarriedHook interface{ OnCarried(*Carried) }

// Riders returns a new list of what stands or lies on a multi, and of the mobiles that would come back on it.
func (it *Item) Riders() (riders []Object) {
	on := it.Place().Map()
	if on == nil || !it.kind.Multi {
		return nil
	}
	within := it.Footprint()
	for _, m := range on.appendAbsent(on.appendMobiles(nil, within), within) {
		if it.carriesPoint(m.Position()) {
			riders = append(riders, m)
		}
	}
	for _, other := range on.appendItems(nil, within) {
		if !other.kind.Multi && it.carriesPoint(other.at.point()) {
			riders = append(riders, other)
		}
	}
	return riders
}

// carriesPoint also counts a gap of one tile, such as a ship leaves for its hold and its planks.
func (it *Item) carriesPoint(p uo.Point) bool {
	between := func(a, b uo.Direction) bool { return it.bearsPoint(p.Step(a)) && it.bearsPoint(p.Step(b)) }
	return it.bearsPoint(p) || between(uo.North, uo.South) || between(uo.East, uo.West)
}

// Carry moves a multi and its riders in one step, without asking any hook or looking at the terrain.
// Afterwards each item is [Placed] and each mobile [Carried], or on another map [Moved].
// It fails with [ErrGone], or with [ErrBadPlace] if the item is no multi or something would be off the map.
func (it *Item) Carry(c Carriage) error {
	if it.dying {
		return ErrGone
	}
	to, err := it.resolve(c.To)
	if err != nil {
		return err
	}
	if !it.kind.Multi || to.Map().Deleted() {
		return fmt.Errorf("%v cannot carry anything to %v: %w", it, to, ErrBadPlace)
	}
	w := it.kind.world
	w.sync()
	move := carrying{from: it.Place(), to: to, turn: c.Turn & 3}
	if err := move.load(it, c.Riders); err != nil {
		return err
	}
	if move.turn != 0 {
		move.reshape = func() { it.SetGraphic(c.Graphic) }
	} else if move.from.Map() == to.Map() && move.from.Point().Distance(to.Point()) == 1 {
		move.shown.Pace = c.Pace
	}
	move.apply()
	move.announce()
	return nil
}

// carrying is a [Carriage] in progress.
type carrying struct {
	from, to Place
	turn     int
	reshape  func()
	shown    carriage // its first item is the multi
}

// shift returns where a point on the multi goes.
func (c *carrying) shift(p uo.Point) uo.Point {
	from, to := c.from.Point(), c.to.Point()
	dx, dy := p.X-from.X, p.Y-from.Y
	for range c.turn {
		dx, dy = -dy, dx
	}
	return uo.Point{X: to.X + dx, Y: to.Y + dy, Z: p.Z + to.Z - from.Z}
}

// load notes where each thing is, and checks where it would go.
func (c *carrying) load(multi *Item, riders []Object) error {
	c.shown.Items = append(make([]itemChange, 0, 1+len(riders)), multi.asShown())
	for _, o := range riders {
		switch o := o.(type) {
		case *Item:
			if o.parent != c.from.parent || o.kind.Multi {
				continue
			}
			c.shown.Items = append(c.shown.Items, o.asShown())
		case *Mobile:
			if o.on != c.from.parent || o.gone() {
				continue
			}
			c.shown.Mobiles = append(c.shown.Mobiles, mobileChange{Of: o, Was: o.Feet(), WasVeil: uint8(o.veil())})
		}
		if !c.to.Map().Contains(c.shift(o.Position())) {
			return fmt.Errorf("%v, which is on it, would be off the map: %w", o, ErrBadPlace)
		}
	}
	return nil
}

// apply moves everything and tells the clients, with no hook between.
func (c *carrying) apply() {
	on, f := c.to.Map(), &c.to.Map().world.feed
	for _, cargo := range c.shown.Items {
		it := cargo.Of
		pending := it.pending
		it.pending = true // which keeps it out of the feed
		it.relocate(Ground(on, c.shift(cargo.Was.Point())))
		if it.kind.Multi && c.reshape != nil {
			c.reshape()
		}
		it.pending = pending
	}
	for _, rider := range c.shown.Mobiles {
		m := rider.Of
		on.world.touch(m)
		m.facing = m.facing.Facing().Turn(2*c.turn) | m.facing&uo.Running
		m.relocate(on, spotOf(c.shift(rider.Was.Point())))
		if h := m.held; h != nil && h.from.parent == c.from.parent {
			// What was lifted from the ground may bounce, and not into the wake.
			h.from = Place{}
		}
	}
	if len(on.world.clients) > 0 {
		busy := f.busy
		f.busy = true
		on.world.contain(0, "the view", func() { f.display.Carry(c.shown) })
		f.busy = busy
	}
}

func (c *carrying) announce() {
	for _, rider := range c.shown.Mobiles {
		m, from := rider.Of, rider.Was
		if !m.gone() {
			m.settle()
		}
		switch {
		case m.gone():
		case from.parent == c.to.parent:
			EmitTo(m, Carried{Mobile: m, From: from.Point()}, CarriedHook.OnCarried)
		default:
			EmitTo(m, Moved{Mobile: m, FromMap: from.Map(), From: from.Point(), Teleported: true}, MovedHook.OnMoved)
		}
	}
	for _, cargo := range slices.Backward(c.shown.Items) {
		cargo.Of.announceMove(cargo.Was)
	}
}
