package world

import "errors"

// Use comes when a mobile double-clicks an object. It goes to that object. Unless
// it is denied, a container then opens, and a person's paperdoll is shown. If no hook
// does anything about any other item, the player is told that it has no use.
//
// For a container that can be looked into but not reached, as in another's backpack, it
// goes only to the functions given to [On]. The container's own hooks hear [Open].
type Use struct {
	Veto
	By     *Mobile
	Target Object
}

// UseHook is a part that answers [Use].
type UseHook interface{ OnUse(*Use) }

// Pry comes before [Use], when a player double-clicks a container that they can see and another mobile
// carries, and into which they may not reach. It goes to the container. A hook may deny it, or see to it
// that [Rummage] then lets the player look, as snooping does.
type Pry struct {
	Veto
	By        *Mobile
	Container *Item
}

// PryHook is a part that answers [Pry].
type PryHook interface{ OnPry(*Pry) }

func (m *Mobile) pry(it *Item) error {
	carrier := it.Carrier()
	if m.client == nil || it.kind.Container == nil || carrier == nil || carrier == m || !m.CanSee(it) || !errors.Is(m.reachInto(it), ErrNotYours) {
		return nil
	}
	return EmitTo(it, Pry{By: m, Container: it}, PryHook.OnPry).Err()
}

// Use uses an item within reach or the range of its [FarTrait], or a mobile in sight. It
// fails as [Mobile.CanReach] does, or with a [*DeniedError].
func (m *Mobile) Use(target Object) error {
	var err error
	switch t := target.(type) {
	case nil:
		err = ErrGone
	case *Mobile:
		if !m.CanSee(t) {
			err = ErrUnseen
		}
	case *Item:
		if err := m.pry(t); err != nil {
			return err
		}
		if t.kind.Container != nil && t.Place().Wearer() != nil {
			err = m.lookInto(t) // so that a hook can allow snooping
		} else if err = m.CanReach(t); err != nil && m.client != nil && t.kind.Container != nil && m.lookInto(t) == nil {
			return m.peer(t)
		} else if errors.Is(err, ErrTooFar) {
			err = m.reachFromAfar(t)
		}
	}
	if err != nil {
		return err
	}
	w := m.home()
	defer w.setCause(w.setCause(Cause{m, Used}))
	activity := w.activity
	if err := EmitTo(target, Use{By: m, Target: target}, UseHook.OnUse).Err(); err != nil || m.client == nil || target.Deleted() {
		return err
	}
	switch t := target.(type) {
	case *Item:
		if t.kind.Container != nil {
			return m.client.Open(t)
		}
		if w.activity == activity {
			m.Tell("You cannot think of a way to use that.")
		}
	case *Mobile:
		if t.hasPaperdoll() {
			m.client.ShowPaperdoll(t)
		}
	}
	return nil
}

func (m *Mobile) reachFromAfar(it *Item) error {
	if far, ok := TraitOf[FarTrait](it); ok && it.Place().Map() != nil && it.kind.Container == nil {
		return m.Near(it, max(far.UseRange(), 0))
	}
	return ErrTooFar
}

// peer opens a container that the mobile can only look into.
func (m *Mobile) peer(container *Item) error {
	if err := Emit(m.home(), Use{By: m, Target: container}).Err(); err != nil {
		return err
	}
	return m.client.Open(container)
}

func (m *Mobile) hasPaperdoll() bool { return m.account != nil || m.Humanoid() }
