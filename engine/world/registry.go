package world

import "fmt"

// A registry issues the IDs of one sort of entity and finds their holders.
//
// A serial's low bits are its slot, and a serial whose slot is taken is never
// issued. So there are no collisions to resolve, an entity costs one pointer,
// and a serial that is in use cannot be issued again.
type registry[T any, P interface {
	*T
	Entity
}] struct {
	slots       []P // a power of two, at most four fifths full
	grown       []P // twice as many, which are filled a few at a time and then replace them
	copied      int // of the slots, into grown
	len         int
	first, last uint32
	next        ID
}

const minSlots = 64

func (r *registry[T, P]) init(first, last uint32) {
	r.slots, r.first, r.last, r.next = make([]P, minSlots), first, last, ID(first)
}

func (r *registry[T, P]) slot(id ID) *P { return &r.slots[id&ID(len(r.slots)-1)] }

// covers reports whether the ID is of this sort.
func (r *registry[T, P]) covers(id ID) bool { return r.first <= uint32(id) && uint32(id) <= r.last }

func (r *registry[T, P]) bySerial(serial uint32) P {
	if e := *r.slot(ID(serial)); e != nil && uint32(e.header().id) == serial {
		return e
	}
	return nil
}

func (r *registry[T, P]) byID(id ID) P {
	if e := *r.slot(id); e != nil && e.header().id == id {
		return e
	}
	return nil
}

// entityAt and entityByID return an untyped nil for an empty slot.
func (r *registry[T, P]) entityAt(slot int) Entity {
	if e := r.slots[slot]; e != nil {
		return e
	}
	return nil
}

func (r *registry[T, P]) entityByID(id ID) Entity {
	if e := r.byID(id); e != nil {
		return e
	}
	return nil
}

// add gives e a new ID.
func (r *registry[T, P]) add(e P) {
	if r.len >= int(r.last-r.first)/2 {
		panic(fmt.Sprintf("world: no serial is left for another %T", e))
	}
	if r.grown != nil || r.crowded() {
		r.grow(32) // so it is done when a 32nd more is taken
	}
	for *r.slot(r.next) != nil {
		r.next = r.after(r.next)
	}
	e.header().id = r.next
	r.set(r.next, e)
	r.next = r.after(r.next)
	r.len++
}

func (r *registry[T, P]) after(id ID) ID {
	if uint32(id) == r.last {
		return (id>>32+1)<<32 | ID(r.first)
	}
	return id + 1
}

// restore adds a loaded entity under the ID that it has. Serials that shared a
// table once do so again at that size, so the growth here ends.
func (r *registry[T, P]) restore(e P) error {
	id := e.header().id
	if !r.covers(id) || r.bySerial(uint32(id)) != nil {
		return fmt.Errorf("the ID %v is out of range or its serial is taken", id)
	}
	for r.crowded() || *r.slot(id) != nil {
		r.grow(len(r.slots))
	}
	r.set(id, e)
	r.len++
	r.next = max(r.next, r.after(id))
	return nil
}

func (r *registry[T, P]) crowded() bool { return r.len >= len(r.slots)/4*3 }

// grow copies some more slots. To copy a million at once would hold up the loop.
func (r *registry[T, P]) grow(some int) {
	if r.grown == nil {
		r.grown, r.copied = make([]P, 2*len(r.slots)), 0
	}
	end := min(r.copied+some, len(r.slots))
	for _, e := range r.slots[r.copied:end] {
		if e != nil {
			r.grown[e.header().id&ID(len(r.grown)-1)] = e
		}
	}
	if r.copied = end; end == len(r.slots) {
		r.slots, r.grown = r.grown, nil
	}
}

func (r *registry[T, P]) set(id ID, e P) {
	if *r.slot(id) = e; r.grown != nil {
		r.grown[id&ID(len(r.grown)-1)] = e
	}
}

func (r *registry[T, P]) remove(e P) {
	r.set(e.header().id, nil)
	r.len--
}

// all yields the entities that exist both when it starts and when their turn comes.
func (r *registry[T, P]) all(yield func(P) bool) {
	end := r.next
	for _, e := range r.slots {
		if e != nil && e.header().id < end && !e.header().gone() && !yield(e) {
			return
		}
	}
}
