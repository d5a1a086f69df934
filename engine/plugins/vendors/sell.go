package vendors

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// pays returns what a shop gives a customer for one of an item, or zero if it will not take it.
func (s Shop) pays(customer *world.Mobile, it *world.Item) int {
	if it == nil || !it.Within(customer.Backpack()) || !it.Movable() || it.Count() > 0 || goods.LootTypeOf(it) != goods.Regular {
		return 0
	}
	for _, ware := range s.Wares {
		if ware.Pays > 0 && it.World().ItemKind(ware.Kind) == it.Kind() && customer.CanReach(it) == nil {
			return ware.Pays
		}
	}
	return 0
}

func showOffers(vendor, customer *world.Mobile, shop Shop) {
	if customer.Backpack() == nil {
		return
	}
	noteShown(vendor, customer)
	list := packet.SellList{Vendor: vendor.Serial()}
	for it := range customer.Backpack().AllContents() {
		if price := shop.pays(customer, it); price > 0 && len(list.Items) < mostWares {
			list.Items = append(list.Items, packet.SellOffer{
				Serial: it.Serial(), Graphic: it.Graphic(), Hue: it.Hue(), Amount: it.Amount(), Price: price, Name: it.Kind().Name,
			})
		}
	}
	if len(list.Items) == 0 {
		vendor.Say("You have nothing that I would buy.")
		return
	}
	customer.Client().Send(&list)
}

func sell(vendor, customer *world.Mobile, shop Shop, offered []packet.Sale) {
	sold, total := map[*world.Item]int{}, int64(0)
	for _, line := range offered {
		it := customer.World().Item(line.Serial)
		price := shop.pays(customer, it)
		if price == 0 || sold[it]+line.Amount > it.Amount() {
			vendor.Say("You do not have all of that.")
			return
		}
		sold[it] += line.Amount
		total += int64(line.Amount) * int64(price)
	}
	// Paying comes first, as it is what can fail.
	cur := shop.currency()
	if err := cur.Give(customer, total); err != nil {
		vendor.Say("You have no room for so much " + cur.Name + ".")
		return
	}
	for _, line := range offered {
		if it := customer.World().Item(line.Serial); it != nil {
			_ = it.SetAmount(it.Amount() - line.Amount) // which has been checked
		}
	}
	customer.PlaySound(0x37)
	vendor.Say(fmt.Sprintf("Here is your %s %s.", money.Format(total), cur.Name))
}
