package goods

import (
	"fmt"
	"math"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// mostPiles bounds the items that are made of one lot.
const mostPiles = 1000

// Give makes an amount of a kind for a mobile, in as few piles as it can. Each goes
// where [world.CarriedBy] says, so to the bank box if the backpack is full. If not all
// fit, none is made and the error is [world.ErrNoRoom]. It returns the last pile that it added to.
func Give(to *world.Mobile, kind string, amount int) (last *world.Item, err error) {
	if err := CanGive(to, Lot{kind, amount}); err != nil {
		return nil, err
	}
	return Put(to.World(), Lot{kind, amount}, world.CarriedBy(to))
}

// CanGive checks that [Give] could make all the lots. A shop asks before it takes the money.
func CanGive(to *world.Mobile, lots ...Lot) error {
	fits, err := fit(to, lots, to.Backpack())
	if err == nil && !fits {
		fits, err = fit(to, lots, to.Backpack(), to.Bank())
	}
	if err == nil && !fits {
		return world.ErrNoRoom
	}
	return err
}

// Make is [Give] for what a mobile gathers or makes with its own hands, which never goes
// to the bank box. If the backpack cannot hold it, the error is a [*world.DeniedError].
func Make(by *world.Mobile, kind string, amount int) (last *world.Item, err error) {
	if err := CanCarry(by, Lot{kind, amount}); err != nil {
		return nil, err
	}
	return Put(by.World(), Lot{kind, amount}, world.CarriedBy(by).Overfill())
}

// CanCarry checks that [Make] could make a lot.
func CanCarry(by *world.Mobile, lot Lot) error {
	fits, err := fit(by, []Lot{lot}, by.Backpack())
	if err == nil && !fits && !joins(lot, by.Backpack()) {
		return world.Denied("Your backpack cannot hold that.")
	}
	return err
}

// Turn uses up some of a pile and makes a lot of it, as logs become boards. It fails
// as [Make] does, and nothing is then used up. What comes of a pile in the mobile's own
// backpack always fits, so that a heavy load can be made lighter. A kind with the tag "fabric" keeps the pile's dye.
func Turn(by *world.Mobile, pile *world.Item, used int, into Lot) (last *world.Item, err error) {
	k, _, err := piles(by.World(), into)
	if err == nil && !pile.Within(by.Backpack()) {
		err = CanCarry(by, into)
	}
	if err != nil {
		return nil, err
	}
	var dye uo.Hue
	if k.HasTag("fabric") && pile.Hue() != pile.Kind().Hue {
		dye = pile.Hue()
	}
	if err := pile.SetAmount(pile.Amount() - used); err != nil {
		return nil, err
	}
	return putDyed(by.World(), into, dye, world.CarriedBy(by).Overfill())
}

// piles returns a lot's kind, and the most that one of its piles holds.
func piles(w *world.World, lot Lot) (k *world.ItemKind, each int, err error) {
	if k, each = w.ItemKind(lot.Kind), 1; k == nil {
		_, err = w.NewItem(lot.Kind, 1, world.Place{}) // for the world's error, which suggests a name
		return nil, 0, err
	}
	if k.Stackable {
		each = world.MaxAmount
	}
	if lot.Amount < 1 || lot.Amount/each > mostPiles {
		return nil, 0, fmt.Errorf("%d of %s: %w", lot.Amount, lot.Kind, world.ErrBadAmount)
	}
	return k, each, nil
}

// Put makes a lot at a place, in as few piles as it can, and returns the last pile that it added to.
// It fails as [world.World.NewItem] does, and the piles that it has made by then stay.
func Put(w *world.World, lot Lot, at world.Place) (last *world.Item, err error) {
	return putDyed(w, lot, 0, at)
}

func putDyed(w *world.World, lot Lot, dye uo.Hue, at world.Place) (last *world.Item, err error) {
	_, each, err := piles(w, lot)
	for left := lot.Amount; left > 0 && err == nil; left -= each {
		if last, err = w.NewItem(lot.Kind, min(left, each), at); err == nil {
			if dye != 0 {
				last.SetHue(dye)
			}
			last = Stack(last)
		}
	}
	return last, err
}

// room is what a container can still take: items, and weight in the world's thousandths of a stone.
type room struct{ items, weight int64 }

func thousandths(stones float64) int64 { return int64(math.Round(stones * 1000)) }

func roomIn(container *world.Item) room {
	if container == nil || container.Kind().Container == nil {
		return room{}
	}
	k := container.Kind()
	r := room{int64(k.Container.MaxItems - container.Count()), math.MaxInt64}
	if k.Container.MaxWeight >= 0 {
		r.weight = thousandths(k.Container.MaxWeight) + thousandths(k.Weight) - thousandths(container.Weight())
	}
	return r
}

func (r *room) take(weight int64) bool {
	if r.items < 1 || weight > max(r.weight, 0) {
		return false
	}
	r.items, r.weight = r.items-1, r.weight-weight
	return true
}

// fit reports whether each pile of the lots has room in one of a mobile's containers.
// A creature, and anyone without a backpack, has the ground.
func fit(m *world.Mobile, lots []Lot, containers ...*world.Item) (fits bool, err error) {
	var rooms [2]room
	for i, c := range containers {
		rooms[i] = roomIn(c)
	}
	fits = true
	for _, lot := range lots {
		k, each, err := piles(m.World(), lot)
		if err != nil {
			return false, err
		}
		for left := lot.Amount; left > 0 && fits; left -= each {
			weight := int64(min(left, each)) * thousandths(k.Weight)
			fits = rooms[0].take(weight) || rooms[1].take(weight)
		}
	}
	return fits || m.Account() == nil || m.Backpack() == nil, nil
}

// joins reports whether a lot could be added to a pile in a backpack that has no place free.
func joins(lot Lot, pack *world.Item) bool {
	k, r := pack.World().ItemKind(lot.Kind), roomIn(pack)
	if r.items++; !k.Stackable || !r.take(int64(lot.Amount)*thousandths(k.Weight)) {
		return false
	}
	for it := range pack.Contents() {
		if it.Kind() == k && it.Amount()+lot.Amount <= world.MaxAmount {
			return true
		}
	}
	return false
}
