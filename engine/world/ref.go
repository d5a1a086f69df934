package world

import (
	"cmp"

	"github.com/uokit/uokit/serial"
	"github.com/uokit/uokit/serial/field"
)

// A Ref is a saved reference to an item, a mobile or an account. The zero Ref
// refers to nothing. Refs compare with ==, and can be the keys of a map.
type Ref[T Item | Mobile | Account] struct{ target *T }

// RefTo returns a reference to target, which may be nil.
func RefTo[T Item | Mobile | Account](target *T) Ref[T] { return Ref[T]{target} }

// Get returns the target, or nil once it is deleted.
func (r Ref[T]) Get() *T {
	if r.target == nil || r.header().gone() {
		return nil
	}
	return r.target
}

// ID returns the target's ID, also once it is deleted, or zero if there never was one.
func (r Ref[T]) ID() ID {
	if r.target == nil {
		return 0
	}
	return r.header().id
}

// Compare orders references by ID.
func (r Ref[T]) Compare(other Ref[T]) int { return cmp.Compare(r.ID(), other.ID()) }

func (r Ref[T]) header() *entity { return any(r.target).(Entity).header() }

// Encode writes the target's ID, also once it is deleted, so that a deletion
// changes no other record. Generated code calls it.
func (r Ref[T]) Encode(w *serial.Writer) { w.Uint(uint64(r.ID())) }

// Decode reads an ID and finds its holder. Generated code calls it.
func (r *Ref[T]) Decode(from *serial.Reader) {
	id := from.Uint()
	if r.target, _ = from.Resolve(id).(*T); r.target == nil && id != 0 {
		from.Alter() // the ID may be that of another sort of entity
	}
}

// Code writes or reads the reference as field n. Generated code calls it.
//
//go:noinline
func (r *Ref[T]) Code(c *field.Codec, n int) {
	field.Value(c, n, r, r.ID() != 0, func(w *serial.Writer, v Ref[T]) { v.Encode(w) }, func(from *serial.Reader) (v Ref[T]) {
		v.Decode(from)
		return v
	})
}
