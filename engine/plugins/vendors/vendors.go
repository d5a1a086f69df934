// Package vendors has shopkeepers, who buy and sell by speech and by context menu.
//
// Any kind of mobile with the trait [Shop] is one. Their stock adapts to demand,
// and is not saved. Its section of the settings is [vendors].
package vendors

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/missing"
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

type state struct{ settings }

// Plugin returns the plugin. It needs [money.Plugin] and [followers.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{money.Name, followers.Name}, After: []string{"houses"}, Start: checkWares, Configure: func(s *engine.Setup) error {
		st := &state{settings{RestockDelay: time.Hour, Range: 8}}
		s.Mobile(townsfolk()...)
		addArchitect(s)
		world.On(s.World(), st.hear)
		world.On(s.World(), st.offerMenu)
		engine.HandlePacket(s, packet.ID{Code: 0x3B}, func(c *world.Client, p *packet.Buy) { serve(st, c, p.Vendor, p.Items, buy) })
		engine.HandlePacket(s, packet.ID{Code: 0x9F}, func(c *world.Client, p *packet.Sell) { serve(st, c, p.Vendor, p.Items, sell) })
		return engine.LoadSettings(s, &st.settings)
	}}
}

func checkWares(w *world.World) error {
	var named []string
	for k := range w.MobileKinds() {
		shop, _ := world.TraitIn[Shop](k.Traits)
		for _, ware := range shop.Wares {
			named = append(named, ware.Kind)
		}
	}
	missing.Warn(w, "shops", named)
	return nil
}

// Shop is the trait of a kind of mobile that buys and sells.
type Shop struct {
	Wares    []Ware          // at most 250; one that no plugin registers is left out
	Currency *money.Currency // default gold
}

// A Ware is a kind of item, or of creature, that a shop deals in. A creature that is bought becomes a follower.
type Ware struct {
	Kind  string
	Price int // what the shop asks for one; zero if it sells none
	Pays  int // what it gives for an item, at most 65,535; zero if it buys none
	Stock int // how many it has at first, at most 999; default 20

	Graphic uo.Graphic // pictures a creature in the shop's window
}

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
		case w.Price < 0 || w.Price > math.MaxInt32 || w.Pays < 0 || w.Pays > math.MaxUint16 || w.Stock < 0 || w.Stock > mostStock:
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

// Deal comes before a vendor opens its shop to a customer, and again before each order. It goes to the vendor.
type Deal struct {
	world.Veto
	Vendor, Customer *world.Mobile
}

// DealHook is a part that answers [Deal].
type DealHook interface{ OnDeal(*Deal) }

// dealing is a customer's business with a vendor that has a shop.
func (st *state) dealing(vendor, customer *world.Mobile, do func(vendor, customer *world.Mobile, shop Shop)) act.Action {
	shop, _ := world.TraitOf[Shop](vendor)
	return act.Action{
		Name: "vendors.deal", Target: vendor, Range: st.Range,
		Check: func() error {
			return world.EmitTo(vendor, Deal{Vendor: vendor, Customer: customer}, DealHook.OnDeal).Err()
		},
		Then: func() error { do(vendor, customer, shop); return nil },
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
		customer.Explain(act.Begin(customer, st.dealing(vendor, customer, func(_, _ *world.Mobile, shop Shop) { do(vendor, customer, shop, lines) })))
	}
}

func isVendor(m *world.Mobile) bool { _, ok := world.TraitOf[Shop](m); return ok }

// The numbers of the client's phrases and menu entries.
const (
	sayVendorBuy  uo.Keyword = 0x003C
	sayVendorSell uo.Keyword = 0x014D
	sayBuy        uo.Keyword = 0x0171
	saySell       uo.Keyword = 0x0177

	buyEntry, sellEntry = 6103, 6104
)

// hear has the nearest vendor answer "vendor buy", and any answer "buy" after its name.
func (st *state) hear(e *world.Heard) {
	vendor, _ := e.Listener.(*world.Mobile)
	if !isVendor(vendor) || e.By.Client() == nil {
		return
	}
	named := func(m *world.Mobile) bool {
		return isVendor(m) && strings.HasPrefix(strings.ToLower(e.Text), strings.ToLower(m.Name())+" ")
	}
	switch {
	case e.Means(sayVendorBuy, "vendor buy") && e.Nearest(st.Range, isVendor), e.Means(sayBuy, "buy") && e.Nearest(st.Range, named):
		e.By.Explain(act.Begin(e.By, st.dealing(vendor, e.By, st.showWares)))
	case e.Means(sayVendorSell, "vendor sell") && e.Nearest(st.Range, isVendor), e.Means(saySell, "sell") && e.Nearest(st.Range, named):
		e.By.Explain(act.Begin(e.By, st.dealing(vendor, e.By, showOffers)))
	}
}

func (st *state) offerMenu(e *world.ContextMenu) {
	vendor, _ := e.Target.(*world.Mobile)
	shop, _ := world.TraitOf[Shop](vendor)
	var sells, buys bool
	for _, w := range shop.Wares {
		sells, buys = sells || w.Price > 0, buys || w.Pays > 0
	}
	if sells {
		act.Offer(e, buyEntry, st.dealing(vendor, e.By, st.showWares))
	}
	if buys {
		act.Offer(e, sellEntry, st.dealing(vendor, e.By, showOffers))
	}
}
