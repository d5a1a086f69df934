package money

import (
	"math"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// A Currency is something to charge in. Each function does all that it is asked, or nothing.
type Currency struct {
	Name    string // after a number, such as "gold" or "tokens"
	Balance func(*world.Mobile) int64
	Pay     func(m *world.Mobile, price int64) error // takes it from m, or returns ErrCannotAfford
	Give    func(m *world.Mobile, amount int64) error
}

// Gold is the currency of [Pay] and [Give].
func Gold() Currency {
	return Currency{Name: gold, Balance: func(m *world.Mobile) int64 { return FundsOf(m).Total() }, Pay: Pay, Give: Give}
}

// Tokens is a currency of items of one kind, which are carried in the backpack.
func Tokens(kind, name string) Currency {
	return Currency{
		Name:    name,
		Balance: func(m *world.Mobile) int64 { return int64(goods.Count(m.Backpack(), kind)) },
		Pay: func(m *world.Mobile, price int64) error {
			if price > int64(goods.Count(m.Backpack(), kind)) {
				return ErrCannotAfford
			}
			err := goods.Take(m.Backpack(), goods.Lot{Kind: kind, Amount: int(price)})
			if err == nil {
				reportIn(name, m, Paid, price)
			}
			return err
		},
		Give: func(m *world.Mobile, amount int64) (err error) {
			if amount != 0 {
				_, err = goods.Give(m, kind, int(min(amount, math.MaxInt32)))
			}
			if err == nil {
				reportIn(name, m, Received, amount)
			}
			return err
		},
	}
}

// Price is the trait of a kind of item that has a list price, in gold. See [PriceOf].
type Price int64

// Check implements [world.Trait].
func (p Price) Check() error { return checkAmount(int64(p)) }

// PriceOf returns the list price of a kind, or zero. That is its trait [Price], or else what one
// with the method ListPrice says, such as the plan of a house.
func PriceOf(k *world.ItemKind) int64 {
	if price, ok := world.TraitIn[Price](k.Traits); ok {
		return int64(price)
	}
	if priced, ok := world.TraitIn[priced](k.Traits); ok {
		return priced.ListPrice()
	}
	return 0
}

type priced interface {
	world.Trait
	ListPrice() int64
}
