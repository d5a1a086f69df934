package houses

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// secureCost is how many lockdowns a secure container takes, whatever is in it.
const secureCost = 125

// A hold is on each item that a house keeps. On a clone it is void.
//
//uokit:saved houses.hold v1
type hold struct {
	world.ItemPart
	house  world.Ref[world.Item] `save:"noclone"`
	secure bool
	opener Rank // the least that may open a secure container
}

func holdOf(it *world.Item) (*hold, *house) {
	if k := world.PartOf[*hold](it); k != nil && k.house.Get() != nil {
		return k, houseOf(k.house.Get())
	}
	return nil, nil
}

func (k *hold) OnTooltip(t *world.Tooltip) {
	switch {
	case k.house.Get() == nil:
	case k.secure:
		t.Text("Locked down and secure")
	default:
		t.Text("Locked down")
	}
}

func (k *hold) OnRummage(e *world.Rummage) {
	if h := houseOf(k.house.Get()); h != nil && k.secure && h.rank(e.By) < k.opener {
		e.Allowed = false
	}
}

func (k *hold) OnCustody(e *act.Custody) {
	if h := houseOf(k.house.Get()); h != nil && h.commands(e.By, e.Item) {
		e.Allowed = true
	}
}

// OnPlaced frees what staff have taken out of the house.
func (k *hold) OnPlaced(*world.Placed) {
	it, h := k.Item(), houseOf(k.house.Get())
	// By where the house is now, since a multi's riders are moved before it hears of its own move.
	if h != nil && (it.Place().Map() == nil || !h.plan().siteAt(h.Item().Place()).holds(it)) {
		h.letGo(it)
	}
}

func cost(it *world.Item, secure bool) int {
	if secure {
		return secureCost
	}
	return 1 + it.Count()
}

// used returns how much of its storage the house uses.
func (h *house) used() (lockdowns, secures int) {
	for it := range h.allKept() {
		if k, _ := holdOf(it); k != nil {
			lockdowns += cost(it, k.secure)
			if k.secure {
				secures++
			}
		}
	}
	return lockdowns, secures
}

func (h *house) askToLockDown(by *world.Mobile) {
	h.ask(by, CoOwner, "What do you want to lock down?", func(t world.Target) error { return h.keep(by, t.Item(), false) })
}

func (h *house) askToSecure(by *world.Mobile) {
	h.ask(by, CoOwner, "Which container do you want to secure?", func(t world.Target) error {
		err := h.keep(by, t.Item(), true)
		if err == nil {
			h.askWhoOpens(by, t.Item())
		}
		return err
	})
}

func (h *house) askToRelease(by *world.Mobile) {
	h.ask(by, CoOwner, "What do you want to release?", func(t world.Target) error {
		if t.Item() != nil && t.Item() == h.barrel.Get() {
			return h.removeBarrel(by)
		}
		if t.Item() == nil || !h.commands(by, t.Item()) {
			return world.Denied("That is nothing that you can release.")
		}
		h.letGo(t.Item())
		by.Tell("It is released.")
		return nil
	})
}

// commands reports whether the house keeps an item, and a mobile may change that.
func (h *house) commands(m *world.Mobile, it *world.Item) bool {
	k, keeper := holdOf(it)
	return keeper == h && h.rank(m) >= max(CoOwner, k.opener)
}

// keep locks an item down or secures it. It leaves a container that is secure as it is.
func (h *house) keep(by *world.Mobile, it *world.Item, secure bool) error {
	if it == nil || it.Place().Map() == nil || !h.site.holds(it) {
		return world.Denied("That must lie in the house.")
	}
	lockdowns, secures := h.used()
	k, _ := holdOf(it)
	switch plan := h.plan(); {
	case secure && it.Kind().Container == nil:
		return world.Denied("Only a container can be secured.")
	case k != nil && secure && k.secure && h.commands(by, it):
		return nil
	case k != nil:
		return world.Denied("That is already locked down.")
	case !it.Movable():
		return world.Denied("That cannot be locked down.")
	case secure && secures >= plan.Secures:
		return world.Denied("The house cannot have more secure containers.")
	case lockdowns+cost(it, secure) > plan.Lockdowns:
		return world.Denied("The house cannot keep that many items.")
	}
	h.letGo(it) // of a void hold
	k = &hold{house: world.RefTo(h.Item()), secure: secure, opener: CoOwner}
	if err := world.Attach(it, k); err != nil {
		return err
	}
	h.addToKept(it)
	it.SetMovable(false)
	it.InvalidateTooltip()
	by.Tell("It is locked down.")
	return nil
}

func (h *house) letGo(it *world.Item) {
	if k := world.PartOf[*hold](it); k != nil {
		world.Detach(k)
		h.removeFromKept(it)
		it.SetMovable(true)
		it.InvalidateTooltip()
	}
}

func (h *house) askWhoOpens(by *world.Mobile, it *world.Item) {
	k, _ := holdOf(it)
	labels := []string{"Anyone", "Friends", "Co-owners", "Only the owner"} // by rank
	choice := gump.Radios(int(k.opener), labels[:h.rank(by)+1]...)
	okay := gump.Button("Okay", func(r *gump.Reply) {
		if k, _ := holdOf(it); r.Chosen(choice) >= 0 {
			k.setOpener(Rank(r.Chosen(choice)))
		}
	})
	by.Client().ShowGump(gump.Dialog("Who may open it?", choice, okay),
		h.tie(by, h.rank(by)), world.Tie{To: it, Range: world.ViewRange, While: func() bool { return h.commands(by, it) }})
}

// guardDrop keeps a moving crate from taking anything in, and a container that is
// locked down from taking a house over its limit.
func guardDrop(e *world.Drop) {
	for c := e.To.Container(); c != nil; c = c.Place().Container() {
		if c.Is(crateKind) {
			e.Deny("Things can only be taken out of a moving crate.")
		} else if k, h := holdOf(c); k != nil && !k.secure {
			if lockdowns, _ := h.used(); h.rank(e.By) < Friend {
				e.Deny("Only friends of the house can put things in that.")
			} else if lockdowns+cost(e.Item, false) > h.plan().Lockdowns {
				e.Deny("The house cannot keep that many items.")
			}
		}
	}
}
