package world

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/uokit/uokit/serial"
)

// StacksWith reports whether two items could be one pile: they are of one
// stackable kind, look alike, have equal parts, and are not too many together.
func (it *Item) StacksWith(other *Item) bool {
	if it == other || it.dying || other.dying || it.kind != other.kind || !it.kind.Stackable ||
		it.look != other.look || it.ownName() != other.ownName() || it.Glow() != other.Glow() || it.opaque() || other.opaque() ||
		it.Amount()+other.Amount() > MaxAmount || it.Count()+other.Count() > 0 {
		return false
	}
	mine, theirs := it.parts(), other.parts()
	return len(mine) == len(theirs) && !slices.ContainsFunc(mine, func(p Part) bool {
		return !slices.ContainsFunc(theirs, func(q Part) bool { return equalParts(p, q) })
	})
}

func equalParts(p, q Part) bool {
	t := p.PartType()
	if t != q.PartType() {
		return false
	}
	var a, b serial.Writer
	t.Encode(p, &a)
	t.Encode(q, &b)
	return bytes.Equal(a.Bytes(), b.Bytes())
}

// Resized follows [Item.SetAmount]. It goes to the pile, and a hook must not change the world.
// With [Placed] and [Deleted], it accounts for all that is made and destroyed.
type Resized struct {
	Item *Item
	Gain int // below zero for a loss
	Cause
}

// ResizedHook is a part that answers [Resized].
type ResizedHook interface{ OnResized(*Resized) }

// MergeInto adds the item to a pile, whatever the limits of the container that the pile
// is in, and deletes it. It fails with [ErrBadPlace] unless the item [Item.StacksWith] the pile.
func (it *Item) MergeInto(pile *Item) error {
	if !it.StacksWith(pile) {
		return fmt.Errorf("%v does not stack with %v: %w", it, pile, ErrBadPlace)
	}
	it.mergeInto(pile)
	return nil
}

// mergeInto changes the amounts before any hook runs, so none can see the things twice.
func (it *Item) mergeInto(pile *Item) {
	cause := Cause{it.kind.world.cause.By, Merged}
	arrival := Placed{Item: pile, From: it.Place(), Amount: it.Amount(), Cause: cause}
	it.resize(0)
	pile.resize(pile.Amount() + arrival.Amount)
	pile.renewDecay()
	it.end(Deleted{Entity: it, Cause: cause, Into: pile})
	if !pile.gone() {
		EmitTo(pile, arrival, PlacedHook.OnPlaced)
	}
}

// Split takes an amount off a pile, and returns it as a new pile in a place. Some must be
// left. It fails with [ErrBadAmount], or as [Item.Clone] does, and the pile is then as it was.
func (it *Item) Split(amount int, to Place) (*Item, error) {
	d, err := it.draft()
	if err != nil {
		return nil, err
	}
	had := it.Amount()
	if amount < 1 || amount >= had || it.Count() > 0 {
		return nil, fmt.Errorf("%d off a pile of %d: %w", amount, had, ErrBadAmount)
	}
	d.item.amount = uint16(amount)
	it.resize(had - amount) // first, so that its weight does not count twice in one container
	if to, err = d.item.resolve(to); err != nil {
		it.resize(had)
		return nil, err
	}
	d.enter(to)
	d.announceSplit(it.Place())
	return d.item, nil
}

// announceSplit tells the hooks of a pile that was part of another, in a place.
func (d *draft) announceSplit(from Place) {
	it := d.item
	if !it.gone() {
		EmitTo(it, Created{Entity: it}, CreatedHook.OnCreated)
	}
	if !it.gone() {
		EmitTo(it, Placed{Item: it, From: from, Amount: it.Amount(), Cause: Cause{it.kind.world.cause.By, SplitOff}}, PlacedHook.OnPlaced)
	}
}
