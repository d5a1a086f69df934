package world

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// An Item is a thing, or a pile of like things. It is in exactly one [Place]
// from its creation until it is deleted.
type Item struct {
	entity
	kind   *itemKind
	parent parent
	box    *box // nil until it has held something
	look
	amount  uint16
	at      spot
	layer   uo.Layer
	pending bool   // it is in the feed
	slot    int32  // in its sector's list
	stamp   uint32 // on the ground its decay deadline; in a container its order
}

// look is how an item differs from its kind, but for its name.
type look struct {
	graphic uo.Graphic // zero: the kind's
	hue     uo.Hue
	flags   itemFlags
	dying   bool // Delete has begun. It fills the padding here, which keeps an Item at 80 bytes.
}

type itemFlags uint8

const (
	itemHued itemFlags = 1 << iota // hue counts, also when it is zero
	itemFixed
	itemLoose
	itemHidden
)

// NewItem makes an item of a kind, or a pile of them, in a place. It fails as
// [Item.MoveTo] does, or with [ErrUnknownKind] or [ErrBadAmount].
func (w *World) NewItem(kind string, amount int, at Place) (*Item, error) {
	k, err := lookUp(&w.catalog.items, kind)
	if err != nil {
		return nil, err
	}
	it := &Item{kind: k}
	if err := it.checkAmount(amount); err != nil {
		return nil, err
	}
	it.amount = uint16(amount)
	parts, err := k.declaredParts(it, k.ID, k.declare)
	if err != nil {
		return nil, err
	}
	if at, err = it.resolve(at); err != nil {
		return nil, err
	}
	it.enter(at, parts)
	it.announce()
	return it, nil
}

// enter brings a new item into the world, without a word to any hook.
func (it *Item) enter(at Place, parts []Part) {
	w := it.kind.world
	register(&w.items, it)
	w.furnish(it, it, parts)
	it.relocate(at)
}

// announce tells the hooks of a new item.
func (it *Item) announce() {
	if !it.gone() {
		EmitTo(it, Created{Entity: it}, CreatedHook.OnCreated)
	}
	it.announceMove(Place{})
}

func (it *Item) home() *World { return it.kind.world }

// World returns the item's world.
func (it *Item) World() *World { return it.kind.world }

// ID returns the item's lasting identity.
func (it *Item) ID() ID { return it.id }

// Serial returns the handle by which clients know the item.
func (it *Item) Serial() uo.Serial { return uo.Serial(it.id) }

// Kind returns the item's kind, which must not be changed. For an item whose
// kind no plugin registers it holds little but the ID: such an item keeps its
// data, and is hidden and immovable until the kind returns.
func (it *Item) Kind() *ItemKind { return &it.kind.slot.public }

// Is reports whether the item is of the kind with the ID.
func (it *Item) Is(kind string) bool { return strings.EqualFold(it.kind.ID, kind) }

// String describes the item for a log.
func (it *Item) String() string { return fmt.Sprintf("item %v (%s)", it.id, it.kind.ID) }

// change comes before a change to the item, and reports whether to make it.
func (it *Item) change(differs bool) bool {
	if !differs || it.gone() {
		return false
	}
	it.kind.world.touch(it)
	it.kind.world.markItem(it)
	countChange(it)
	return true
}

// Name returns the item's own name, or else its kind's.
func (it *Item) Name() string { return cmp.Or(it.ownName(), it.kind.Name) }

// SetName names the item. An empty name brings back its kind's.
func (it *Item) SetName(name string) {
	if name == it.kind.Name {
		name = ""
	}
	if it.change(name != it.ownName()) {
		it.grow().name = name
	}
}

// Graphic returns the item's picture.
func (it *Item) Graphic() uo.Graphic { return cmp.Or(it.graphic, it.kind.Graphic) }

// SetGraphic changes the item's picture. Zero brings back its kind's.
func (it *Item) SetGraphic(g uo.Graphic) {
	if g == it.kind.Graphic {
		g = 0
	}
	if it.change(g != it.graphic) {
		it.reshape(func() { it.graphic = g })
	}
}

// Hue returns the item's colour.
func (it *Item) Hue() uo.Hue {
	if it.flags&itemHued != 0 {
		return it.hue
	}
	return it.kind.Hue
}

