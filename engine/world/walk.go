package world

import (
	"cmp"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// Walk comes before a mobile takes a step, but not before a turn. It goes to the mobile.
type Walk struct {
	Veto
	By        *Mobile
	Direction uo.Direction // with uo.Running for a run
	To        uo.Point
}

// WalkHook is a part that answers [Walk].
type WalkHook interface{ OnWalk(*Walk) }

// Moved follows a mobile's step or teleport. It goes to the mobile. One that a ship moves is [Carried].
type Moved struct {
	Mobile     *Mobile
	FromMap    *Map
	From       uo.Point
	Teleported bool
}

// MovedHook is a part that answers [Moved].
type MovedHook interface{ OnMoved(*Moved) }

// Map returns the map that the mobile is on, or was on when it left the world.
func (m *Mobile) Map() *Map { return m.on }

// Position returns the mobile's point on its map.
func (m *Mobile) Position() uo.Point { return m.at.point() }

// Feet returns the ground where the mobile stands, as a place for an item.
func (m *Mobile) Feet() Place { return Place{parent: m.on, at: m.at} }

// Direction returns the way that the mobile faces, with uo.Running if its last move was a run.
func (m *Mobile) Direction() uo.Direction { return m.facing }

// InWorld reports whether the mobile is on its map. A character that is logged out is not.
func (m *Mobile) InWorld() bool { return m.present }

// Stowed reports whether a creature has been taken out of the world.
func (m *Mobile) Stowed() bool { return m.stowed }

// SetStowed takes a creature out of the world, as while it is ridden or stabled, or
// puts it back. [Mobile.Teleport] it first to choose where. It does nothing to a character.
func (m *Mobile) SetStowed(stowed bool) {
	if m.change(stowed != m.stowed && m.account == nil && !m.dying, 0) {
		m.stowed = stowed
		m.setPresent(m.belongs())
		if m.settle(); !m.gone() {
			EmitTo(m, StowChanged{Mobile: m}, StowChangedHook.OnStowChanged)
		}
	}
}

// StowChanged follows a creature's being stowed or put back. It goes to the creature.
type StowChanged struct{ Mobile *Mobile }

// StowChangedHook is a part that answers [StowChanged].
type StowChangedHook interface{ OnStowChanged(*StowChanged) }

// belongs reports whether a creature should be on its map.
func (m *Mobile) belongs() bool { return !m.stowed && !m.kind.unknown && !m.on.unknown }

// Walk takes a step in direction d or, if the mobile faces another way, only
// turns it. It follows the terrain, is not blocked by other mobiles, and does not
// limit speed. It fails with [ErrGone], [ErrBlocked], [ErrInterrupted] or a [*DeniedError].
func (m *Mobile) Walk(d uo.Direction) error {
	d &= 7 | uo.Running
	w, on, from := m.kind.world, m.on, m.at
	turning := d.Facing() != m.facing.Facing()
	to, err := m.tryStep(d, turning)
	if err != nil {
		return err
	}
	called := w.guard.calls
	if !turning {
		if err := EmitTo(m, Walk{By: m, Direction: d, To: to}, WalkHook.OnWalk).Err(); err != nil {
			return err
		}
		if err := m.mayEnter(on.RegionAt(to)); err != nil {
			return err
		}
	}
	if m.syncOwnView(); w.guard.calls != called { // a hook may have changed anything
		if m.on != on || m.at != from {
			return ErrInterrupted
		}
		if again, err := m.tryStep(d, turning); err != nil || again != to {
			return cmp.Or(err, ErrInterrupted)
		}
	}
	w.stray(m)
	w.markMobile(m, link.Stepped)
	m.facing = d
	m.relocate(on, spotOf(to))
	m.syncOwnView()
	if m.settle(); !turning && !m.gone() {
		EmitTo(m, Moved{Mobile: m, FromMap: on, From: from.point()}, MovedHook.OnMoved)
	}
	return nil
}

// tryStep returns where a step or a turn would leave the mobile.
func (m *Mobile) tryStep(d uo.Direction, turning bool) (uo.Point, error) {
	to, free := m.Position(), !m.Frozen()
	if !m.present {
		return to, ErrGone
	}
	if free && !turning {
		to, free = m.StepFrom(to, d)
	}
	if !free {
		return to, ErrBlocked
	}
	return to, nil
}

// Face turns the mobile, also one that is frozen.
func (m *Mobile) Face(d uo.Direction) {
	if m.change(d.Facing() != m.facing.Facing(), link.Looks) {
		m.facing = d.Facing()
	}
}

// Teleport moves the mobile to a point on a map, without asking any hook. It
// fails with [ErrGone] or [ErrBadPlace].
func (m *Mobile) Teleport(on *Map, to uo.Point) error {
	if err := m.kind.world.checkPoint(m.on, on, to); err != nil {
		return err
	}
	m.syncOwnView()
	if !m.change(true, link.Moved) {
		return ErrGone
	}
	event := Moved{Mobile: m, FromMap: m.on, From: m.Position(), Teleported: true}
	m.relocate(on, spotOf(to))
	m.syncOwnView()
	if m.settle(); !m.gone() {
		EmitTo(m, event, MovedHook.OnMoved)
	}
	return nil
}

// syncOwnView comes before and after a change to what a player can see. See [link.Change].
func (m *Mobile) syncOwnView() {
	if m.client != nil {
		m.kind.world.sync()
	}
}

func (m *Mobile) relocate(on *Map, to spot) {
	from, next := m.on.sectorAt(m.at), on.sectorAt(to)
	m.rosterIn(from).move(m, m.rosterIn(next), to)
	if m.client != nil {
		from.clients.move(m.client, &next.clients, to)
	}
	m.on, m.at = on, to
}

// rosterIn returns the list of a sector that the mobile belongs in.
func (m *Mobile) rosterIn(s *sector) *roster[*Mobile] {
	if m.present {
		return &s.mobiles
	}
	return &s.absent
}

// list and unlist begin and end a mobile's entry in its sector.
func (m *Mobile) list()   { m.rosterIn(m.on.sectorAt(m.at)).join(m, m.at) }
func (m *Mobile) unlist() { m.rosterIn(m.on.sectorAt(m.at)).leave(m) }

// setPresent puts a mobile that has no client on its map, or takes it off.
func (m *Mobile) setPresent(present bool) {
	if present == m.present {
		return
	}
	m.kind.world.markMobile(m, link.Moved)
	m.unlist()
	m.present = present
	m.list()
}
