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

// A market is the plugin's state in one world.
type market struct {
	settings
	stocks map[*world.Mobile]*stock // of the shops that have been opened
}

// Plugin returns the plugin. It needs [money.Plugin] and [followers.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{money.Name, followers.Name}, Start: checkWares, Configure: func(s *engine.Setup) error {
		mk := &market{settings{RestockDelay: time.Hour, Range: 8}, map[*world.Mobile]*stock{}}
		s.Mobile(townsfolk()...)
		world.On(s.World(), mk.hear)
		world.On(s.World(), mk.offerMenu)
		world.On(s.World(), func(e *world.Deleted) {
			if m, ok := e.Entity.(*world.Mobile); ok {
				delete(mk.stocks, m)
			}
		})
		engine.HandlePacket(s, packet.ID{Code: 0x3B}, func(c *world.Client, p *packet.Buy) { serve(mk, c, p.Vendor, p.Items, mk.buy) })
		engine.HandlePacket(s, packet.ID{Code: 0x9F}, func(c *world.Client, p *packet.Sell) { serve(mk, c, p.Vendor, p.Items, sell) })
		return engine.LoadSettings(s, &mk.settings)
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

// shopOf returns the shop of a vendor that will deal with a customer now, and otherwise tells them why not.
func (mk *market) shopOf(vendor, customer *world.Mobile) (Shop, bool) {
	shop, ok := world.TraitOf[Shop](vendor)
	if !ok {
		return shop, false
	}
	err := world.Tie{To: vendor, Range: mk.Range}.Check(customer)
	switch {
	case err != nil:
	case customer.Dead():
		err = world.Denied("The dead cannot trade.")
	case !customer.InSight(vendor):
		err = world.ErrOutOfSight
	default:
		err = world.EmitTo(vendor, Deal{Vendor: vendor, Customer: customer}, DealHook.OnDeal).Err()
	}
	customer.Explain(err)
	return shop, err == nil
}

// serve carries out a client's order if the vendor will deal, and closes the shop's window either way.
func serve[Line any](mk *market, c *world.Client, at uo.Serial, lines []Line, do func(vendor, customer *world.Mobile, shop Shop, lines []Line)) {
	defer c.Send(&packet.CloseShop{Vendor: at})
	if len(lines) == 0 {
		return
	}
	customer := c.Mobile()
	vendor := customer.World().Mobile(at)
	if shop, ok := mk.shopOf(vendor, customer); ok {
		do(vendor, customer, shop, lines)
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
func (mk *market) hear(e *world.Heard) {
	vendor, _ := e.Listener.(*world.Mobile)
	if !isVendor(vendor) || e.By.Client() == nil {
		return
	}
	named := func(m *world.Mobile) bool {
		return isVendor(m) && strings.HasPrefix(strings.ToLower(e.Text), strings.ToLower(m.Name())+" ")
	}
	switch {
	case e.Means(sayVendorBuy, "vendor buy") && e.Nearest(mk.Range, isVendor), e.Means(sayBuy, "buy") && e.Nearest(mk.Range, named):
		mk.showWares(vendor, e.By)
	case e.Means(sayVendorSell, "vendor sell") && e.Nearest(mk.Range, isVendor), e.Means(saySell, "sell") && e.Nearest(mk.Range, named):
		mk.showOffers(vendor, e.By)
	}
}

func (mk *market) offerMenu(e *world.ContextMenu) {
	vendor, _ := e.Target.(*world.Mobile)
	shop, _ := world.TraitOf[Shop](vendor)
	var sells, buys bool
	for _, w := range shop.Wares {
		sells, buys = sells || w.Price > 0, buys || w.Pays > 0
	}
	if sells {
		e.Add(world.ContextEntry{Label: buyEntry, Range: mk.Range, Choose: func(by *world.Mobile) { mk.showWares(vendor, by) }})
	}
	if buys {
		e.Add(world.ContextEntry{Label: sellEntry, Range: mk.Range, Choose: func(by *world.Mobile) { mk.showOffers(vendor, by) }})
	}
}
