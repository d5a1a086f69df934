package world

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// Evacuate asks, of each thing on a copy that is being deleted, whether it goes to the exit or is
// deleted too. It goes to that thing. A hook changes Saved, and must not change the world.
//
// At first Saved is true for an item that can be lifted, a stowed creature, and whatever holds data
// of a plugin that is absent. Characters always go, and multis never.
type Evacuate struct {
	Object Object
	Saved  bool
}

// EvacuateHook is a part that answers [Evacuate].
type EvacuateHook interface{ OnEvacuate(*Evacuate) }

// MapDeleted follows the deletion of a copy, once nothing is left on it. Hear it with [On].
type MapDeleted struct{ Map *Map }

// Evacuated is the reason for what the deletion of a map places and deletes.
const Evacuated Reason = "evacuate"

// ErrNoCopy says that a map is registered, and so cannot be deleted.
var ErrNoCopy = errors.New("only a copy of a map can be deleted")

// mostEvacuations is how many things leave a map in one pass of the loop.
const mostEvacuations = 500

// Deleted reports whether the map is a copy whose [Map.Delete] has begun. No mobile can come to it.
func (m *Map) Deleted() bool { return m.copied != nil && m.copied.deleted }

// Delete ends a copy, or fails with [ErrNoCopy]. Its characters, also those that are logged out,
// are at its exit when this returns. All else is asked [Evacuate]. If there are many things,
// that goes on in later passes of the loop, and after a crash. [MapDeleted] follows.
func (m *Map) Delete() error {
	if m.copied == nil {
		return fmt.Errorf("%v: %w", m, ErrNoCopy)
	}
	if m.copied.deleted {
		return nil
	}
	m.copied.deleted = true
	if saved := PartOf[*copiesRecord](m.world); saved != nil {
		record := m.record()
		record.deleted = true
		saved.putInByName(m.spec.Name, record)
	}
	everywhere := around(uo.Point{}, AnyRange)
	m.world.Because(nil, Evacuated, func() {
		// A house or a ship packs up for its owner what is still in it, and puts its people on firm ground.
		for _, it := range m.appendMultis(nil, m.bounds()) {
			it.Delete()
		}
		for _, mob := range m.appendAbsent(m.appendMobiles(nil, everywhere), everywhere) {
			if mob.account != nil {
				m.sendOut(mob)
			}
		}
	})
	m.empty()
	return nil
}

// empty evacuates some of what is on the map, and comes back for the rest.
func (m *Map) empty() {
	left := m.some(mostEvacuations)
	m.world.Because(nil, Evacuated, func() {
		for _, o := range left {
			m.evacuate(o)
		}
	})
	if len(m.some(1)) > 0 {
		After(m.world, 0, m.empty)
	} else {
		m.end()
	}
}

// some returns up to a number of the things on the map, from the ends of its lists.
func (m *Map) some(most int) (found []Object) {
	for s := range m.sectors {
		found = appendLast(appendLast(found, s.mobiles, most), s.absent, most)
		for r := range s.rosters {
			found = appendLast(found, r, most)
		}
		if len(found) == most {
			break
		}
	}
	return found
}

func appendLast[T interface {
	listed
	Object
}](found []Object, r roster[T], most int) []Object {
	for i := len(r) - 1; i >= 0 && len(found) < most; i-- {
		found = append(found, r[i].of)
	}
	return found
}

func (m *Map) evacuate(o Object) {
	e := Evacuate{Object: o, Saved: len(o.header().kept()) > 0}
	var always, never bool
	switch o := o.(type) {
	case *Item:
		if o.parent != m { // a hook has moved or deleted it
			return
		}
		e.Saved, never = e.Saved || o.Movable() || o.kind.unknown, o.kind.Multi
	case *Mobile:
		if o.on != m || o.gone() {
			return
		}
		e.Saved, always = e.Saved || !o.present, o.account != nil
	}
	if always || !never && EmitTo(o, e, EvacuateHook.OnEvacuate).Saved {
		m.sendOut(o)
	} else {
		o.Delete()
	}
}

// sendOut moves a thing to the exit. That fails only if a hook has deleted it.
func (m *Map) sendOut(o Object) {
	record := m.record()
	to := Ground(m.world.Map(record.exitMap), record.exit)
	if to.Map() == nil {
		to = Ground(m.copied.source, o.Position())
	}
	switch o := o.(type) {
	case *Item:
		_ = o.MoveTo(to)
	case *Mobile:
		_ = o.Teleport(to.Map(), to.Point())
	}
}

func (m *Map) end() {
	w := m.world
	delete(w.copies.byNumber, m.copied.number)
	if saved := PartOf[*copiesRecord](w); saved != nil {
		saved.removeFromByName(m.spec.Name)
	}
	m.climate.renewal.Stop()
	for _, r := range m.regions.all {
		r.removed = true
	}
	// Whoever still holds the map finds nothing on it, and can put nothing there.
	m.spec.Width, m.spec.Height, m.columns, m.regions = 0, 0, nil, regions{}
	Emit(w, MapDeleted{Map: m})
}
