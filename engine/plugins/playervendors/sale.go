package playervendors

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// A Sale is of one item, with all that is in it, or of a whole pile.
type Sale struct {
	Vendor, Buyer *world.Mobile
	Item          *world.Item
	Price         int64
}

// Selling comes before a sale. It goes to the functions given to [world.On], which must not change the world.
type Selling struct {
	world.Veto
	Sale
}

// Sold follows a sale. It goes to the functions given to [world.On].
type Sold struct{ Sale }

// Sell gives the buyer the item, in the backpack or else the bank box, and the vendor the price from all the
// buyer's funds. It does both or neither, and its error is for [world.Mobile.Explain]. The caller checks
// that the buyer may act and has agreed. The item may be anywhere, so one that is made for the sale can come from the vault.
func Sell(s Sale) error {
	v, w, from := vendorOf(s.Vendor), s.Buyer.World(), s.Item.Place()
	if v == nil || s.Price < 0 || s.Price > MaxPrice {
		return world.ErrLapsed
	}
	if err := world.Emit(w, Selling{Sale: s}).Err(); err != nil {
		return err
	}
	if s.Price > money.FundsOf(s.Buyer).Total() {
		return errPoor
	}
	pack := v.pack()
	before := pack.Changes()
	if err := s.Item.MoveTo(world.CarriedBy(s.Buyer)); err != nil {
		return err
	}
	v.sales += pack.Changes() - before
	if err := pay(s.Buyer, s.Price); err != nil { // only if a hook has taken their gold
		_ = s.Item.MoveTo(from.Overfill())
		return err
	}
	v.setGold(v.gold + s.Price)
	world.Emit(w, Sold{s})
	return nil
}

// revision grows with every change to the goods and their offers, but a sale.
func (v *vendor) revision() uint32 { return v.pack().Changes() - v.sales }

func offerInMenu(e *world.ContextMenu) {
	const buy = 6103 // the client's text
	if it, _ := e.Target.(*world.Item); sellerOf(it) != nil && lotOf(it) != nil {
		e.Add(world.ContextEntry{Label: buy, Range: world.ReachRange, Others: true, Choose: func(by *world.Mobile) { by.Explain(offer(by, it)) }})
	}
}

// offer asks a customer to confirm that they buy an item, or the container that it is sold with.
func offer(by *world.Mobile, picked *world.Item) error {
	v := sellerOf(picked)
	if v == nil || lotOf(picked) == nil {
		return world.Denied("This item is not for sale.")
	}
	if by == v.hireling().owner() {
		return world.Denied("You own this shop, just take what you want.")
	}
	if err := act.Can(by, v.shopping(by)); err != nil {
		return err
	}
	it, shown := lotOf(picked), v.revision()
	o := offerOn(it)
	buy := func() error {
		switch {
		case sellerOf(it) != v:
			return world.Denied("That is no longer for sale.")
		case v.revision() != shown:
			return world.Denied("The goods have changed. Please look again.")
		}
		err := Sell(Sale{Vendor: v.Mobile(), Buyer: by, Item: it, Price: o.Price})
		if err == nil {
			by.TellFrom(v.Mobile(), "That comes to "+money.Format(o.Price)+" gold. Thank you.")
		}
		return err
	}
	showLot(by, it, o, gump.Row(ui.Link("Buy it", func() { act.Do(by, v.shopping(by), buy) }), gump.Button("Cancel", nil)))
	return nil
}

// showLot shows an item with its offer, and everything that comes with it.
func showLot(by *world.Mobile, it *world.Item, o Offer, buttons gump.Widget) {
	const title = "Buy"
	head := gump.Column(row(it), gump.Label("Price: "+money.Format(o.Price)+" gold"))
	if o.Description != "" {
		head = gump.Column(head, gump.Text(o.quote()))
	}
	var contents []gump.Widget // made now, so that every page is as it was at first
	for inner := range it.AllContents() {
		if by.CanSee(inner) {
			contents = append(contents, row(inner))
		}
	}
	show := func(g *gump.Gump) { by.Client().ShowGump(g) }
	if len(contents) == 0 {
		show(gump.Dialog(title, head, buttons))
		return
	}
	list := gump.List[gump.Widget]{
		Title: title, Items: contents, PerPage: 3, Row: func(_ int, w gump.Widget) gump.Widget { return w },
		Above: gump.Column(head, gump.Label(fmt.Sprintf("What comes with it (%d):", len(contents)))), Below: buttons,
	}
	show(list.Page(0, show))
}

func row(it *world.Item) gump.Widget {
	name := it.Name()
	if it.Amount() > 1 {
		name = fmt.Sprint(it.Amount(), " ", name)
	}
	if it.Sealed() {
		name += " (locked)"
	}
	if trapped(it) {
		name += " (trapped)"
	}
	return gump.Row(gump.ItemWithTooltip(it.Graphic(), it.Hue(), it.Serial()), gump.Label(name))
}
