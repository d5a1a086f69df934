package world

import "github.com/uokit/uokit/net/uo"

// Lift comes before a mobile picks up an item, or takes it off. It goes to the item. A rule
// may also raise it only to ask whether the mobile could, so a hook must not change the world.
type Lift struct {
	Veto
	By     *Mobile
	Item   *Item
	Amount int
}

// LiftHook is a part that answers [Lift].
type LiftHook interface{ OnLift(*Lift) }

// A hold is an item on a mobile's cursor, and what it takes to put it back.
type hold struct {
	item *Item
	from Place
	rest *Item // of the pile that it was split from
	left load  // in the outermost container that it came from
	// region is that of the ground that it came from, such as a house that may be gone by now.
	region *Region
}

// Held returns the item on the mobile's cursor, or nil.
func (m *Mobile) Held() *Item {
	if m.held == nil {
		return nil
	}
	return m.held.item
}

// Lift picks up an item, or some of a pile: the amount is held to what there is.
// The item itself goes to the cursor, as clients expect, and a new one takes the
// rest of the pile. It fails as [Mobile.CanReach] does, or with [ErrHandsFull],
// [ErrImmovable], [ErrInterrupted] or a [*DeniedError].
func (m *Mobile) Lift(it *Item, amount int) error {
	if err := m.canLift(it); err != nil {
		return err
	}
	defer m.home().setCause(m.home().setCause(Cause{m, Lifted}))
	from, had := it.Place(), it.Amount()
	amount = clamp(amount, 1, had)
	if it.opaque() || it.Count() > 0 {
		amount = had // what cannot be copied cannot be split
	}
	if err := m.mayBurden(it, amount < had); err != nil {
		return err
	}
	if err := EmitTo(it, Lift{By: m, Item: it, Amount: amount}, LiftHook.OnLift).Err(); err != nil {
		return err
	}
	if wearer := from.Wearer(); wearer != nil {
		if err := EmitTo(it, Unequip{By: m, Wearer: wearer, Item: it}, UnequipHook.OnUnequip).Err(); err != nil {
			return err
		}
	}
	var rest *draft
	if amount < had {
		var err error
		if rest, err = it.draft(); err != nil {
			return err
		}
	}
	if err := m.canLift(it); err != nil {
		return err
	}
	if it.Place() != from || it.Amount() != had {
		return ErrInterrupted
	}

	it.relocate(Place{parent: m})
	m.held.from = from
	if rest != nil {
		it.resize(amount)
		rest.item.amount = uint16(had - amount)
		rest.enter(from)
		m.held.rest = rest.item
	}
	if c := from.Container(); c != nil {
		m.held.left = c.outermost().inner()
	} else if on := from.Map(); on != nil {
		m.held.region = on.RegionAt(from.Point())
	}
	if rest != nil {
		rest.announceSplit(from)
	}
	it.announceMove(from)
	return nil
}

func (m *Mobile) canLift(it *Item) error {
	if err := m.CanReach(it); err != nil {
		return err
	}
	switch {
	case m.dying:
		return ErrGone
	case m.held != nil:
		return ErrHandsFull
	case !it.Movable(), it.layer != 0 && !dressable(it.layer):
		return ErrImmovable
	}
	return nil
}

// Bounce puts the held item back where it came from: always in a container that the
// mobile carries, and elsewhere if it can still reach that place and there is room.
// Otherwise the item goes to the backpack, full or not. The player is told where
// it is, unless that is plain to see.
func (m *Mobile) Bounce() {
	h := m.held
	if h == nil || h.item.dying {
		return
	}
	defer m.home().setCause(m.home().setCause(Cause{m, Bounced}))
	it := h.item
	to, inReach := m.wayBack(h)
	if m.held != h {
		return // a hook has taken it
	}
	to, err := it.resolve(to)
	back := err == nil
	if !back {
		if to, err = it.resolve(CarriedBy(m).Overfill()); err != nil {
			to = m.Feet() // it is being deleted
		}
	}
	tell := !back || !inReach || m.client == nil
	if back && h.rejoins() {
		if tell {
			m.tellPlace(h.rest, h.from)
		}
		it.mergeInto(h.rest)
		return
	}
	from := it.relocate(to)
	if tell {
		m.tellPlace(it, h.from)
	}
	it.announceMove(from)
}

// rejoins reports whether the held item can be one pile again with what was left of it.
func (h *hold) rejoins() bool {
	return h.rest != nil && h.rest.Place() == h.from && h.item.StacksWith(h.rest)
}

// wayBack returns where the held item came from, or nowhere if it may not go there.
func (m *Mobile) wayBack(h *hold) (to Place, inReach bool) {
	to = h.from
	switch p := to.parent.(type) {
	case *Map:
		inReach = m.near(p, to.at, m.reach()) && m.sightToItem(h.item.Graphic(), to.Point()) && p.RegionAt(to.Point()) == h.region
	case *Mobile:
		inReach = m.canDress(p, h.item) == nil
	case *Item:
		inReach = m.reachInto(p) == nil
		own := p.Carrier() == m
		if !own && !inReach || p.nests(h.item, MaxNesting) != nil {
			return Place{}, false
		}
		// A container that is full takes back what came out of it, but no second pile for one.
		// Another's does not if the room has been taken meanwhile.
		now := p.outermost().inner()
		if (h.rest == nil || h.rejoins()) && (own || now.count <= h.left.count && now.weight <= h.left.weight) {
			to = to.Overfill()
		}
		return to, inReach
	}
	if !inReach {
		return Place{}, false
	}
	return to, true
}

// release empties the mobile's hand, and the player's cursor with it.
func (m *Mobile) release() {
	if m.client != nil {
		m.client.outlet.ClearCursor(uo.Serial(m.held.item.id))
	}
	m.held = nil
}
