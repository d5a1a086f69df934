package money

import "github.com/uokit/uokit/engine/world"

// A purse is the gold of an account. It is there only while it has any.
//
//uokit:saved money.purse v1
type purse struct {
	world.AccountPart
	gold int64 `save:"allow=possible,access=gm/admin"`
}

func (*purse) possible(gold int64) (int64, bool) { return gold, checkAmount(gold) == nil }

func balance(m *world.Mobile) int64 {
	if a := m.Account(); a != nil {
		if p := world.PartOf[*purse](a); p != nil {
			return p.gold
		}
	}
	return 0
}

// credit adds to the balance of a character's account, or takes from it.
func credit(m *world.Mobile, amount int64) error { return adjust(m.Account(), amount) }

// Credit adds gold to the balance that an account's characters share, which they can
// spend whatever the setting account_gold says. It fails with [ErrNoRoom], and for an amount out of range.
func Credit(a *world.Account, amount int64) error {
	if err := checkAmount(amount); err != nil {
		return err
	}
	err := adjust(a, amount)
	if err == nil {
		Transfer{Account: a, Currency: gold, Amount: amount, How: Received}.emit(a.World())
	}
	return err
}

func adjust(a *world.Account, amount int64) error {
	if amount == 0 {
		return nil
	}
	p, after := world.PartOf[*purse](a), amount
	if p != nil {
		after += p.gold
	}
	switch {
	case checkAmount(after) != nil:
		return ErrNoRoom
	case p == nil:
		return world.Attach(a, &purse{gold: amount})
	case after == 0:
		world.Detach(p)
	default:
		p.setGold(after)
	}
	return nil
}

func (st *state) keepsAccount(m *world.Mobile) bool { return st.AccountGold && m.Account() != nil }

// absorb turns the coins and checks that a player puts in their bank box into a balance.
func (st *state) absorb(e *world.Placed) {
	m := e.Item.Carrier()
	if m == nil || e.From.Holder() == nil || !st.keepsAccount(m) || !e.Item.Within(m.Worn(boxLayer)) {
		return
	}
	var sum int64
	absorb := func(it *world.Item) {
		if worth := Worth(it); worth > 0 && credit(m, worth) == nil {
			sum += worth
			it.Delete()
		}
	}
	for it := range e.Item.AllContents() {
		absorb(it)
	}
	absorb(e.Item)
	if sum > 0 {
		report(m, Banked, sum)
		m.Tell(Format(sum) + " gold was added to your account.")
	}
}
