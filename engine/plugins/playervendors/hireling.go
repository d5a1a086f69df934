package playervendors

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// talkRange is from how many tiles a hireling takes orders.
const talkRange = 8

// A hireling is the part that a vendor and a barkeeper share.
//
//uokit:saved playervendors.hireling v1
type hireling struct {
	world.MobilePart
	hirer   world.Ref[world.Mobile]
	account world.Ref[world.Account]
	house   world.Ref[world.Item]
	post    uo.Point                // where it stands, as an offset from the house
	livery  []world.Ref[world.Item] // the clothes that it came in, and leaves in
}

func hirelingOf(m *world.Mobile) *hireling {
	if m == nil {
		return nil
	}
	return world.PartOf[*hireling](m)
}

// OwnerOf returns whom a vendor or a barkeeper works for: who hired it or, once that
// character is deleted, the first of the same account. It returns nil if there is none.
func OwnerOf(m *world.Mobile) *world.Mobile {
	if h := hirelingOf(m); h != nil {
		return h.owner()
	}
	return nil
}

func (h *hireling) owner() *world.Mobile {
	if m := h.hirer.Get(); m != nil && !m.Deleted() {
		return m
	}
	if a := h.account.Get(); a != nil && !a.Deleted() {
		for m := range a.Characters() {
			if !m.Deleted() {
				return m
			}
		}
	}
	return nil
}

// managing is all that an owner does with a hireling.
func (h *hireling) managing(by *world.Mobile) act.Action {
	return act.Action{Name: "playervendors.manage", Target: h.Mobile(), Range: talkRange, Check: func() error {
		if by != h.owner() {
			return world.Denied("That one does not work for you.")
		}
		return nil
	}}
}

// manage has the owner do something.
func (h *hireling) manage(by *world.Mobile, do func() error) { act.Do(by, h.managing(by), do) }

// button returns one by which the owner does something.
func (h *hireling) button(by *world.Mobile, label string, do func(*gump.Reply) error) gump.Widget {
	return gump.Button(label, func(r *gump.Reply) { h.manage(by, func() error { return do(r) }) })
}

// show shows the owner a gump that ends with what every hireling offers.
func (h *hireling) show(by *world.Mobile, title string, widgets ...gump.Widget) error {
	common := gump.Row(
		h.button(by, "Looks", func(*gump.Reply) error { return h.showLooks(by) }),
		h.button(by, "Dress", func(*gump.Reply) error { return h.showPaperdoll(by) }),
		ui.Link("Dismiss", func() { h.askToDismiss(by) }),
		gump.Button("Done", nil),
	)
	by.Client().ShowGump(gump.Dialog(title, append(widgets, common)...))
	return nil
}

// OnDress lets the owner put things on the hireling and take them off.
func (h *hireling) OnDress(e *world.Dress) {
	e.Allowed = e.Allowed || e.By == h.owner() && !e.By.Dead()
}

// OnHeard answers "vendor dismiss".
func (h *hireling) OnHeard(e *world.Heard) {
	const toAny, named = 0x0040, 0x0175
	if asks(e, toAny, named, "dismiss", func(m *world.Mobile) bool { return hirelingOf(m) != nil }) {
		h.askToDismiss(e.By)
	}
}

// asks reports whether a player has addressed a word to the listener, and not to another that serves.
func asks(e *world.Heard, toAny, named uo.Keyword, word string, serves func(*world.Mobile) bool) bool {
	return e.By.Client() != nil && vendors.Asks(e, named, word, e.Has(toAny), talkRange, serves)
}

// askToDismiss is for the house's owner too.
func (h *hireling) askToDismiss(by *world.Mobile) {
	a := h.managing(by)
	owns := a.Check
	a.Check = func() error {
		if houses.RankOf(h.house.Get(), by) == houses.Owner {
			return nil
		}
		return owns()
	}
	if !act.Allow(by, a) {
		return
	}
	warning := "Do you dismiss " + h.Mobile().Name() + "? Any goods and gold go to the owner's bank box. The contract is not returned."
	by.Client().ShowGump(gump.Warning("Dismiss", warning, func(yes bool) {
		if yes {
			act.Do(by, a, func() error {
				by.Tell(h.Mobile().Name() + " is dismissed.")
				h.Mobile().Delete()
				return nil
			})
		}
	}))
}

// belongings returns what the hireling has from its owner.
func (h *hireling) belongings() (items []*world.Item) {
	for it := range h.Mobile().Equipment() {
		if it.Is(packKind) {
			items = slices.AppendSeq(items, it.Contents())
		} else if !slices.Contains(h.livery, world.RefTo(it)) {
			items = append(items, it)
		}
	}
	return items
}
