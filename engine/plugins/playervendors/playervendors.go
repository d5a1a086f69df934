// Package playervendors has those whom players hire for a public house: vendors, who sell
// their owner's goods for a daily wage, and barkeepers, who sell drinks and tell rumours.
//
// However a hireling's work ends, what it holds reaches its owner: gold in the bank, and goods
// in a moving crate. Every sale goes through [Sell]. The plugin's section of the settings is [playervendors].
package playervendors

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "playervendors"

// The IDs of the kinds.
const (
	VendorKind            = "hireling.vendor"
	BarkeeperKind         = "hireling.barkeeper"
	VendorContractKind    = "contract.employment"
	BarkeeperContractKind = "contract.barkeeper"
	packKind              = "hireling.pack"
)

type settings struct {
	Vendors    int   `help:"How many vendors a house may have." min:"0" max:"50"`
	Barkeepers int   `help:"How many barkeepers a house may have." min:"0" max:"50"`
	BaseWage   int64 `help:"The gold that every vendor costs in a day." min:"0" max:"1000000"`
	ItemWage   int64 `help:"What each item that it holds adds to that, for sale or not." min:"0" max:"1000000"`
	PriceWage  int64 `help:"What each 1,000 gold of its prices adds to that." min:"0" max:"1000"`
	Advance    int64 `help:"The wages that a contract pays in advance. They cannot be collected." min:"0" max:"1000000"`
}

type state struct{ settings }

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs [houses.Plugin] and [vendors.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Dispensable: true, Needs: []string{houses.Name, vendors.Name}, Parts: savedParts(),
		Configure: func(s *engine.Setup) error {
			st := &state{settings{Vendors: 15, Barkeepers: 2, BaseWage: 60, ItemWage: 1, PriceWage: 6, Advance: 1000}}
			world.Provide(s.World(), st)
			classic.Ship(s, Name)
			stock.Hooks(s, VendorContractKind, world.Handle(func(e *world.Use) { sign(e, job{VendorKind, houses.Friend, st.Vendors, HireVendor}) }))
			stock.Hooks(s, BarkeeperContractKind, world.Handle(func(e *world.Use) { sign(e, job{BarkeeperKind, houses.CoOwner, st.Barkeepers, HireBarkeeper}) }))
			stock.Hooks(s, packKind, packHooks()...)
			followHouses(s.World())
			guardGoods(s.World())
			world.On(s.World(), claim)
			return engine.LoadSettings(s, &st.settings)
		},
		Start: func(w *world.World) error { // anything may have happened while the plugin was left out
			for m := range w.Mobiles() {
				if h := hirelingOf(m); h != nil {
					h.reviewSoon()
				}
			}
			return nil
		},
	}
}
