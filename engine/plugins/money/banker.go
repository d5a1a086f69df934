package money

import (
	"errors"
	"strconv"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Banker is the trait of a kind of mobile that answers "bank", "balance", "withdraw 100"
// and "check 5000" from within 12 tiles, and has the bank box on its context menu.
type Banker struct{}

// Check implements [world.Trait].
func (Banker) Check() error { return nil }

const bankerRange = 12

// The numbers of the client's phrases, and of its menu entry.
const (
	sayWithdraw uo.Keyword = iota
	sayBalance
	sayBank
	sayCheck

	openBankEntry = 6105
)

func isBanker(m *world.Mobile) bool { _, ok := world.TraitOf[Banker](m); return ok }

// banking is a visit to a banker, who does some business unless the customer is a criminal.
func banking(banker, m *world.Mobile, business func() error) act.Action {
	return act.Action{Name: "money.bank", Target: banker, Range: bankerRange, Then: func() error {
		if m.Notoriety() == uo.Criminal {
			banker.Say("I do no business with criminals.")
			return nil
		}
		return business()
	}}
}

func offerBank(e *world.ContextMenu) {
	if banker, _ := e.Target.(*world.Mobile); isBanker(banker) {
		by := e.By
		act.Offer(e, openBankEntry, banking(banker, by, func() error { return OpenBank(by) }))
	}
}

func (st *state) hear(e *world.Heard) {
	banker, _ := e.Listener.(*world.Mobile)
	if !isBanker(banker) || e.By.Client() == nil {
		return
	}
	m, r := e.By, request{amount: spokenAmount(e.Text)}
	r.withdraw, r.balance, r.open = e.Means(sayWithdraw, "withdraw"), e.Means(sayBalance, "balance"), e.Means(sayBank, "bank")
	r.check = e.Means(sayCheck, "check") && r.amount > 0
	if (r.withdraw || r.balance || r.open || r.check) && e.Nearest(bankerRange, isBanker) {
		m.Explain(act.Begin(m, banking(banker, m, func() error { return st.serve(banker, m, r) })))
	}
}

// A request is what one line asks of a banker.
type request struct {
	withdraw, balance, open, check bool
	amount                         int64
}

func (st *state) serve(banker, m *world.Mobile, r request) error {
	switch amount := r.amount; {
	case r.withdraw && amount == 0:
		banker.Say("How much would you withdraw?")
	case r.withdraw && amount > int64(st.WithdrawLimit):
		banker.Say("You cannot withdraw more than " + Format(int64(st.WithdrawLimit)) + " at one time.")
	case r.withdraw:
		banker.Say(answer(withdrawCoins(m, int(amount)), "Here is your gold.", "Your backpack cannot hold that much."))
	case r.check && (amount < int64(st.MinCheck) || amount > MaxCheck):
		banker.Say("I write checks for " + Format(int64(st.MinCheck)) + " to " + Format(MaxCheck) + " gold.")
	case r.check:
		banker.Say(answer(writeCheck(m, amount), "I have put a check in your bank box.", "Your bank box has no room for a check."))
	}
	if r.balance {
		m.Tell("Your balance is " + Format(banked(m)) + " gold.")
	}
	if r.open {
		return OpenBank(m)
	}
	return nil
}

func answer(err error, done, noRoom string) string {
	switch {
	case err == nil:
		return done
	case errors.Is(err, ErrCannotAfford):
		return "You do not have so much gold in the bank."
	}
	return noRoom
}

// spokenAmount returns the first number in a line, which may have commas, or zero.
func spokenAmount(text string) int64 {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", "")) {
		// Out of range, ParseUint gives its largest value, which no limit allows.
		if n, err := strconv.ParseUint(strings.TrimRight(word, ".!"), 10, 62); err == nil || errors.Is(err, strconv.ErrRange) {
			return int64(n)
		}
	}
	return 0
}
