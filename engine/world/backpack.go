package world

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// Bank returns a character's bank box, which is made when it is first needed. Its kind
// is the first container that was registered for [uo.LayerBank]. Bank returns nil for
// a creature that wears none, and on a shard without such a kind.
func (m *Mobile) Bank() *Item {
	w := m.kind.world
	if m.Worn(uo.LayerBank) == nil && m.account != nil && w.catalog.bankKind() != "" {
		_, _ = w.NewItem(w.catalog.bankKind(), 1, WornBy(m)) // it fails for a mobile that is deleted
	}
	return m.Worn(uo.LayerBank)
}

// resolveCarried finds an item its place with a mobile: see [CarriedBy].
func (it *Item) resolveCarried(m *Mobile, how placing) (Place, error) {
	pack := Inside(m.Backpack())
	pack.how |= how & overfill
	in, err := it.resolve(pack)
	switch {
	case err == nil:
		return in, nil
	case m.account == nil || m.Backpack() == nil:
		return m.Feet(), nil
	case !errors.Is(err, ErrFull) && !errors.Is(err, ErrTooHeavy):
		return Place{}, err
	}
	if in, err = it.resolve(Inside(m.Bank())); err != nil || it.dying {
		return Place{}, ErrNoRoom
	}
	in.how = banked
	return in, nil
}

// tellPlace tells a player where the shard has put an item.
func (m *Mobile) tellPlace(it *Item, from Place) {
	where := "back where it was"
	if it.Carrier() == m && it.container() != nil {
		switch it.outermost().layer {
		case uo.LayerBackpack:
			where = "in your backpack"
		case uo.LayerBank:
			where = "in your bank box"
		}
	} else if it.parent != from.parent || it.at != from.at {
		where = "at your feet"
	}
	m.Notify(fmt.Sprintf("What you were holding (%s) is %s.", it.Name(), where))
}

// crammed reports whether a container holds more items than its limit, and whether more weight.
func (it *Item) crammed() (items, weight bool) {
	if it == nil || it.kind.Container == nil {
		return false, false
	}
	return it.Count() > it.kind.Container.MaxItems, it.kind.maxWeight >= 0 && it.inner().weight > it.kind.maxWeight
}

// mayBurden checks that a lift leaves a bound on what a character carries. Whatever is
// lifted can end in the backpack, full or not. So while that is beyond its limits,
// nothing new comes to the character, and no pile is split to make more items.
func (m *Mobile) mayBurden(it *Item, splits bool) error {
	if m.account == nil || m.Access() >= AccessGameMaster {
		return nil
	}
	items, weight := m.Backpack().crammed()
	carried := it.Carrier() == m && it.outermost().layer != uo.LayerBank
	if items && splits || (items || weight) && !carried {
		return Denied("Your backpack is overfull. Take something out of it first.")
	}
	return nil
}
