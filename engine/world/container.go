package world

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
)

// A box is the contents of a container, in the order that they were put there.
type box struct {
	items []*Item
	load
	changes uint32
	sealed  bool
}

// remove takes an item out and keeps the order, at little cost near either end.
func (b *box) remove(it *Item) {
	i, _ := slices.BinarySearchFunc(b.items, it.stamp, func(x *Item, stamp uint32) int { return cmp.Compare(x.stamp, stamp) })
	if i == len(b.items) || b.items[i] != it { // stamps can repeat in a save that was salvaged
		i = slices.Index(b.items, it)
	}
	if i >= len(b.items)/2 {
		b.items = slices.Delete(b.items, i, i+1)
		return
	}
	copy(b.items[1:], b.items[:i])
	b.items[0] = nil
	b.items = b.items[1:]
}

// A load is a number of items at any depth, and what they weigh.
type load struct {
	count  int
	weight weight
}

func (l load) plus(m load) load { return load{l.count + m.count, l.weight + m.weight} }
func (l load) negated() load    { return load{-l.count, -l.weight} }

func (it *Item) contents() []*Item {
	if it.box == nil {
		return nil
	}
	return it.box.items
}

// inner is the load of the item's contents.
func (it *Item) inner() load {
	if it.box == nil {
		return load{}
	}
	return it.box.load
}

// total is what the item adds to the container that it is in.
func (it *Item) total() load { return it.inner().plus(load{1, weight(it.amount) * it.kind.weight}) }

// addLoad updates the totals of a parent and of all that it is in.
func addLoad(p parent, l load) {
	for {
		switch at := p.(type) {
		case *Item:
			at.box.load = at.box.plus(l)
			at.box.changes++
			at.InvalidateTooltip()
			p = at.parent
			continue
		case *Mobile:
			at.loadChanged()
		}
		return
	}
}

// Weight returns the weight of the whole pile and its contents, in stones.
func (it *Item) Weight() float64 { return it.total().weight.stones() }

// Count returns the number of items inside this one, at any depth. A pile counts as one.
func (it *Item) Count() int { return it.inner().count }

// Changes returns a number that grows with each saved change to the items inside this one
// and to their parts, at any depth. Two readings in one run tell whether the contents are as they were.
func (it *Item) Changes() uint32 {
	if it.box == nil {
		return 0
	}
	return it.box.changes
}

// countChange counts a change to an entity in the containers around it.
func countChange(e Entity) {
	if it, ok := e.(*Item); ok {
		for c := it.container(); c != nil; c = c.container() {
			c.box.changes++
		}
	}
}

// Contents yields the items directly inside this one, oldest first. The loop's
// body may change the world: it is given those that are still there.
func (it *Item) Contents() iter.Seq[*Item] {
	return func(yield func(*Item) bool) { eachChild(it, it.contents(), nil, yield) }
}

// AllContents is like [Item.Contents], but each container is followed by its own contents. It leaves
// out what is in a sealed container, so a search for something to spend or use cannot get past a lock.
func (it *Item) AllContents() iter.Seq[*Item] {
	return func(yield func(*Item) bool) { eachChild(it, it.unsealed(), (*Item).unsealed, yield) }
}

// Inventory is like [Item.AllContents], but looks into sealed containers too. It is for staff and for accounts of what exists.
func (it *Item) Inventory() iter.Seq[*Item] {
	return func(yield func(*Item) bool) { eachChild(it, it.contents(), (*Item).contents, yield) }
}

func (it *Item) unsealed() []*Item {
	if it.Sealed() {
		return nil
	}
	return it.contents()
}

// eachChild yields some children and, unless inner is nil, what that finds in each.
func eachChild(p parent, children []*Item, inner func(*Item) []*Item, yield func(*Item) bool) bool {
	if len(children) == 0 {
		return true
	}
	spare := &p.home().scratch.items
	children = append(spare.take(), children...)
	defer spare.give(children)
	for _, child := range children {
		if child.parent == p && (!yield(child) || inner != nil && !eachChild(child, inner(child), inner, yield)) {
			return false
		}
	}
	return true
}

// Within reports whether the item is inside a container, at any depth.
func (it *Item) Within(container *Item) bool {
	for c := it.container(); c != nil; c = c.container() {
		if c == container {
			return true
		}
	}
	return false
}

func (it *Item) container() *Item { c, _ := it.parent.(*Item); return c }

// outermost returns the item itself, or the container around it that is in no other.
func (it *Item) outermost() *Item {
	for it.container() != nil {
		it = it.container()
	}
	return it
}

// height counts the containers from this one down to the deepest inside it.
func (it *Item) height() int {
	if it.kind.Container == nil && it.box == nil {
		return 0
	}
	deepest := 0
	for _, child := range it.contents() {
		deepest = max(deepest, child.height())
	}
	return deepest + 1
}

// accepts checks that an item can go directly into this one.
func (it *Item) accepts(child *Item, anyLoad bool) error {
	switch {
	case it.dying:
		return ErrGone
	case it.kind.Container == nil:
		return fmt.Errorf("%v is no container: %w", it, ErrBadPlace)
	case child.parent != nil && (it == child || it.Within(child)):
		return fmt.Errorf("%v would be inside itself: %w", child, ErrBadPlace)
	}
	if anyLoad {
		return it.nests(child, deepestOverfill)
	}
	return cmp.Or(it.nests(child, MaxNesting), it.bears(child, child.total()))
}

// deepestOverfill lets the deepest bags that players can make go into a crate in a bank box.
const deepestOverfill = 2 * MaxNesting

// nests checks how deep containers would be with a child in this one.
func (it *Item) nests(child *Item, most int) error {
	depth := child.height()
	for c := it; c != nil; c = c.container() {
		depth++
	}
	if depth > most {
		return fmt.Errorf("containers would be more than %d deep: %w", most, ErrBadPlace)
	}
	return nil
}

// bears checks the limits of this container and of those around it, up to the
// first that holds the item already.
func (it *Item) bears(child *Item, extra load) error {
	for c := it; c != nil && !child.Within(c); c = c.container() {
		limits, after := c.kind.Container, c.inner().plus(extra)
		switch {
		case limits == nil:
			return ErrFull
		case extra.count > 0 && after.count > limits.MaxItems:
			return ErrFull
		case extra.weight > 0 && c.kind.maxWeight >= 0 && after.weight > c.kind.maxWeight:
			return ErrTooHeavy
		}
	}
	return nil
}

// without removes an item from a short list and keeps the order.
func without(items []*Item, it *Item) []*Item {
	i := slices.Index(items, it)
	return slices.Delete(items, i, i+1)
}
