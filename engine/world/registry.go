package world

import (
	"fmt"
	"iter"
)

// A registry issues the IDs of one sort of entity and finds their holders.
//
// A serial's low bits are its slot, and a serial whose slot is taken is never
// issued. So there are no collisions to resolve, an entity costs one pointer,
// and a serial that is in use cannot be issued again.
//
// It has functions in place of methods: see the note in [World].
type registry[T any, P pointerTo[T]] struct {
	idRange
	slots  []P // a power of two, at most four fifths full
	grown  []P // twice as many, which are filled a few at a time and then replace them
	copied int // of the slots, into grown
	len    int
	next   ID
}

type pointerTo[T any] interface {
	*T
	Entity
}

// An idRange is the serials of one sort of entity.
type idRange struct{ first, last uint32 }

const minSlots = 64

func initRegistry[T any, P pointerTo[T]](r *registry[T, P], first, last uint32) {
	r.slots, r.first, r.last, r.next = make([]P, minSlots), first, last, ID(first)
}

func slotOf[T any, P pointerTo[T]](r *registry[T, P], id ID) *P {
	return &r.slots[id&ID(len(r.slots)-1)]
}

// covers reports whether the ID is of this sort.
func (r idRange) covers(id ID) bool { return r.first <= uint32(id) && uint32(id) <= r.last }

func findBySerial[T any, P pointerTo[T]](r *registry[T, P], serial uint32) P {
	if e := *slotOf(r, ID(serial)); e != nil && uint32(e.header().id) == serial {
		return e
	}
	return nil
}

func findByID[T any, P pointerTo[T]](r *registry[T, P], id ID) P {
	if e := *slotOf(r, id); e != nil && e.header().id == id {
		return e
	}
	return nil
}

// entityInSlot and entityWithID return an untyped nil for an empty slot.
func entityInSlot[T any, P pointerTo[T]](r *registry[T, P], slot int) Entity {
	if e := r.slots[slot]; e != nil {
		return e
	}
	return nil
}

func entityWithID[T any, P pointerTo[T]](r *registry[T, P], id ID) Entity {
	if e := findByID(r, id); e != nil {
		return e
	}
	return nil
}

// register gives e a new ID.
func register[T any, P pointerTo[T]](r *registry[T, P], e P) {
	if r.len >= int(r.last-r.first)/2 {
		panic(fmt.Sprintf("world: no serial is left for another %T", e))
	}
	if r.grown != nil || needsRoom(r) {
		growRegistry(r, 32) // so it is done when a 32nd more is taken
	}
	for *slotOf(r, r.next) != nil {
		r.next = r.after(r.next)
	}
	e.header().id = r.next
	setSlot(r, r.next, e)
	r.next = r.after(r.next)
	r.len++
}

func (r idRange) after(id ID) ID {
	if uint32(id) == r.last {
		return (id>>32+1)<<32 | ID(r.first)
	}
	return id + 1
}

// reregister adds a loaded entity under the ID that it has. Serials that shared a
// table once do so again at that size, so the growth here ends.
func reregister[T any, P pointerTo[T]](r *registry[T, P], e P) error {
	id := e.header().id
	if !r.covers(id) || findBySerial(r, uint32(id)) != nil {
		return fmt.Errorf("the ID %v is out of range or its serial is taken", id)
	}
	for needsRoom(r) || *slotOf(r, id) != nil {
		growRegistry(r, len(r.slots))
	}
	setSlot(r, id, e)
	r.len++
	r.next = max(r.next, r.after(id))
	return nil
}

func needsRoom[T any, P pointerTo[T]](r *registry[T, P]) bool { return r.len >= len(r.slots)/4*3 }

// growRegistry copies some more slots. To copy a million at once would hold up the loop.
func growRegistry[T any, P pointerTo[T]](r *registry[T, P], some int) {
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

func setSlot[T any, P pointerTo[T]](r *registry[T, P], id ID, e P) {
	if *slotOf(r, id) = e; r.grown != nil {
		r.grown[id&ID(len(r.grown)-1)] = e
	}
}

func unregister[T any, P pointerTo[T]](r *registry[T, P], e P) {
	setSlot(r, e.header().id, nil)
	r.len--
}

// registered yields the entities that exist both when a loop starts and when their turn comes.
func registered[T any, P pointerTo[T]](r *registry[T, P]) iter.Seq[P] {
	return func(yield func(P) bool) {
		end := r.next
		for _, e := range r.slots {
			if e != nil && e.header().id < end && !e.header().gone() && !yield(e) {
				return
			}
		}
	}
}
