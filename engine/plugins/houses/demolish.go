package houses

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

func (h *house) askToDemolish(by *world.Mobile) {
	const warning = "The owner gets the deed back. Everything in the house is packed into a crate in the owner's bank box."
	by.Client().ShowGump(gump.Warning("Demolish the house", warning, func(ok bool) {
		if ok {
			act.Do(by, h.managing(by, Owner), func() error { return h.demolish(by) })
		}
	}), h.atSign(by, Owner))
}

// demolish refunds the deed and removes the house, or does neither.
func (h *house) demolish(by *world.Mobile) error {
	if err := h.mayChange(by, Demolish); err != nil {
		return err
	}
	if owner := h.owner.Get(); owner != nil {
		box, err := money.Box(owner)
		if err != nil {
			return err
		}
		// Crates overfill a bank box, so building and demolishing must not pile them up.
		for it := range box.Contents() {
			if it.Is(crateKind) && it.Count() > 0 {
				return world.Denied("The moving crate from the last house must be emptied first.")
			} else if it.Is(crateKind) {
				it.Delete()
			}
		}
		if h.World().ItemKind(h.deed) == nil {
			return world.Denied("This shard has no deed for that house now, so it cannot be demolished.")
		}
		where := "backpack"
		if _, err = h.World().NewItem(h.deed, 1, world.Inside(owner.Backpack())); err != nil {
			where = "bank box"
			_, err = h.World().NewItem(h.deed, 1, world.Inside(box))
		}
		if err != nil {
			return world.Denied("The deed fits in neither the owner's backpack nor their bank box.")
		}
		owner.Notify("The deed is in your " + where + ".")
		h.repay(owner)
	}
	h.Item().Delete()
	return nil
}

// repay returns what has been invested: to the account's balance, if the bank box is full.
func (h *house) repay(owner *world.Mobile) {
	gold := h.invested
	if gold == 0 {
		return
	}
	h.setInvested(0)
	err := money.Deposit(owner, gold)
	if err != nil && owner.Account() != nil {
		err = money.Credit(owner.Account(), gold)
	}
	if err != nil {
		h.World().Logger().Warn("the gold of a house could not be repaid", "owner", owner, "gold", gold, "error", err)
		return
	}
	owner.Notify("The " + money.Format(gold) + " gold that the design cost is in your bank.")
}

// OnDeleted clears up after a house, however it ends.
func (h *house) OnDeleted(*world.Deleted) {
	if h.deed != "" {
		h.announceVacating(h.owner.Get(), nil)
	}
	h.unfit()
	h.recallKeys()
	kept := slices.Collect(h.allKept())
	h.clearKept() // at once, as each removal would go through the rest
	for _, it := range kept {
		h.letGo(it)
	}
	s := h.site
	h.forget()
	h.site = site{}
	h.vacate(s)
}

// vacate packs up what is left where the house stood, and brings everyone there down to the ground.
func (h *house) vacate(s site) {
	if len(s.areas) == 0 {
		return
	}
	ground := func(o world.Object) uo.Point { return uo.Point{X: o.Position().X, Y: o.Position().Y, Z: s.at.Z} }
	left := func() []*world.Item {
		return slices.DeleteFunc(s.items(), func(it *world.Item) bool { return h.site.holds(it) })
	}
	for _, it := range left() {
		_, _ = decorations.Fold(it, it.Place()) // which leaves all but add-ons alone
	}
	var mover mover
	if !h.abandoned {
		mover.owner = h.owner.Get()
	}
	for _, it := range left() {
		if (!it.Movable() || !mover.pack(it)) && it.Position().Z > s.at.Z {
			_ = it.MoveTo(world.Ground(s.on, ground(it))) // these fail only for what a hook has deleted
		}
	}
	if mover.crate != nil { // only now, since a line first has clients shown every change so far
		mover.owner.Notify("What was in the house is now in your bank box.")
	}
	for _, m := range s.mobiles() {
		if !h.site.holds(m) && m.Position().Z > s.at.Z {
			_ = m.Teleport(s.on, ground(m))
		}
	}
}

// Pack moves items into moving crates in someone's bank box, however full that is, and tells
// no one. It reports whether all went in, which none does if the owner is nil.
func Pack(owner *world.Mobile, items ...*world.Item) bool {
	mv, all := mover{owner: owner}, true
	for _, it := range items {
		all = mv.pack(it) && all
	}
	return all
}

// A mover packs things into crates in someone's bank box.
type mover struct {
	owner *world.Mobile
	crate *world.Item
}

// pack reports whether the item went into a crate.
func (mv *mover) pack(it *world.Item) bool {
	if mv.owner == nil || mv.owner.Deleted() {
		return false
	}
	if mv.crate == nil || !hasRoom(mv.crate) {
		mv.crate = crateWithRoom(mv.owner)
	}
	return mv.crate != nil && it.MoveTo(world.Inside(mv.crate).Overfill()) == nil
}

func hasRoom(crate *world.Item) bool {
	const perCrate = 125 // so that a client can be shown them
	return crate.Count() < perCrate
}

// crateWithRoom finds or makes one. It returns nil if the mobile can have no bank box.
func crateWithRoom(owner *world.Mobile) *world.Item {
	box := owner.Bank()
	if box == nil {
		return nil
	}
	for it := range box.Contents() {
		if it.Is(crateKind) && hasRoom(it) {
			return it
		}
	}
	crate, _ := owner.World().NewItem(crateKind, 1, world.Inside(box).Overfill())
	return crate
}

func openCrate(e *world.Use) {
	if crate := e.Target.(*world.Item); crate.Count() == 0 {
		crate.Delete()
		e.By.Tell("The empty crate is taken away.")
	}
}
