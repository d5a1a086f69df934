package world

import (
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// Placed follows an item's arrival in a place, by any means but loading: it was
// made, lifted, dropped, worn, bounced or moved. It goes to the item or, if that
// has joined a pile and so been deleted, to the pile.
type Placed struct {
	Item   *Item
	From   Place // zero for a new item
	Amount int   // that arrived: for a pile that was joined, less than it has
	Cause
}

// PlacedHook is a part that answers [Placed].
type PlacedHook interface{ OnPlaced(*Placed) }

// Place returns where the item is. A deleted item is nowhere.
func (it *Item) Place() Place { return Place{parent: it.parent, at: it.at, layer: it.layer} }

// Carrier returns the mobile that wears or holds the item or its outermost
// container, or nil.
func (it *Item) Carrier() *Mobile { m, _ := it.outermost().parent.(*Mobile); return m }

// Map returns the map of the item, or of whatever it is in or on. It is nil
// once the item is deleted. In the vault it is a map that has no points.
func (it *Item) Map() *Map {
	if m := it.Carrier(); m != nil {
		return m.on
	}
	on, _ := it.outermost().parent.(*Map)
	return on
}

// Position returns the point on the map of the item, or of whatever it is in or on.
func (it *Item) Position() uo.Point {
	if m := it.Carrier(); m != nil {
		return m.Position()
	}
	return it.outermost().at.point()
}

// MoveTo puts the item in a place, without asking any hook or checking anyone's
// reach. It never merges piles. A multi takes along its [Item.Riders].
// It fails with [ErrGone], [ErrBadPlace], [ErrLayerTaken], [ErrFull], [ErrTooHeavy] or [ErrNoRoom].
func (it *Item) MoveTo(to Place) error {
	if it.dying {
		return ErrGone
	}
	if it.kind.Multi {
		return it.Carry(Carriage{To: to, Riders: it.Riders()})
	}
	to, err := it.resolve(to)
	if err != nil {
		return err
	}
	it.announceMove(it.relocate(to))
	return nil
}

func (it *Item) announceMove(from Place) {
	if !it.gone() {
		EmitTo(it, Placed{Item: it, From: from, Amount: it.Amount(), Cause: it.kind.world.cause}, PlacedHook.OnPlaced)
	}
}

// resolve checks that the item can go to a place, and makes that place exact.
func (it *Item) resolve(to Place) (Place, error) {
	w := it.kind.world
	if to.parent == nil || to.parent.home() != w {
		return Place{}, fmt.Errorf("nowhere in this world: %w", ErrBadPlace)
	}
	if it.kind.Multi && to.Map() == nil {
		return Place{}, fmt.Errorf("a multi can only be on the ground: %w", ErrBadPlace)
	}
	exact := Place{parent: to.parent, at: to.at}
	switch p := to.parent.(type) {
	case *Map:
		if !p.isVault() && !p.Contains(to.Point()) {
			return Place{}, fmt.Errorf("%v has been deleted: %w", p, ErrBadPlace)
		}
	case *Item:
		if err := p.accepts(it, to.how&overfill != 0); err != nil {
			return Place{}, err
		}
		if b := p.kind.Container.Bounds; to.how&anySpot != 0 {
			exact.at = spotOf(uo.Point{X: b.Min.X + w.Rand().IntN(b.Dx()), Y: b.Min.Y + w.Rand().IntN(b.Dy())})
		}
	case *Mobile:
		switch {
		case p.dying:
			return Place{}, ErrGone
		case to.how&carried != 0:
			return it.resolveCarried(p, to.how)
		case to.Holder() != nil:
			return Place{}, fmt.Errorf("only Lift puts an item on a cursor: %w", ErrBadPlace)
		}
		exact.layer = it.kind.Layer
		return exact, p.canWear(it)
	}
	return exact, nil
}

// relocate is the one step in which an item changes places. It calls no hook,
// and returns where the item was.
func (it *Item) relocate(to Place) Place {
	w, from := it.kind.world, it.Place()
	w.touch(it)
	w.markItem(it)
	it.unlink()
	it.parent, it.at, it.layer, it.stamp = to.parent, to.at, to.layer, 0
	switch p := to.parent.(type) {
	case *Map:
		it.stamp = it.deadline()
	case *Item:
		if siblings := p.contents(); len(siblings) > 0 {
			it.stamp = siblings[len(siblings)-1].stamp + 1
		}
	}
	it.link()
	if to.how&banked != 0 {
		it.Carrier().Notify(fmt.Sprintf("Your backpack is full, so something (%s) has gone to your bank box.", it.Name()))
	}
	return from
}

// link enters the item in the lists and totals of its parent.
func (it *Item) link() {
	switch p := it.parent.(type) {
	case *Map:
		s := p.sectorAt(it.at)
		s.addItem(it)
		it.setListed(true)
		s.awaitDeadline(p.world, it.stamp)
	case *Item:
		if p.box == nil {
			p.box = new(box)
		}
		p.box.items = append(p.box.items, it)
	case *Mobile:
		if it.layer == 0 {
			p.held = &hold{item: it}
		} else {
			p.worn = append(p.worn, it)
		}
	}
	addLoad(it.parent, it.total())
}

func (it *Item) unlink() {
	addLoad(it.parent, it.total().negated())
	switch p := it.parent.(type) {
	case *Map:
		s := p.sectorAt(it.at)
		s.removeItem(it)
		it.setListed(false)
		s.forgetDeadline(it.stamp)
	case *Item:
		p.box.remove(it)
	case *Mobile:
		if it.layer == 0 {
			p.release()
		} else {
			p.worn = without(p.worn, it)
		}
	}
}
