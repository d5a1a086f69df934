package playervendors

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
)

// An Offer is what a vendor asks for an item, with all that is in it, or for a whole pile.
type Offer struct {
	Price       int64 // from 0 to [MaxPrice], or [NotForSale]
	Description string
}

// quote keeps a description from passing for a property of the item.
func (o Offer) quote() string { return `The seller says: "` + o.Description + `"` }

// The bounds of a price.
const (
	NotForSale = -1
	MaxPrice   = 100_000_000
)

const longestDescription = 128

// A tag is on an item that has an offer, until it leaves the vendor. So no other pile joins it.
//
//uokit:saved playervendors.tag v1
type tag struct {
	world.ItemPart
	offer Offer
}

func offerOn(it *world.Item) Offer {
	if t := world.PartOf[*tag](it); t != nil {
		return t.offer
	}
	return Offer{Price: NotForSale}
}

// OfferOf returns the offer on an item. Its price is [NotForSale] unless a vendor sells the item by itself.
func OfferOf(it *world.Item) Offer {
	if sellerOf(it) == nil {
		return Offer{Price: NotForSale}
	}
	return offerOn(it)
}

// lotOf returns what is sold when an item in a vendor's pack is: itself, a container around it, or nil.
func lotOf(it *world.Item) *world.Item {
	for ; it != nil; it = it.Place().Container() {
		if offerOn(it).Price != NotForSale {
			return it
		}
	}
	return nil
}

// SetOffer prices an item in a vendor's pack. A container's price replaces those of its contents. It fails
// with [world.ErrBadPlace] for an item that is elsewhere, and with a [*world.DeniedError] for an offer out of bounds.
func SetOffer(it *world.Item, o Offer) error {
	if sellerOf(it) == nil {
		return fmt.Errorf("%v is in no vendor's pack: %w", it, world.ErrBadPlace)
	}
	switch {
	case lotOf(it.Place().Container()) != nil:
		return errInLot
	case o.Price < NotForSale || o.Price > MaxPrice:
		return world.Denied("A price is at most " + money.Format(MaxPrice) + " gold.")
	case utf8.RuneCountInString(o.Description) > longestDescription:
		return world.Denied("That description is too long.")
	}
	if o.Price != NotForSale || offerOn(it).Price != NotForSale {
		untag(it)
	}
	t, err := world.EnsurePart[*tag](it)
	if err == nil {
		t.setOffer(o)
		it.InvalidateTooltip()
	}
	return err
}

var errInLot = world.Denied("That is sold with its container.")

// untag takes the offers off an item and all that is in it.
func untag(it *world.Item) {
	if t := world.PartOf[*tag](it); t != nil {
		world.Detach(t)
	}
	it.InvalidateTooltip()
	for inner := range it.Contents() {
		untag(inner)
	}
}

func describe(t *world.Tooltip) {
	it, _ := t.Of.(*world.Item)
	if sellerOf(it) == nil {
		return
	}
	o := offerOn(it)
	switch lotOf(it) {
	case it:
		t.Text("Price: " + money.Format(o.Price))
	case nil:
		t.Text("Not for sale")
	default:
		t.Text("Sold with its container")
	}
	if o.Description != "" {
		t.Text(o.quote())
	}
}

// parseOffer reads a price and then a description. Without a price it is all description.
func parseOffer(text string) Offer {
	text = words.SingleSpaced(text)
	first, rest, _ := strings.Cut(text, " ")
	if price, ok := parseGold(first); ok {
		return Offer{price, rest}
	}
	return Offer{NotForSale, text}
}

// askPrice changes nothing if it gets no answer, so what has just come is not for sale.
func (v *vendor) askPrice(by *world.Mobile, it *world.Item) error {
	h := v.hireling()
	if err := act.Can(by, h.managing(by)); err != nil {
		return err
	}
	switch {
	case sellerOf(it) != v:
		return world.Denied("That is not among this vendor's goods.")
	case lotOf(it.Place().Container()) != nil:
		return errInLot
	}
	question := "Type a price and a description for the " + it.Name() + ". Without a price it is not for sale."
	by.Client().Prompt(question, func(text string, err error) {
		if err == nil {
			h.manage(by, func() error { return v.price(by, it, parseOffer(text)) })
		}
	}, world.Tie{While: func() bool { return sellerOf(it) == v }})
	return nil
}

func (v *vendor) price(by *world.Mobile, it *world.Item, o Offer) error {
	err := SetOffer(it, o)
	if err == nil && o.Price == NotForSale {
		by.TellFrom(v.Mobile(), "I will not sell that.")
	} else if err == nil {
		by.TellFrom(v.Mobile(), "I will ask "+money.Format(o.Price)+" gold for that.")
	}
	return err
}
