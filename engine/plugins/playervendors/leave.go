package playervendors

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
)

// leave ends a hireling's work, when no one has asked for that.
func (h *hireling) leave() { h.World().Because(nil, "playervendors.leave", h.Mobile().Delete) }

// OnDeath comes before a corpse takes anything.
func (h *hireling) OnDeath(*world.Death) { h.handBack() }

// OnDeleted is the one way in which a hireling ends.
func (h *hireling) OnDeleted(*world.Deleted) {
	h.handBack()
	if owner := h.owner(); owner != nil && owner != h.World().Cause().By {
		owner.Notify(h.Mobile().Name() + " no longer works for you.")
	}
}

// handBack gives the owner all that is theirs. With no character to take it, it waits for the account's next.
func (h *hireling) handBack() {
	a, owner := h.account.Get(), h.owner()
	if a == nil || a.Deleted() {
		return
	}
	if v := vendorOf(h.Mobile()); v != nil && v.gold > 0 {
		gold := v.gold
		v.setGold(0)
		if owner != nil && money.Deposit(owner, gold) == nil || money.Credit(a, gold) == nil {
			h.notify(money.Format(gold) + " gold from your vendor has been put in your bank.")
		}
	}
	if goods := h.belongings(); len(goods) > 0 && houses.Pack(owner, goods...) {
		h.notify("What " + h.Mobile().Name() + " held for you is now in your bank box.")
	}
	for _, it := range h.belongings() {
		if e, err := world.EnsurePart[*estate](a); err == nil && it.MoveTo(world.InVault(h.World())) == nil {
			e.addToGoods(it)
		}
	}
}

func (h *hireling) notify(text string) {
	if owner := h.owner(); owner != nil {
		owner.Notify(text)
	}
}

// An estate is what waits in the vault for an account's next character.
//
//uokit:saved playervendors.estate v1
type estate struct {
	world.AccountPart
	goods []world.Ref[world.Item]
}

func (e *estate) waiting() []*world.Item {
	return slices.DeleteFunc(slices.Collect(e.allGoods()), func(it *world.Item) bool { return !it.InVault() })
}

func (e *estate) OnDeleted(*world.Deleted) {
	for _, it := range e.waiting() {
		it.Delete()
	}
}

func claim(c *world.Connected) {
	m := c.Mobile
	if e := world.PartOf[*estate](m.Account()); e != nil {
		m.World().Because(m, "playervendors.claim", func() {
			if houses.Pack(m, e.waiting()...) {
				world.Detach(e)
				m.Tell("What your vendors left behind is now in your bank box.")
			}
		})
	}
}
