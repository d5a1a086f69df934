package money

import (
	"errors"
	"strconv"
	"strings"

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

// serves tells a customer whom the banker will not serve.
func serves(banker, m *world.Mobile) bool {
	if m.Notoriety() == uo.Criminal {
		banker.Say("I do no business with criminals.")
		return false
	}
	return !m.Dead()
}

func offerBank(e *world.ContextMenu) {
	if banker, _ := e.Target.(*world.Mobile); isBanker(banker) && !e.By.Dead() {
		e.Add(world.ContextEntry{Label: openBankEntry, Range: bankerRange, Choose: func(by *world.Mobile) {
			if by.InSight(banker) && serves(banker, by) {
				by.Explain(OpenBank(by))
			}
		}})
	}
}

func (mt *mint) hear(e *world.Heard) {
	banker, _ := e.Listener.(*world.Mobile)
	if !isBanker(banker) || e.By.Client() == nil {
		return
	}
	m, amount := e.By, spokenAmount(e.Text)
	withdraw, balance, bank, check := e.Means(sayWithdraw, "withdraw"), e.Means(sayBalance, "balance"), e.Means(sayBank, "bank"), e.Means(sayCheck, "check") && amount > 0
	if !withdraw && !balance && !bank && !check || !e.Nearest(bankerRange, isBanker) || !serves(banker, m) {
		return
	}
	switch {
	case withdraw && amount == 0:
		banker.Say("How much would you withdraw?")
	case withdraw && amount > int64(mt.WithdrawLimit):
		banker.Say("You cannot withdraw more than " + Format(int64(mt.WithdrawLimit)) + " at one time.")
	case withdraw:
		banker.Say(answer(withdrawCoins(m, int(amount)), "Here is your gold.", "Your backpack cannot hold that much."))
	case check && (amount < int64(mt.MinCheck) || amount > MaxCheck):
		banker.Say("I write checks for " + Format(int64(mt.MinCheck)) + " to " + Format(MaxCheck) + " gold.")
	case check:
		banker.Say(answer(writeCheck(m, amount), "I have put a check in your bank box.", "Your bank box has no room for a check."))
	}
	if balance {
		m.Tell("Your balance is " + Format(banked(m)) + " gold.")
	}
	if bank {
		m.Explain(OpenBank(m))
	}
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
