package world

import "errors"

// Drop comes before a mobile puts the item that it holds on the ground, in a
// container or on a pile. It goes to the held item. [Placed] follows.
type Drop struct {
	Veto
	By   *Mobile
	Item *Item
	To   Place
}

// DropHook is a part that answers [Drop].
type DropHook interface{ OnDrop(*Drop) }

// Receive comes when a mobile drops an item onto an object or into a container.
// It goes to that target and, if that is a pile in a container, then to the
// container. To take the item a hook moves it, deletes it, or sets Into. An item
// that nothing takes is bounced.
type Receive struct {
	Veto
	By     *Mobile
	Item   *Item
	Target Object
	// Into is the container that the item will go to, within its limits. At
	// first it is the target if that is a container, or the backpack of a mobile
	// that drops the item on itself.
	Into *Item
}

// ReceiveHook is a part that answers [Receive].
type ReceiveHook interface{ OnReceive(*Receive) }

// personHeight bounds how far above or below its feet a mobile can put something.
const personHeight = 16

// Drop puts the held item on the ground, where the terrain decides its height, or
// in a container. Inside one with no chosen spot, it joins a pile that it stacks
// with. If it fails, the item is bounced. The errors are those of [Mobile.CanReach]
// and [Item.MoveTo], [ErrHandsEmpty], [ErrBlocked] and [*DeniedError].
func (m *Mobile) Drop(to Place) error {
	to.how &^= overfill
	return m.putDown(Dropped, func(it *Item) error {
		if c := to.Container(); c != nil {
			return m.offer(it, c, to, nil)
		}
		if to.Map() == nil {
			return ErrBadPlace
		}
		to, err := m.landing(it, to)
		if err != nil {
			return err
		}
		return m.place(it, to, nil, func() error {
			again, err := m.landing(it, to)
			if err == nil && again != to {
				return ErrInterrupted
			}
			return err
		})
	})
}

// landing returns where the held item would come to rest on the tile of a place.
func (m *Mobile) landing(it *Item, to Place) (Place, error) {
	on, at := to.Map(), to.Point()
	if !m.near(on, to.at, m.reach()) {
		return to, ErrTooFar
	}
	if on.land.terrain == nil { // only the client knows how high the ground is
		at.Z = clamp(at.Z, int(m.at.z)-personHeight, int(m.at.z)+personHeight)
		return Ground(on, at), nil
	}
	at.Z = int(m.at.z)
	at, ok := on.RestingPoint(at, it.Graphic())
	if !ok || !on.Contains(at) {
		return to, ErrBlocked
	}
	if !m.sightToItem(it.Graphic(), at) {
		return to, ErrOutOfSight
	}
	return Ground(on, at), nil
}

// DropOn drops the held item onto a container, a pile, a mobile or anything
// with a [Receive] hook. It fails and bounces as [Mobile.Drop] does.
func (m *Mobile) DropOn(target Object) error {
	return m.putDown(Dropped, func(it *Item) error {
		var to Place
		switch t := target.(type) {
		case nil:
			return ErrGone
		case *Mobile:
			if t == m {
				to = Inside(m.Backpack())
			}
		case *Item:
			if t.kind.Container != nil {
				to = Inside(t)
			}
		}
		return m.offer(it, target, to, nil)
	})
}

// putDown runs an attempt to be rid of the held item, and bounces it on failure.
func (m *Mobile) putDown(why Reason, try func(*Item) error) error {
	h := m.held
	if h == nil || h.item.dying {
		return ErrHandsEmpty
	}
	defer m.home().setCause(m.home().setCause(Cause{m, why}))
	err := try(h.item)
	if err != nil && m.held == h {
		m.Bounce()
	}
	return err
}

// offer asks a target what to do with the held item. The proposed place is
// inside a container, or zero. A pile, if one is given, is there.
func (m *Mobile) offer(it *Item, target Object, to Place, pile *Item) error {
	reach := func() error { return m.canGive(target) }
	if err := reach(); err != nil {
		return err
	}
	answer := EmitTo(target, Receive{By: m, Item: it, Target: target, Into: to.Container()}, ReceiveHook.OnReceive)
	if err := answer.Err(); err != nil || m.Held() != it {
		return err
	}
	if answer.Into != to.Container() {
		to, pile = Inside(answer.Into), nil
	}
	if answer.Into == nil {
		switch pile, _ = target.(*Item); {
		case pile == nil || !it.StacksWith(pile):
			return ErrBadPlace
		case pile.container() != nil: // which has its say in what goes in
			return m.offer(it, pile.container(), pile.Place(), pile)
		}
		return m.place(it, pile.Place(), pile, reach)
	}
	if to.how&anySpot != 0 {
		for _, other := range answer.Into.contents() {
			if it.StacksWith(other) {
				pile = other
				break
			}
		}
	}
	return m.place(it, to, pile, reach)
}

func (m *Mobile) canGive(target Object) error {
	if it, ok := target.(*Item); ok {
		if it.kind.Container != nil {
			return m.reachInto(it)
		}
		return m.CanReach(it)
	}
	switch {
	case !m.CanSee(target):
		return ErrUnseen
	case m.Position().Distance(target.Position()) > m.reach():
		return ErrTooFar
	case !m.InSight(target):
		return ErrOutOfSight
	}
	return nil
}

// place asks the held item's hooks, and then puts it in a place or on a pile there.
func (m *Mobile) place(it *Item, to Place, pile *Item, reach func() error) error {
	check := func() (Place, error) {
		if err := reach(); err != nil {
			return Place{}, err
		}
		switch {
		case m.Held() != it:
			return Place{}, errTaken
		case pile == nil:
			return it.resolve(to)
		case pile.parent != to.parent || !it.StacksWith(pile):
			return Place{}, ErrInterrupted
		}
		return pile.Place(), pile.container().bears(it, load{weight: it.total().weight})
	}
	exact, err := check()
	if err == nil {
		err = EmitTo(it, Drop{By: m, Item: it, To: exact}, DropHook.OnDrop).Err()
	}
	if err == nil {
		to = exact
		_, err = check()
	}
	switch {
	case errors.Is(err, errTaken):
	case err != nil:
		return err
	case pile != nil:
		it.mergeInto(pile)
	default:
		it.announceMove(it.relocate(exact))
	}
	return nil
}

// errTaken says that a hook has found the held item a place of its own.
var errTaken = errors.New("a hook took the item")
