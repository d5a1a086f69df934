package world

// Use comes when a mobile double-clicks an object. It goes to that object. Unless
// it is denied, a container then opens, and a person's paperdoll is shown.
type Use struct {
	Veto
	By     *Mobile
	Target Object
}

// UseHook is a part that answers [Use].
type UseHook interface{ OnUse(*Use) }

// Use uses an item within reach, or a mobile in sight. It fails as
// [Mobile.CanReach] does, or with a [*DeniedError].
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
		if t.kind.Container != nil && t.Place().Wearer() != nil {
			err = m.lookInto(t) // so that a hook can allow snooping
		} else if err = m.CanReach(t); err != nil && m.client != nil && t.kind.Container != nil && m.lookInto(t) == nil {
			return m.client.Open(t) // to be looked into, which is no use of it
		}
	}
	if err == nil {
		err = EmitTo(target, Use{By: m, Target: target}, UseHook.OnUse).Err()
	}
	if err != nil || m.client == nil || target.Deleted() {
		return err
	}
	switch t := target.(type) {
	case *Item:
		if t.kind.Container != nil {
			return m.client.Open(t)
		}
	case *Mobile:
		if t.hasPaperdoll() {
			m.client.ShowPaperdoll(t)
		}
	}
	return nil
}

func (m *Mobile) hasPaperdoll() bool { return m.account != nil || m.Humanoid() }
