package staff

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

var errRank = errors.New("that needs a rank above theirs")

// rank returns the caller's rank as it is now, which may be long after the command.
func rank(c *engine.Call) world.Access {
	if c.By != nil {
		return c.By.Access()
	}
	return c.Access
}

func own(c *engine.Call, a *world.Account) bool {
	return c.Account == a || c.By != nil && c.By.Account() == a
}

// outrank checks that an account is below the caller, and so not the caller's own.
func outrank(c *engine.Call, a *world.Account) error {
	if a.Access() >= rank(c) {
		return errRank
	}
	return nil
}

// holder returns a mobile itself, or the one that has an item on it, or nil.
func holder(o world.Object) *world.Mobile {
	if it, ok := o.(*world.Item); ok {
		return it.Carrier()
	}
	m, _ := o.(*world.Mobile)
	return m
}

// mayChange checks that an object is no player's, the caller's own, or that of a lower rank.
func mayChange(c *engine.Call, o world.Object) error {
	if m := holder(o); m != nil && m.Account() != nil && !own(c, m.Account()) {
		return outrank(c, m.Account())
	}
	return nil
}

// mayLookInto reports whether the caller may learn what is in an item, wherever that is.
func mayLookInto(c *engine.Call, it *world.Item) bool {
	if m := it.Carrier(); m != nil && m.Account() != nil {
		return maySearch(c, m)
	}
	return rank(c) >= gameMaster
}

// maySearch reports whether the caller may learn what a character has in its containers.
func maySearch(c *engine.Call, m *world.Mobile) bool {
	return own(c, m.Account()) || rank(c) == world.AccessOwner || rank(c) >= gameMaster && m.Access() < rank(c)
}

// known reports whether the caller may learn of an object. Higher ranks can hide. What is in a
// container or on a cursor is known to those who may look into that, or whose character sees it.
func known(c *engine.Call, o world.Object) bool {
	if it, ok := o.(*world.Item); ok {
		if it.Hidden() && rank(c) < gameMaster {
			return false
		}
		inside := it.Place().Container() != nil || it.Place().Holder() != nil
		if inside && !mayLookInto(c, it) && (c.By == nil || !c.By.CanSee(it)) {
			return false
		}
	}
	m := holder(o)
	return m == nil || !m.Hidden() || m.Access() <= rank(c)
}

var errNotFound = errors.New("no character has that name, and nothing that ID")

// find returns the object with an ID, or the character with a name: one that is being played, if there is one.
func find(c *engine.Call, word string) (world.Object, error) {
	if serial, err := strconv.ParseUint(word, 0, 32); err == nil {
		if o := c.World.Object(uo.Serial(serial)); o != nil && known(c, o) {
			return o, nil
		}
	}
	named := c.World.CharactersNamed(word, func(m *world.Mobile) bool { return known(c, m) })
	switch len(named) {
	case 0:
		return nil, errNotFound
	case 1:
		return named[0], nil
	}
	return nil, fmt.Errorf("%d characters have that name; give an ID, such as %s or %s", len(named), id(named[0]), id(named[1]))
}

// id returns what find takes for an object.
func id(o world.Object) string { return fmt.Sprintf("0x%X", uint32(o.Serial())) }

func describe(o world.Object) string { return fmt.Sprintf("%s (%s)", o.Name(), id(o)) }
