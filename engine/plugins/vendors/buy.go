package vendors

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A client wants a shop's wares as items, in two containers that the vendor wears.
// Only the client ever knows of them.
const (
	stockSerial = world.FirstVirtualSerial + iota
	resaleSerial
	firstWareSerial
)

const (
	packGraphic  uo.Graphic = 0x0E75
	horseGraphic uo.Graphic = 0x2120
)

func (st *state) showWares(vendor, customer *world.Mobile, shop Shop) {
	w, c, held := vendor.World(), customer.Client(), noteShown(vendor, customer)
	if w.Now().Sub(held.restocked) > st.RestockDelay {
		held.restock(w.Now())
	}
	contents, prices := packet.ContainerContents{}, packet.BuyList{Container: stockSerial}
	for i, ware := range shop.Wares {
		if held.shelves[i].left == 0 {
			continue
		}
		shown := packet.ContainerItem{Serial: firstWareSerial + uo.Serial(i), Amount: held.shelves[i].left, X: len(prices.Items) + 1, Y: 1, Container: stockSerial}
		offer := packet.BuyOffer{Price: ware.Price}
		if k := w.ItemKind(ware.Kind); k != nil {
			shown.Graphic, shown.Hue, offer.Name = k.Graphic, k.Hue, k.Name
		} else {
			shown.Graphic, offer.Name = cmp.Or(ware.Graphic, horseGraphic), w.MobileKind(ware.Kind).Name
		}
		contents.Items, prices.Items = append(contents.Items, shown), append(prices.Items, offer)
	}
	if len(prices.Items) == 0 {
		vendor.Say("I have nothing to sell just now.")
		return
	}
	slices.Reverse(contents.Items)
	for i, serial := range []uo.Serial{stockSerial, resaleSerial} {
		c.Send(&packet.Remove{Serial: serial}) // with the wares of the last shop
		c.Send(&packet.WornItem{Serial: serial, Graphic: packGraphic, Layer: uo.LayerVendorStock + uo.Layer(i), Wearer: vendor.Serial()})
	}
	c.Send(&contents)
	c.Send(&prices)
	c.Send(&packet.OpenContainer{Serial: vendor.Serial(), Gump: packet.ShopGump})
	if cur := shop.Currency; cur != nil { // the window itself speaks of gold
		vendor.Say(fmt.Sprintf("My prices are in %s. You have %s.", cur.Name, money.Format(cur.Balance(customer))))
	}
}

func buy(vendor, customer *world.Mobile, shop Shop, asked []packet.Purchase) {
	held, cur := world.MemoOf[stock](vendor), shop.currency()
	amounts, price, err := order(customer, shop, held, asked)
	if err == nil && price <= cur.Balance(customer) {
		err = goods.CanGive(customer, lots(customer.World(), shop, amounts)...)
	}
	if err == nil {
		err = cur.Pay(customer, price)
	}
	switch {
	case errors.Is(err, money.ErrCannotAfford):
		vendor.Say("You cannot afford that.")
	case errors.Is(err, followers.ErrTooMany):
		vendor.Say("You have too many followers already.")
	case errors.Is(err, world.ErrNoRoom):
		vendor.Say("You have no room for that in your backpack or your bank box.")
	case err != nil:
		vendor.Say("I do not have all of that.")
	case price > 0:
		for i, n := range amounts {
			if n > 0 {
				held.shelves[i].left -= n
				deliver(customer, shop.Wares[i], n, cur)
			}
		}
		customer.PlaySound(0x32)
		vendor.Say(fmt.Sprintf("That comes to %s %s. Thank you.", money.Format(price), cur.Name))
	}
}

// order adds up what a client asks for. Each amount is held to the stock as it is added, so no sum can overflow.
func order(customer *world.Mobile, shop Shop, held *stock, asked []packet.Purchase) (amounts []int, price int64, err error) {
	amounts = make([]int, len(shop.Wares))
	w, slots := customer.World(), 0
	for _, line := range asked {
		i := int64(line.Serial) - int64(firstWareSerial)
		if i < 0 || i >= int64(len(amounts)) || amounts[i]+line.Amount > held.shelves[i].left {
			return nil, 0, goods.ErrTooFew
		}
		amounts[i] += line.Amount
		price += int64(line.Amount) * int64(shop.Wares[i].Price)
		if kind := shop.Wares[i].Kind; line.Amount > 0 && w.ItemKind(kind) == nil {
			slots += line.Amount * followers.SlotsOf(w.MobileKind(kind))
		}
	}
	if slots > 0 && slots > followers.FreeSlots(customer) {
		return nil, 0, followers.ErrTooMany
	}
	return amounts, price, nil
}

// lots returns the items of an order.
func lots(w *world.World, shop Shop, amounts []int) (all []goods.Lot) {
	for i, n := range amounts {
		if kind := shop.Wares[i].Kind; n > 0 && w.ItemKind(kind) != nil {
			all = append(all, goods.Lot{Kind: kind, Amount: n})
		}
	}
	return all
}

// deliver hands over what has been paid for, and refunds it if that fails.
func deliver(customer *world.Mobile, ware Ware, amount int, cur money.Currency) {
	w := customer.World()
	var err error
	if w.ItemKind(ware.Kind) != nil {
		if _, err = goods.Give(customer, ware.Kind, amount); err == nil {
			return
		}
	}
	for ; amount > 0 && err == nil; amount-- {
		var pet *world.Mobile
		if pet, err = w.NewMobile(ware.Kind, customer.Map(), customer.Position()); err != nil {
			break
		}
		if err = followers.SetMaster(pet, customer); err != nil {
			pet.Delete()
			break
		}
	}
	if err != nil {
		err = errors.Join(err, cur.Give(customer, int64(amount)*int64(ware.Price)))
		w.Logger().Error("a ware could not be delivered", "kind", ware.Kind, "to", customer, "error", err)
	}
}
