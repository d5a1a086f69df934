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
		if err := CheckCrates(owner); err != nil {
			return err
		}
		for it := range box.Contents() {
			if it.Is(crateKind) {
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

// refund packs the deed and repays the gold of a house that ends unasked. It reports false, and does neither, if it cannot make the deed.
func (h *house) refund(owner *world.Mobile) bool {
	deed, err := h.World().NewItem(h.deed, 1, world.Inside(owner.Bank()).Overfill())
	if err != nil {
		return false
	}
	Pack(owner, deed)
	h.repay(owner)
	return true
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
func (h *house) OnDeleted(e *world.Deleted) {
	if owner := h.owner.Get(); owner != nil && e.Why == world.Evacuated && h.refund(owner) {
		owner.Notify("The land under your house is gone. Its deed is in your bank box.")
	}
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
