package vendors

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Shop is the trait of a kind of mobile that buys and sells.
type Shop struct {
	Wares    []Ware          // at most 250; one that no plugin registers is left out
	Currency *money.Currency `catalog:"-"` // default gold
}

// A Ware is a kind of item, or of creature, that a shop deals in. A creature that is bought becomes a follower.
type Ware struct {
	// Kind can also stand for several items, as for [catalog.Match]. A ware that names one of them wins.
	Kind    string     `catalog:",key" refers:"kind,group"`
	Price   int        `catalog:",bare" default:"-1" min:"-1"` // what the shop asks for one; zero if it sells none
	Pays    int        `default:"-1" min:"-1" max:"65535"`     // what it gives for an item, at most 65,535; zero if it buys none
	Stock   int        `min:"1" max:"999"`                     // how many it has at first, at most 999; default 20
	Graphic uo.Graphic // pictures a creature in the shop's window
}

// Usual is for the Price of a [Ware], where it means the list price of its kind: see [money.PriceOf]. For what the
// shop Pays it means half of the Price. A record's wares have both, unless it says otherwise.
const Usual = -1

const (
	mostWares = 250
	mostStock = 999
)

// Check implements [world.Trait].
func (s Shop) Check() error {
	if len(s.Wares) > mostWares {
		return fmt.Errorf("it has more than %d wares", mostWares)
	}
	if c := s.Currency; c != nil && (c.Balance == nil || c.Pay == nil || c.Give == nil) {
		return errors.New("its Currency lacks a function")
	}
	for _, w := range s.Wares {
		switch {
		case w.Price < Usual || w.Price > math.MaxInt32 || w.Pays < Usual || w.Pays > math.MaxUint16 || w.Stock < 0 || w.Stock > mostStock:
			return fmt.Errorf("a number of %s is out of range", w.Kind)
		case w.Price > 0 && w.Pays > w.Price:
			return fmt.Errorf("it pays more for %s than it asks", w.Kind)
		}
	}
	return nil
}

func (s Shop) currency() money.Currency {
	if s.Currency == nil {
		return money.Gold()
	}
	return *s.Currency
}

// Offers returns the shop's wares as they are now: each is of one kind that exists, and has no [Usual] number.
// Those that one ware stands for come cheapest first.
func (s Shop) Offers(w *world.World) (offers []Ware) {
	for _, ware := range s.Wares {
		first := len(offers)
		for _, id := range catalog.Match(w, ware.Kind) {
			named := id != ware.Kind && slices.ContainsFunc(s.Wares, func(other Ware) bool { return other.Kind == id })
			if offer, exists := ware.of(w, id); exists && !named && offer.Price+offer.Pays > 0 && len(offers) < mostWares {
				offers = append(offers, offer)
			}
		}
		slices.SortStableFunc(offers[first:], func(a, b Ware) int { return cmp.Compare(a.Price, b.Price) })
	}
	return offers
}

func (ware Ware) of(w *world.World, kind string) (offer Ware, exists bool) {
	k := w.ItemKind(kind)
	if ware.Kind = kind; ware.Price == Usual {
		if ware.Price = 0; k != nil {
			ware.Price = int(min(money.PriceOf(k), math.MaxInt32))
		}
	}
	if ware.Pays == Usual {
		if ware.Pays = 0; k != nil {
			ware.Pays = min(ware.Price/2, math.MaxUint16)
		}
	}
	if ware.Price > 0 {
		ware.Pays = min(ware.Pays, ware.Price)
	}
	return ware, k != nil || w.MobileKind(kind) != nil
}
