package world

import "errors"

// A Tie is what must still hold when a player answers a gump or a question, or
// when a [Dialogue] goes on. If it does not, the player is told and the answer is dropped.
type Tie struct {
	// To must still exist, and be seen by the character within Range.
	To Object
	// Range is in tiles. The default is [Mobile.CanReach] for an item, and the
	// view for a mobile. With [AnyRange], To need only exist.
	Range int
	// Carried says that To is an item that the character must still have on them.
	Carried bool
	// Access is the least rank that the character must still have.
	Access Access
	// While, if it is set, must still return true.
	While func() bool
}

// AnyRange is a range with no limit, not even that of the map. A query of a map takes it for all of that map.
const AnyRange = -1

// ErrLapsed says that what a [Tie] asks for, other than range, no longer holds.
var ErrLapsed = errors.New("that is no longer possible")

// Check returns nil if the tie holds for a mobile. Otherwise it returns
// [ErrTooFar], [ErrOutOfSight], [ErrNotYours] or [ErrLapsed].
func (t Tie) Check(m *Mobile) error {
	if err := t.checkObject(m); err != nil {
		return err
	}
	if m.Access() < t.Access || t.While != nil && !t.While() {
		return ErrLapsed
	}
	return nil
}

func (t Tie) checkObject(m *Mobile) error {
	it, isItem := t.To.(*Item)
	switch {
	case t.To == nil:
		return nil
	case t.To.Deleted():
		return ErrLapsed
	case t.Carried && (!isItem || it.Carrier() != m || m.CanReach(it) != nil):
		return ErrNotYours
	case t.Range < 0:
		return nil
	case t.To.Map() != m.on, t.Range > 0 && m.Position().Distance(t.To.Position()) > t.Range:
		return ErrTooFar
	case !m.CanSee(t.To):
		return ErrOutOfSight
	case t.Range == 0 && isItem:
		return m.CanReach(it)
	}
	return nil
}

// checkTies returns the error of the first tie that fails. While is content's
// code, so a panic in it fails too.
func (c *Client) checkTies(ties []Tie, plugin pluginTag) (err error) {
	if len(ties) == 0 {
		return nil
	}
	returned := c.home().contain(plugin, "a tie", func() {
		for i := 0; i < len(ties) && err == nil; i++ {
			err = ties[i].Check(c.mobile)
		}
	})
	if !returned {
		err = ErrLapsed
	}
	return err
}