// SetHue changes the item's colour.
func (it *Item) SetHue(hue uo.Hue) {
	if it.change(hue != it.Hue()) {
		it.hue, it.flags = 0, it.flags&^itemHued
		if hue != it.kind.Hue {
			it.hue, it.flags = hue, it.flags|itemHued
		}
	}
}

// Glow returns the shape of the item's light: see [ItemKind].
func (it *Item) Glow() uint8 {
	if own := it.ownGlow(); own != nil {
		return *own
	}
	return it.kind.Glow
}

// SetGlow changes the shape of the item's light.
func (it *Item) SetGlow(shape uint8) {
	if it.change(shape != it.Glow()) {
		if it.extra().glow = nil; shape != it.kind.Glow {
			it.extra().glow = &shape
		}
	}
}

func (it *Item) ownGlow() *uint8 {
	if it.rare == nil || it.rare.extra == nil {
		return nil
	}
	return it.rare.extra.glow
}

// Movable reports whether the item can be lifted.
func (it *Item) Movable() bool {
	return !it.kind.unknown && !it.kind.Multi && it.flags&itemFixed == 0 && (!it.kind.Immovable || it.flags&itemLoose != 0)
}

// SetMovable fixes the item in place, where it does not decay, or frees it.
func (it *Item) SetMovable(movable bool) {
	if !it.change(movable != it.Movable() && !it.kind.unknown && !it.kind.Multi) {
		return
	}
	flags := it.flags &^ (itemFixed | itemLoose)
	switch {
	case movable && it.kind.Immovable:
		flags |= itemLoose
	case !movable && !it.kind.Immovable:
		flags |= itemFixed
	}
	it.reshape(func() { it.flags = flags })
	it.renewDecay()
}

// Hidden reports whether only game masters and above can see the item.
func (it *Item) Hidden() bool { return it.flags&itemHidden != 0 || it.kind.unknown }

// SetHidden hides or reveals the item.
func (it *Item) SetHidden(hidden bool) {
	if it.change(hidden != (it.flags&itemHidden != 0)) {
		it.reshape(func() { it.flags ^= itemHidden })
	}
}

// Amount returns the size of the pile: 1 for an item that does not stack.
func (it *Item) Amount() int { return int(it.amount) }

// SetAmount changes the size of the pile, whatever the limits of the container
// that it is in. Zero deletes it, and any other change raises [Resized].
func (it *Item) SetAmount(amount int) error {
	if it.gone() {
		return ErrGone
	}
	if amount == 0 {
		it.Delete()
		return nil
	}
	if err := it.checkAmount(amount); err != nil {
		return err
	}
	gain := amount - it.Amount()
	it.resize(amount)
	if gain != 0 {
		EmitTo(it, Resized{Item: it, Gain: gain, Cause: it.kind.world.cause}, ResizedHook.OnResized)
	}
	return nil
}

func (it *Item) checkAmount(amount int) error {
	// A pile whose kind no longer stacks can still be used up.
	if amount < 1 || amount > MaxAmount || amount > max(it.Amount(), 1) && !it.kind.Stackable {
		return fmt.Errorf("%d of %s: %w", amount, it.kind.ID, ErrBadAmount)
	}
	return nil
}

func (it *Item) resize(amount int) {
	if it.change(amount != it.Amount()) {
		addLoad(it.parent, load{weight: weight(amount-it.Amount()) * it.kind.weight})
		it.amount = uint16(amount)
	}
}

// Deleted reports whether the item has been deleted, or its [Deleted] event has begun.
func (it *Item) Deleted() bool { return it.dying || it.gone() }

// Delete removes the item and its contents for good, and stops their timers.
func (it *Item) Delete() { it.end(Deleted{Entity: it, Cause: it.kind.world.cause}) }

func (it *Item) end(e Deleted) {
	if !it.dying {
		it.dying = true
		EmitTo(it, e, DeletedHook.OnDeleted)
		it.destroy()
	}
}

func (it *Item) destroy() {
	for it.box != nil && len(it.box.items) > 0 {
		it.box.items[len(it.box.items)-1].deleteNow()
	}
	if it.gone() {
		return
	}
	w := it.kind.world
	it.relocate(Place{})
	w.retire(it, it)
	unregister(&w.items, it)
}

// deleteNow also ends an item whose Deleted hook is what deletes its parent.
func (it *Item) deleteNow() {
	it.Delete()
	it.destroy()
}
