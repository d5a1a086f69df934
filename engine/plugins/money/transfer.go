package money

import "github.com/uokit/uokit/engine/world"

// Transfer follows each movement of money by this package. It goes to the functions given to
// [world.On]. Coins that are dragged about are items like any other: see [world.Placed].
type Transfer struct {
	Mobile   *world.Mobile  // nil for [Credit]
	Account  *world.Account // nil for a creature
	Currency string         // its Name
	Amount   int64          // above zero
	How      Movement
	world.Cause
}

// A Movement is the sort of a [Transfer].
type Movement string

// The first two change how much someone has. The others only change its form.
const (
	Paid         Movement = "paid"
	Received     Movement = "received"
	Banked       Movement = "banked"    // coins or a check have become an account's balance
	Withdrawn    Movement = "withdrawn" // as coins, from the bank to the backpack
	CheckWritten Movement = "check written"
	CheckCashed  Movement = "check cashed"
)

const gold = "gold"

func report(m *world.Mobile, how Movement, amount int64) { reportIn(gold, m, how, amount) }

func reportIn(currency string, m *world.Mobile, how Movement, amount int64) {
	Transfer{Mobile: m, Account: m.Account(), Currency: currency, Amount: amount, How: how}.emit(m.World())
}

func (t Transfer) emit(w *world.World) {
	if t.Amount > 0 {
		t.Cause = w.Cause()
		world.Emit(w, t)
	}
}
