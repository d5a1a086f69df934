package goods

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/world"
)

// ErrTooFew says that a container lacks what was to be taken from it.
var ErrTooFew = errors.New("there are not enough")

// A Lot is an amount of one kind of item.
type Lot struct {
	Kind   string `catalog:",key" refers:"item"`
	Amount int    `catalog:",bare" default:"1" min:"1" max:"60000"`
}

// Count returns how many of a kind are in a container, at any depth. The container may be nil.
func Count(container *world.Item, kind string) (n int) {
	for _, it := range find(container, kind) {
		n += it.Amount()
	}
	return n
}

func find(container *world.Item, kind string) (found []*world.Item) {
	if container == nil {
		return nil
	}
	k := container.World().ItemKind(kind)
	for it := range container.AllContents() {
		if it.Kind() == k && it.Count() == 0 { // so that nothing is lost inside what is taken
			found = append(found, it)
		}
	}
	return found
}

// Take removes exactly the lots from a container, at any depth. If any is short it
// removes nothing, and the error wraps [ErrTooFew].
func Take(container *world.Item, lots ...Lot) error {
	taken := map[*world.Item]int{}
	var piles []*world.Item
	for _, lot := range lots {
		if lot.Amount < 0 {
			return fmt.Errorf("%d of %s: %w", lot.Amount, lot.Kind, world.ErrBadAmount)
		}
		left := lot.Amount
		for _, it := range find(container, lot.Kind) {
			n := min(left, it.Amount()-taken[it])
			if n > 0 && taken[it] == 0 {
				piles = append(piles, it)
			}
			taken[it] += n
			left -= n
		}
		if left > 0 {
			return fmt.Errorf("%w: %d more of %s", ErrTooFew, left, lot.Kind)
		}
	}
	// Deleting runs hooks, so it comes after the piles that only shrink.
	piles = slices.DeleteFunc(piles, func(it *world.Item) bool {
		return it.Amount() > taken[it] && it.SetAmount(it.Amount()-taken[it]) == nil
	})
	for _, it := range piles {
		it.Delete()
	}
	return nil
}

// Stack joins an item to a pile beside it that it stacks with, if there is one. It returns what then holds it.
func Stack(it *world.Item) *world.Item {
	at := it.Place()
	if !it.Kind().Stackable || at.Container() == nil && at.Map() == nil {
		return it
	}
	beside := it.Map().Items(at.Point(), 0)
	if at.Container() != nil {
		beside = at.Container().Contents()
	}
	for pile := range beside {
		if (at.Map() == nil || pile.Place() == at) && it.StacksWith(pile) && it.MergeInto(pile) == nil {
			return pile
		}
	}
	return it
}
