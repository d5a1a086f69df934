package shardtest

import (
	"maps"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An Offer is one line of a shop's window.
type Offer struct {
	Name          string
	Price, Amount int
}

// A shop is the window of a vendor who sells.
type shop struct {
	contents []packet.ContainerItem // of the container that was shown last
	offers   []Offer
	serials  []uo.Serial
	vendor   uo.Serial // zero while it is closed
}

func (s *shop) show(p packet.Packet) {
	switch p := p.(type) {
	case *packet.ContainerContents:
		s.contents = slices.Clone(p.Items)
	case *packet.BuyList:
		s.offers, s.serials = nil, nil
		for i, offer := range p.Items[:min(len(p.Items), len(s.contents))] {
			it := s.contents[len(s.contents)-1-i] // as a client matches them
			s.offers, s.serials = append(s.offers, Offer{offer.Name, offer.Price, it.Amount}), append(s.serials, it.Serial)
		}
	case *packet.OpenContainer:
		if p.Gump == packet.ShopGump {
			s.vendor = p.Serial
		}
	case *packet.CloseShop:
		s.vendor = 0
	}
}

// Shop returns what the vendor whose window is open sells. It fails the test if none is.
func (p *Player) Shop() []Offer {
	p.shard.t.Helper()
	if p.look().shop.vendor == 0 {
		p.fail("has no shop open")
	}
	return slices.Clone(p.screen.shop.offers)
}

// Buy orders amounts of wares, by their names, from the shop that is open.
func (p *Player) Buy(amounts map[string]int) {
	p.shard.t.Helper()
	offers := p.Shop()
	order := packet.Buy{Vendor: p.screen.shop.vendor}
	for _, name := range slices.Sorted(maps.Keys(amounts)) {
		i := slices.IndexFunc(offers, func(o Offer) bool { return o.Name == name })
		if i < 0 {
			p.fail("is not offered " + name)
		}
		order.Items = append(order.Items, packet.Purchase{Layer: uo.LayerVendorStock, Serial: p.screen.shop.serials[i], Amount: amounts[name]})
	}
	p.Send(&order)
}

// Sell offers a vendor an amount of an item.
func (p *Player) Sell(vendor *world.Mobile, it *world.Item, amount int) {
	p.shard.t.Helper()
	p.Send(&packet.Sell{Vendor: vendor.Serial(), Items: []packet.Sale{{Serial: it.Serial(), Amount: amount}}})
}
