package world

import "github.com/uokit/uokit/net/uo"

// The ranges of sight and of the hand, in tiles.
const (
	ViewRange  = 18
	ReachRange = 2
)

// Rummage asks whether a mobile may see into a container and move what is in it.
// It goes to the container, for each action and for each update to an open
// window. A hook changes Allowed, and must not change the world.
//
// At first Allowed is false for what another mobile wears, and for a bank box or
// a vendor's stock. A house sets it to false; snooping or a banker sets it to true.
// A lock needs no hook: see [Item.SetSealed].
type Rummage struct {
	By        *Mobile
	Container *Item
	Allowed   bool
	LookOnly  bool // what is in it can be seen but not reached, as in a shop window
}

// RummageHook is a part that answers [Rummage].
type RummageHook interface{ OnRummage(*Rummage) }

// veil returns the rank that it takes to see the mobile.
func (m *Mobile) veil() Access {
	if m.hidden {
		return max(AccessCounselor, m.Access())
	}
	return AccessPlayer
}

func (it *Item) veil() Access {
	if it.Hidden() {
		return AccessGameMaster
	}
	return AccessPlayer
}

// outranks reports whether m may handle another mobile's things.
func (m *Mobile) outranks(other *Mobile) bool {
	return m.Access() >= AccessGameMaster && m.Access() > other.Access()
}

// Dress asks whether a mobile may put things on another and take them off, as an owner may with a
// hired vendor. It goes to the wearer. A hook sets Allowed, and must not change the world.
// It is not asked about oneself or about staff who outrank the wearer, and it opens no container: see [Rummage].
type Dress struct {
	By, Wearer *Mobile
	Allowed    bool
}

// DressHook is a part that answers [Dress].
type DressHook interface{ OnDress(*Dress) }

// mayUndress reports whether m may put on and take off what a wearer wears.
func (m *Mobile) mayUndress(wearer *Mobile) bool {
	return wearer == m || m.outranks(wearer) || EmitTo(wearer, Dress{By: m, Wearer: wearer}, DressHook.OnDress).Allowed
}

func (m *Mobile) near(on *Map, at spot, within int) bool {
	return m.present && m.on == on && m.Position().Distance(at.point()) <= within
}

// reach returns how far the mobile's hand goes. A game master's goes as far as the eye.
func (m *Mobile) reach() int {
	if m.Access() >= AccessGameMaster {
		return ViewRange
	}
	return ReachRange
}

// CanSee reports whether a client playing the mobile may be shown an object. An
// item in a container counts if the mobile can look into that container.
func (m *Mobile) CanSee(o Object) bool {
	switch o := o.(type) {
	case *Mobile:
		return o.present && m.near(o.on, o.at, ViewRange) && (o == m || m.Access() >= o.veil())
	case *Item:
		if c := o.container(); c != nil {
			return m.Access() >= o.veil() && m.lookInto(c) == nil
		}
		return m.discerns(o) && (o.layer <= uo.LayerMount || m.lookInto(o) == nil)
	}
	return false
}

// Near checks that the mobile can see an object within some tiles, with nothing in the way.
// Within [ReachRange], they must also be on one floor. [AnyRange] is as far as it sees.
//
// It returns nil, [ErrGone], [ErrOutOfSight] or [ErrTooFar]. What is hidden and what is out
// of view get one answer, so that it gives no one away.
func (m *Mobile) Near(o Object, tiles int) error {
	switch here, there := m.Position(), o.Position(); {
	case !m.present || o.Deleted():
		return ErrGone
	case !m.CanSee(o):
		return ErrOutOfSight
	case tiles >= 0 && (here.Distance(there) > tiles || tiles <= ReachRange && !here.SameFloor(there)):
		return ErrTooFar
	case !m.InSight(o):
		return ErrOutOfSight
	}
	return nil
}

// discerns reports whether an item that is in no container is in view and not hidden.
func (m *Mobile) discerns(it *Item) bool {
	if m.Access() < it.veil() {
		return false
	}
	switch p := it.parent.(type) {
	case *Map:
		return m.near(p, it.at, ViewRange+it.radius())
	case *Mobile:
		return p == m || it.layer != 0 && m.CanSee(p)
	}
	return false
}

// CanReach checks that the mobile could put its hand on an item. It returns nil,
// [ErrGone], [ErrUnseen], [ErrTooFar], [ErrOutOfSight] or [ErrNotYours], and
// a [*DeniedError] for what is in a sealed container.
func (m *Mobile) CanReach(it *Item) error {
	if c := it.container(); c != nil && m.Access() >= it.veil() {
		return m.reachInto(c)
	}
	if err := m.within(it); err != nil {
		return err
	}
	if wearer := it.Carrier(); wearer != nil && !m.mayUndress(wearer) {
		return ErrNotYours
	}
	return nil
}

// within checks sight and distance to an item and to all that it is in. It asks no hook.
func (m *Mobile) within(it *Item) error {
	if it.dying || !m.present {
		return ErrGone
	}
	for ; it.container() != nil; it = it.container() {
		if m.Access() < it.veil() {
			return ErrUnseen
		}
	}
	if !m.discerns(it) {
		return ErrUnseen
	}
	if m.Position().Distance(it.Position()) > m.reach() {
		return ErrTooFar
	}
	if it.parent != m && !m.InSight(it) {
		return ErrOutOfSight
	}
	return nil
}

func (m *Mobile) lookInto(container *Item) error  { return m.rummage(container, false) }
func (m *Mobile) reachInto(container *Item) error { return m.rummage(container, true) }

// rummage checks that the mobile may see into a container and all around it, and perhaps put a hand in.
func (m *Mobile) rummage(container *Item, handling bool) error {
	if err := m.within(container); err != nil {
		return err
	}
	guard := &m.kind.world.guard
	called := guard.calls
	for c := container; c != nil; c = c.container() {
		allowed := true
		if carrier, ok := c.parent.(*Mobile); ok {
			if c.layer == 0 {
				return ErrUnseen // it is on a cursor
			}
			allowed = carrier == m && c.layer < uo.LayerMount || m.outranks(carrier)
		}
		if e := EmitTo(c, Rummage{By: m, Container: c, Allowed: allowed}, RummageHook.OnRummage); !e.Allowed || handling && e.LookOnly {
			return ErrNotYours
		}
		if c.Sealed() && m.Access() < AccessGameMaster {
			return Denied("That is locked.")
		}
	}
	if guard.calls == called { // no hook has run, so nothing has changed
		return nil
	}
	return m.within(container)
}
