// Package vendors has shopkeepers, who buy, sell and teach by speech and by context menu.
//
// Any kind of mobile with the trait [Shop] is one. Their stock adapts to demand,
// and is not saved. Its section of the settings is [vendors].
package vendors

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "vendors"

type settings struct {
	RestockDelay time.Duration `help:"How long after the last restocking a shop that is opened restocks." min:"0s"`
	Range        int           `help:"From how many tiles a vendor deals." min:"1" max:"18"`
}

type state struct {
	settings
	reloads int
}

// Plugin returns the plugin. It needs [money.Plugin] and [followers.Plugin]. Without [skills.Plugin] no one teaches.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{money.Name, followers.Name}, Configure: func(s *engine.Setup) error {
		st := &state{settings: settings{RestockDelay: time.Hour, Range: 8}}
		classic.Ship(s, Name)
		catalog.Section[Shop](s, "shop", "What shopkeepers buy and sell.")
		catalog.MobileKey[Shop](s, "shop", "The shop that it keeps.")
		catalog.MobileKey[Teacher](s, "teacher", "It sells lessons in the skills that it knows well.")
		world.On(s.World(), func(*catalog.Reloaded) { st.reloads++ })
		world.On(s.World(), func(e *catalog.Review) { review(s.World(), e) })
		world.On(s.World(), st.hear)
		world.On(s.World(), st.offerMenu)
		world.On(s.World(), st.offerTraining)
		engine.HandlePacket(s, packet.ID{Code: 0x3B}, func(c *world.Client, p *packet.Buy) { serve(st, c, p.Vendor, p.Items, buy) })
		engine.HandlePacket(s, packet.ID{Code: 0x9F}, func(c *world.Client, p *packet.Sell) { serve(st, c, p.Vendor, p.Items, sell) })
		return engine.LoadSettings(s, &st.settings)
	}}
}

// Deal comes before a vendor opens its shop or offers lessons to a customer, and again before each order. It goes to the vendor.
type Deal struct {
	world.Veto
	Vendor, Customer *world.Mobile
}

// DealHook is a part that answers [Deal].
type DealHook interface{ OnDeal(*Deal) }

func mayDeal(vendor, customer *world.Mobile) error {
	return world.EmitTo(vendor, Deal{Vendor: vendor, Customer: customer}, DealHook.OnDeal).Err()
}

// dealing is a customer's business with a vendor that has a shop.
func (st *state) dealing(vendor, customer *world.Mobile, do func(vendor, customer *world.Mobile, shop Shop)) act.Action {
	return act.Action{
		Name: "vendors.deal", Target: vendor, Range: st.Range,
		Check: func() error { return mayDeal(vendor, customer) },
		Then: func() error {
			shop, _ := world.TraitOf[Shop](vendor)
			held := st.stockOf(vendor)
			shop.Wares = held.wares
			do(vendor, customer, shop)
			return nil
		},
	}
}

// serve carries out a client's order if the vendor will deal, and closes the shop's window either way.
func serve[Line any](st *state, c *world.Client, at uo.Serial, lines []Line, do func(vendor, customer *world.Mobile, shop Shop, lines []Line)) {
	defer c.Send(&packet.CloseShop{Vendor: at})
	if len(lines) == 0 {
		return
	}
	customer := c.Mobile()
	vendor := customer.World().Mobile(at)
	if isVendor(vendor) {
		customer.Explain(act.Begin(customer, st.dealing(vendor, customer, func(_, _ *world.Mobile, shop Shop) {
			if world.MemoOf[stock](vendor).outdated(customer) {
				vendor.Say("My wares have changed. Please look again.")
			} else {
				do(vendor, customer, shop, lines)
			}
		})))
	}
}

func isVendor(m *world.Mobile) bool { _, ok := world.TraitOf[Shop](m); return ok }

// The client's texts for the entries of a menu.
const buyEntry, sellEntry = 6103, 6104

func (st *state) offerMenu(e *world.ContextMenu) {
	vendor, _ := e.Target.(*world.Mobile)
	if !isVendor(vendor) {
		return
	}
	var sells, buys bool
	for _, w := range st.stockOf(vendor).wares {
		sells, buys = sells || w.Price > 0, buys || w.Pays > 0
	}
	if sells {
		act.Offer(e, buyEntry, st.dealing(vendor, e.By, st.showWares))
	}
	if buys {
		act.Offer(e, sellEntry, st.dealing(vendor, e.By, showOffers))
	}
}
