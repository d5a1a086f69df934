package playervendors

import (
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
)

const (
	day = 24 * time.Hour // of world time, which stands still while the shard is down

	// mostPaidIn keeps a vendor from being a bank. Its sales have no bound.
	mostPaidIn = 1_000_000
)

var errAmount = world.Denied("That is not an amount of gold.")

// Gold returns what a vendor holds for its owner, and zero for any other mobile.
func Gold(m *world.Mobile) int64 {
	if v := vendorOf(m); v != nil {
		return v.gold
	}
	return 0
}

// SetGold sets what a vendor holds for its owner, from 0 to [money.MaxAmount]. It leaves any other mobile alone.
func SetGold(m *world.Mobile, gold int64) {
	if v := vendorOf(m); v != nil {
		v.setGold(min(max(gold, 0), money.MaxAmount))
	}
}

// WagePaid follows a vendor's taking of a day's wage. It goes to the functions given to [world.On].
type WagePaid struct {
	Vendor *world.Mobile
	Wage   int64
	Gold   int64 // how much of it was the owner's [Gold]; the rest was paid in advance
}

func (v *vendor) wage() int64 {
	var prices int64
	for it := range v.pack().Inventory() {
		prices += max(offerOn(it).Price, 0)
	}
	st := stateOf(v.World())
	return st.BaseWage + st.ItemWage*int64(v.pack().Count()) + st.PriceWage*prices/1000
}

// drawWage pays for the day that has passed. A vendor that cannot be paid leaves, and takes nothing.
func (v *vendor) drawWage() {
	m, h := v.Mobile(), v.hireling()
	h.review()
	if m.Deleted() {
		return
	}
	wage := v.wage()
	owed := max(wage-v.advance, 0)
	if owed > v.gold {
		h.notify(m.Name() + " could not be paid.")
		h.leave()
		return
	}
	v.setAdvance(v.advance + owed - wage)
	v.setGold(v.gold - owed)
	if v.gold+v.advance < wage {
		h.notify(m.Name() + " cannot be paid for another day.")
	}
	world.Emit(v.World(), WagePaid{Vendor: m, Wage: wage, Gold: owed})
}

// parseGold reads digits, with or without commas.
func parseGold(text string) (amount int64, ok bool) {
	n, err := strconv.ParseUint(strings.ReplaceAll(strings.TrimSpace(text), ",", ""), 10, 63)
	return int64(n), err == nil
}

func (v *vendor) collect(by *world.Mobile, amount int64) error {
	switch {
	case v.gold == 0:
		return world.Denied("I am holding no gold for you.")
	case amount < 1 || amount > v.gold:
		return world.Denied("I am holding " + money.Format(v.gold) + " gold for you.")
	}
	v.setGold(v.gold - amount) // first, since giving it runs hooks
	if money.Give(by, amount) != nil {
		v.setGold(v.gold + amount)
		return world.Denied("You have no room for that much gold. I will keep it until you can take it.")
	}
	by.TellFrom(v.Mobile(), "Here is "+money.Format(amount)+" gold.")
	return nil
}

func (v *vendor) payIn(by *world.Mobile, amount int64) error {
	return v.fund(by, amount, func() error { return pay(by, amount) })
}

// fund adds gold that a function takes from the owner.
func (v *vendor) fund(by *world.Mobile, amount int64, take func() error) error {
	switch {
	case amount < 1:
		return errAmount
	case amount > mostPaidIn-v.gold:
		return world.Denied("A vendor takes no gold beyond " + money.Format(mostPaidIn) + ".")
	}
	if err := take(); err != nil {
		return err
	}
	v.setGold(v.gold + amount)
	by.TellFrom(v.Mobile(), "I'll take that to fund my services.")
	return nil
}

var errPoor = world.Denied("You cannot afford that.")

func pay(by *world.Mobile, amount int64) error {
	if money.Pay(by, amount) != nil {
		return errPoor
	}
	return nil
}
