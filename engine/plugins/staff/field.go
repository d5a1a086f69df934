package staff

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// A field is a property that the world itself gives every item or every mobile.
type field[O world.Object] struct {
	name string
	read world.Access
	get  func(O) string
	set  func(O, string) error // nil if no one can
}

func (f field[O]) of(o O) property {
	p := property{name: f.name, read: f.read, write: gameMaster, get: func() string { return f.get(o) }}
	if f.set != nil {
		p.set = func(text string) error { return f.set(o, text) }
	}
	return p
}

// A fieldSet is some fields in the order that props shows them, with an index by key.
type fieldSet[O world.Object] struct {
	list  []field[O]
	index map[string]int
}

func fieldsOf[O world.Object](lists ...[]field[O]) fieldSet[O] {
	s := fieldSet[O]{slices.Concat(lists...), map[string]int{}}
	for i, f := range s.list {
		s.index[key(f.name)] = i
	}
	return s
}

func (s fieldSet[O]) all(o O) (all []property) {
	for _, f := range s.list {
		all = append(all, f.of(o))
	}
	return all
}

func (s fieldSet[O]) find(o O, key string) (property, bool) {
	if i, ok := s.index[key]; ok {
		return s.list[i].of(o), true
	}
	return property{}, false
}

// textual returns a property of a variable. The engine's properties read and write
// every type as text, but belong to a part, so one that is never attached stands in.
func textual[T any](name string, v *T) (world.Property, world.Part) {
	return world.NewProperty(name, counselor, gameMaster, func(*orders) T { return *v }, func(_ *orders, to T) bool { *v = to; return true }), new(orders)
}

// cannotBe returns nil if there is no reason.
func cannotBe(name, text string, why error) error {
	if why == nil {
		return nil
	}
	return fmt.Errorf("%s cannot be %.40q: %w", name, text, why)
}

func checked[O world.Object, T any](name string, get func(O) T, set func(O, T) error) field[O] {
	return field[O]{
		name: name, read: counselor,
		get: func(o O) string {
			p, part := textual(name, new(get(o)))
			return p.Get(part)
		},
		set: func(o O, text string) error {
			var value T
			p, part := textual(name, &value)
			if err := p.Set(part, text); err != nil {
				return err
			}
			return cannotBe(name, text, set(o, value))
		},
	}
}

func always[O, T any](set func(O, T)) func(O, T) error {
	return func(o O, value T) error { set(o, value); return nil }
}

func simple[O world.Object, T any](name string, get func(O) T, set func(O, T)) field[O] {
	return checked(name, get, always(set))
}

func notWithin[T ~int | ~uint8](least, most T) error {
	return fmt.Errorf("write a number from %d to %d", least, most)
}

// choice is one of some values that have names.
func choice[O world.Object, T ~uint8](name string, least, most T, get func(O) T, set func(O, T)) field[O] {
	return checked(name, get, func(o O, n T) error {
		if n < least || n > most {
			return notWithin(least, most)
		}
		set(o, n)
		return nil
	})
}

// number is a whole number within bounds.
func number[O world.Object](name string, least, most int, get func(O) int, set func(O, int) error) field[O] {
	f := checked(name, get, set)
	f.set = func(o O, text string) error {
		var n int
		if p, part := textual(name, &n); p.Set(part, text) != nil || n < least || n > most {
			return cannotBe(name, text, notWithin(least, most))
		}
		return cannotBe(name, text, set(o, n))
	}
	return f
}

// art is a number that is known in hexadecimal.
func art[O world.Object, T ~uint16](name string, get func(O) T, set func(O, T)) field[O] {
	f := simple(name, get, set)
	f.get = func(o O) string { return fmt.Sprintf("0x%X", uint16(get(o))) }
	return f
}

func fixed[O world.Object, T any](name string, get func(O) T) field[O] {
	return field[O]{name: name, read: counselor, get: func(o O) string { return fmt.Sprint(get(o)) }}
}

func nameField[O world.Object](set func(O, string)) field[O] {
	return checked("Name", O.Name, func(o O, name string) error {
		if name != "" && strings.TrimSpace(name) == "" {
			return errors.New("a name is more than spaces")
		}
		set(o, name)
		return nil
	})
}
