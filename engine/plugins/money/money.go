// Package money has gold in all its forms: coins, the bank box, checks and the
// balance of an account. It also has the bankers who handle them.
//
// Charge for everything with [Pay], which sees all of a character's funds and takes
// the whole price or nothing. Its section of the settings is [money].
package money

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "money"

// The IDs of the kinds.
const (
	CheckKind   = "money.check"
	BankBoxKind = "money.bank_box"
	BankerKind  = "townsfolk.banker"
)

// MaxAmount is the most gold that an account holds, or that one call moves.
const MaxAmount int64 = 1e18

// The reasons for which gold cannot be moved. Nothing has changed when one is returned.
var (
	ErrCannotAfford = errors.New("you cannot afford that")
	ErrNoRoom       = errors.New("there is no room for that much gold")
)

type settings struct {
	AccountGold   bool `help:"Gold that is banked becomes a balance that an account's characters share. By default, from TOL on."`
	WithdrawLimit int  `help:"The most that a banker hands out at once. By default 5,000, and from ML on 60,000." min:"1" max:"60000"`
	MinCheck      int  `help:"The smallest check that a banker writes." min:"1" max:"1000000"`
	BankItems     int  `help:"How many items a bank box holds." min:"1" max:"1000"`
}

type state struct{ settings }

// A visit is the memo of a mobile whose bank box is open: where it stood then.
type visit struct {
	at world.Place
}

func stateOf(m *world.Mobile) *state { return listed.State[*state](m.World(), Name) }

// Listed reports whether a shard has the plugin, without which [OpenBank] and most others panic.
func Listed(w *world.World) bool {
	_, ok := world.Service[*state](w)
	return ok
}

// Plugin returns the plugin. It needs [goods.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{goods.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		w := s.World()
		st := &state{settings{AccountGold: w.Expansion() >= uo.TimeOfLegends, WithdrawLimit: 5000, MinCheck: 5000, BankItems: 125}}
		if w.Expansion() >= uo.MondainsLegacy {
			st.WithdrawLimit = world.MaxAmount
		}
		if err := engine.LoadSettings(s, &st.settings); err != nil {
			return err
		}
		world.Provide(w, st)
		classic.Ship(s, Name)
		catalog.ItemKey[Price](s, "price", "Its list price in gold, at which shops sell it.")
		catalog.MobileKey[Banker](s, "banker", "Makes it a banker.")
		stock.Part[*check](s, CheckKind)
		stock.Hooks(s, BankBoxKind, world.Handle(openBox))
		s.EditItem(BankBoxKind, func(k *world.ItemKind) { k.Container.MaxItems = st.BankItems })
		world.On(w, func(e *world.Status) { e.Gold += goods.Count(e.Of.Backpack(), goods.GoldKind) })
		world.On(w, func(e *world.Moved) { world.DropMemo[visit](e.Mobile) })
		world.On(w, func(e *world.Carried) { world.DropMemo[visit](e.Mobile) })
		world.On(w, func(e *world.Disconnected) { world.DropMemo[visit](e.Mobile) })
		world.On(w, st.absorb)
		world.On(w, st.hear)
		world.On(w, offerBank)
		return nil
	}}
}

// Funds are all the gold that a character can pay with.
type Funds struct {
	Pack    int64 // coins in the backpack
	Account int64
	Bank    int64 // coins in the bank box
	Checks  int64 // in either
}

// Total returns the sum.
func (f Funds) Total() int64 { return f.Pack + f.Account + f.Bank + f.Checks }

// FundsOf counts a mobile's gold.
func FundsOf(m *world.Mobile) Funds {
	f := Funds{Pack: int64(goods.Count(m.Backpack(), goods.GoldKind)), Account: balance(m), Bank: int64(goods.Count(m.Worn(uo.LayerBank), goods.GoldKind))}
	for _, c := range checksIn(m.Worn(uo.LayerBank), m.Backpack()) {
		f.Checks += c.worth
	}
	return f
}

// banked returns what a banker calls a character's balance: all their funds outside the backpack.
func banked(m *world.Mobile) int64 {
	sum := balance(m) + int64(goods.Count(m.Worn(uo.LayerBank), goods.GoldKind))
	for _, c := range checksIn(m.Worn(uo.LayerBank)) {
		sum += c.worth
	}
	return sum
}

func checkAmount(amount int64) error {
	if amount < 0 || amount > MaxAmount {
		return fmt.Errorf("%d gold: %w", amount, world.ErrBadAmount)
	}
	return nil
}

// Pay takes a price from a mobile's funds: first coins in the backpack, then the
// account, coins in the bank, and checks. It takes all of it, or else nothing and
// returns [ErrCannotAfford].
func Pay(m *world.Mobile, price int64) error {
	if price > FundsOf(m).Total() {
		return ErrCannotAfford
	}
	if err := checkAmount(price); err != nil {
		return err
	}
	drawChecks(m.Backpack(), drawBanked(m, drawCoins(m.Backpack(), price)))
	report(m, Paid, price)
	return nil
}

// These take as much of an amount as there is, and return what is still owed.

func drawCoins(container *world.Item, amount int64) int64 {
	n := min(amount, int64(goods.Count(container, goods.GoldKind)))
	_ = goods.Take(container, goods.Lot{Kind: goods.GoldKind, Amount: int(n)}) // they have just been counted
	return amount - n
}

func drawChecks(container *world.Item, amount int64) int64 {
	for _, c := range checksIn(container) {
		if n := min(amount, c.worth); n > 0 {
			amount -= n
			c.reduce(n)
		}
	}
	return amount
}

func drawBanked(m *world.Mobile, amount int64) int64 {
	n := min(amount, balance(m))
	_ = credit(m, -n) // a balance that is there can always fall
	box := m.Worn(uo.LayerBank)
	return drawChecks(box, drawCoins(box, amount-n))
}

// Give pays gold out to a mobile: as coins in its backpack if they make one pile and
// fit there, and otherwise into its bank. It fails as [Deposit] does.
func Give(m *world.Mobile, amount int64) error {
	if amount > 0 && amount <= world.MaxAmount && m.Backpack() != nil {
		if coins, err := m.World().NewItem(goods.GoldKind, int(amount), world.Inside(m.Backpack())); err == nil {
			goods.Stack(coins)
			report(m, Received, amount)
			return nil
		}
	}
	err := Deposit(m, amount)
	if err == nil && amount > 0 {
		m.Notify(Format(amount) + " gold has been put in your bank.")
	}
	return err
}

// Format writes an amount with commas, as in 1,250,000.
func Format(amount int64) string {
	text := fmt.Sprint(amount)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}
