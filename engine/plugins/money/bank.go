package money

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const boxLayer = uo.LayerBank

// openBox lets a mobile into its bank box for as long as it stands where that was opened.
func openBox(e *world.Rummage) {
	v := world.MemoOf[visit](e.By)
	e.Allowed = e.Allowed || e.Container.Carrier() == e.By && v != nil && v.at == e.By.Feet()
}

// Box returns a mobile's bank box, which is made when it is first needed. It fails for a mobile that is deleted.
func Box(m *world.Mobile) (*world.Item, error) {
	if box := m.Bank(); box != nil {
		return box, nil
	}
	return m.World().NewItem(BankBoxKind, 1, world.WornBy(m))
}

// OpenBank shows a player their bank box, which they can use until they move.
func OpenBank(m *world.Mobile) error {
	box, err := Box(m)
	if err != nil || m.Client() == nil {
		return err
	}
	world.EnsureMemo[visit](m).at = m.Feet()
	m.Tell(fmt.Sprintf("Your bank box has %d items, %.0f stones.", box.Count(), box.Weight()))
	return m.Client().Open(box)
}

func freePlaces(box *world.Item) int64 { return int64(box.Kind().Container.MaxItems - box.Count()) }

func coinPiles(box *world.Item) (piles []*world.Item) {
	for it := range box.Contents() {
		if it.Is(goods.GoldKind) {
			piles = append(piles, it)
		}
	}
	return piles
}

// coinRoom returns how many coins a box could take if it had some more places free.
func coinRoom(box *world.Item, more int64) int64 {
	room := max(freePlaces(box)+more, 0) * world.MaxAmount
	for _, pile := range coinPiles(box) {
		room += int64(world.MaxAmount - pile.Amount())
	}
	return room
}

// topUp adds to the piles that are there, and returns what is left over.
func topUp(box *world.Item, amount int64) int64 {
	for _, pile := range coinPiles(box) {
		if n := min(amount, int64(world.MaxAmount-pile.Amount())); pile.SetAmount(pile.Amount()+int(n)) == nil {
			amount -= n
		}
	}
	return amount
}

// addCoins puts in coins for which room has been found.
func addCoins(box *world.Item, amount int64) {
	for amount = topUp(box, amount); amount > 0; amount -= world.MaxAmount {
		_, _ = box.World().NewItem(goods.GoldKind, int(min(amount, world.MaxAmount)), world.Inside(box).Overfill()) // fails only if a hook deletes the box
	}
}

// Deposit adds gold to a character's account or, where that is off, to their bank
// box. There it tops up piles and checks, and makes new ones of the rest. If not
// all of it fits, nothing is added and the error is [ErrNoRoom].
func Deposit(m *world.Mobile, amount int64) error {
	err := deposit(m, amount)
	if err == nil {
		report(m, Received, amount)
	}
	return err
}

func deposit(m *world.Mobile, amount int64) error {
	if err := checkAmount(amount); err != nil {
		return err
	}
	if stateOf(m).keepsAccount(m) {
		return credit(m, amount)
	}
	box, err := Box(m)
	if err != nil {
		return err
	}
	checks, room := checksIn(box), coinRoom(box, -freePlaces(box))+max(freePlaces(box), 0)*MaxCheck
	for _, c := range checks {
		room += MaxCheck - c.worth
	}
	if amount > room {
		return ErrNoRoom
	}
	amount = topUp(box, amount)
	for _, c := range checks {
		n := min(amount, MaxCheck-c.worth)
		c.setWorth(c.worth + n)
		amount -= n
	}
	for amount > world.MaxAmount {
		n := min(amount, MaxCheck)
		if _, err := NewCheck(m.World(), n, world.Inside(box).Overfill()); err != nil {
			return err
		}
		amount -= n
	}
	addCoins(box, amount)
	return nil
}

// withdrawCoins moves up to one pile of gold from a character's account and bank box to
// their backpack. It fails with [ErrCannotAfford] or [ErrNoRoom].
func withdrawCoins(m *world.Mobile, amount int) error {
	if int64(amount) > banked(m) {
		return ErrCannotAfford
	}
	if amount < 1 || amount > world.MaxAmount {
		return world.ErrBadAmount
	}
	coins, err := m.World().NewItem(goods.GoldKind, amount, world.Inside(m.Backpack()))
	if err != nil {
		return ErrNoRoom
	}
	drawBanked(m, int64(amount))
	goods.Stack(coins)
	report(m, Withdrawn, int64(amount))
	return nil
}

// writeCheck turns some of a character's balance into a check in their bank box.
func writeCheck(m *world.Mobile, amount int64) error {
	if amount > banked(m) {
		return ErrCannotAfford
	}
	box, err := Box(m)
	if err != nil {
		return err
	}
	blank, err := m.World().NewItem(CheckKind, 1, world.Inside(box))
	if err != nil {
		return ErrNoRoom
	}
	drawBanked(m, amount)
	world.PartOf[*check](blank).setWorth(amount)
	report(m, CheckWritten, amount)
	return nil
}
