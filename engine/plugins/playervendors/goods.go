package playervendors

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/world"
)

// sellerOf returns the vendor whose pack an item is in, or nil. The item may be nil.
func sellerOf(it *world.Item) *vendor {
	if it == nil {
		return nil
	}
	return keeperOf(it.Place().Container())
}

// keeperOf returns the vendor whose pack an item is, or is in, or nil. The item may be nil.
func keeperOf(bag *world.Item) *vendor {
	if bag == nil {
		return nil
	}
	if v := vendorOf(bag.Carrier()); v != nil && (bag == v.pack() || bag.Within(v.pack())) {
		return v
	}
	return nil
}

func packHooks() []world.Hook {
	// A vendor from whom staff take the pack leaves.
	lose := func(from world.Place) {
		if v := vendorOf(from.Wearer()); v != nil {
			v.Mobile().Delete()
		}
	}
	return []world.Hook{
		world.Handle(func(e *world.Deleted) { lose(e.Entity.(*world.Item).Place()) }),
		world.Handle(func(e *world.Placed) { lose(e.From) }),
		world.Handle(func(e *world.Rummage) {
			if v := keeperOf(e.Container); v != nil && !e.Allowed {
				e.Allowed, e.LookOnly = true, e.By != v.hireling().owner()
			}
		}),
	}
}

// guardGoods lets customers look at goods and buy them, and the owner move and price them. No one does anything else.
func guardGoods(w *world.World) {
	const early = -50 // after the rules of act, and before any other plugin
	world.OnPriority(w, early, guardAttempt)
	world.OnPriority(w, early, guardUse)
	world.OnPriority(w, early, func(e *world.Pry) { // to look is not to snoop
		if v := keeperOf(e.Container); v != nil {
			e.Deny("")
			v.browse(e.By, e.Container)
		}
	})
	world.OnPriority(w, early, func(e *world.Open) {
		if keeperOf(e.Container) != nil && trapped(e.Container) {
			e.Deny("That is trapped, so the vendor keeps it shut.")
		}
	})
	world.On(w, noteArrival)
	world.On(w, describe)
	world.On(w, offerInMenu)
}

func trapped(it *world.Item) bool {
	_, armed := traps.Armed(it)
	return armed
}

func guardAttempt(e *act.Attempt) {
	target, _ := e.Target.(*world.Item)
	onSale := func(it *world.Item) bool { return keeperOf(it) != nil }
	if e.Name == act.Use || e.Name == act.Take || e.By.Access() >= world.AccessGameMaster {
		return
	}
	if slices.ContainsFunc([]*world.Item{target, e.With, e.Spends}, onSale) {
		e.Deny("You cannot do that to a vendor's goods.")
	}
}

// guardUse has the owner price what they double-click, and no container do more than open.
func guardUse(e *world.Use) {
	it, _ := e.Target.(*world.Item)
	v := sellerOf(it)
	if v == nil {
		return
	}
	e.Deny("")
	if it.Kind().Container != nil {
		v.browse(e.By, it)
	} else {
		e.By.Explain(v.askPrice(e.By, it))
	}
}

// noteArrival takes the prices off what leaves a vendor, and asks for that of what comes.
func noteArrival(e *world.Placed) {
	v := sellerOf(e.Item)
	if v == keeperOf(e.From.Container()) {
		return
	}
	untag(e.Item)
	if by := e.From.Holder(); v != nil && by != nil && by == v.hireling().owner() {
		by.Explain(v.askPrice(by, e.Item))
	}
}
