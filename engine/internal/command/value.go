package command

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/uokit/uokit/engine/internal/textual"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A scope is where names are looked up, and for whom.
type scope struct {
	world *world.World
	rank  world.Access
}

func inWorld(t reflect.Type) bool {
	switch reflect.Zero(t).Interface().(type) {
	case *world.Map, *world.Account, *world.Item, *world.Mobile:
		return true
	}
	return false
}

func readable(t reflect.Type) bool { return inWorld(t) || textual.CanParse(t) }

func read(v reflect.Value, word string, in scope) (err error) {
	switch p := v.Addr().Interface().(type) {
	case **world.Map:
		if *p = in.world.Map(word); *p == nil {
			return errors.New("there is no such map")
		}
	case **world.Account:
		if *p = in.world.Account(word); *p == nil {
			return errors.New("there is no such account")
		}
	case **world.Item:
		if *p = in.world.Item(serialOf(word)); *p == nil {
			return errors.New("no item has that ID")
		}
	case **world.Mobile:
		*p, err = in.mobile(word)
	default:
		err = textual.Parse(v, word)
	}
	return err
}

func serialOf(word string) uo.Serial {
	var id uint64
	if textual.Parse(reflect.ValueOf(&id).Elem(), word) != nil {
		return 0
	}
	return uo.Serial(id)
}

// mobile prefers a character that is being played, since names are not unique.
// Staff who hide from the caller are not found.
func (in scope) mobile(word string) (*world.Mobile, error) {
	known := func(m *world.Mobile) bool { return !m.Hidden() || m.Access() <= in.rank }
	if m := in.world.Mobile(serialOf(word)); m != nil && known(m) {
		return m, nil
	}
	named := in.world.CharactersNamed(word, known)
	switch len(named) {
	case 0:
		return nil, errors.New("no character has that name, and no mobile that ID")
	case 1:
		return named[0], nil
	}
	return nil, fmt.Errorf("%d characters have that name; give an ID, such as %v or %v", len(named), named[0].ID(), named[1].ID())
}
