package playervendors

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// A vendor is the part of a hireling that sells what is in its backpack.
//
//uokit:saved playervendors.vendor v1
type vendor struct {
	world.MobilePart
	gold    int64       // the owner's
	advance int64       // wages that the contract has paid
	payday  world.Timer `save:"fire=drawWage"`

	sales uint32 `save:"-"` // how many of the changes to its pack were sales
}

func vendorOf(m *world.Mobile) *vendor {
	if m == nil {
		return nil
	}
	return world.PartOf[*vendor](m)
}

func isVendor(m *world.Mobile) bool { return vendorOf(m) != nil }

// HireVendor makes a vendor for a player's character, without a contract or a contract's checks.
// Its goods go in its Backpack, and then get [SetOffer]. It fails with [world.ErrBadPlace] outside a house.
func HireVendor(owner *world.Mobile, at world.Place) (*world.Mobile, error) {
	v := &vendor{advance: stateOf(owner.World()).Advance}
	m, err := hire(owner, at, VendorKind, v)
	if err != nil {
		return nil, err
	}
	// Those that are made at once are not all paid at once.
	v.repeatPayday(day+time.Duration(m.Rolled("payday", 0, 59))*time.Second, day)
	if _, err := m.World().NewItem(packKind, 1, world.WornBy(m)); err != nil {
		m.Delete()
		return nil, err
	}
	return m, nil
}

func (v *vendor) hireling() *hireling { return hirelingOf(v.Mobile()) }
func (v *vendor) pack() *world.Item   { return v.Mobile().Backpack() }

// shopping is all that a customer does, with the vendor or with something in its pack.
func (v *vendor) shopping(by *world.Mobile) act.Action {
	return act.Action{Name: "playervendors.shop", Target: v.Mobile(), Check: func() error {
		if houses.RankOf(v.hireling().house.Get(), by) == houses.Banned {
			return world.Denied("You are banned from this house.")
		}
		return nil
	}}
}

// OnUse opens the owner's gump, or the goods for anyone else, in place of the paperdoll.
func (v *vendor) OnUse(e *world.Use) {
	e.Deny("")
	if by := e.By; by == v.hireling().owner() {
		v.status(by)
	} else {
		v.browse(by, v.pack())
	}
}

func (v *vendor) OnHeard(e *world.Heard) {
	switch by := e.By; { // each word has one phrase for any vendor, and one for a vendor that is named
	case asks(e, 0x003C, 0x0171, "buy", vendors.Sells):
		act.Ask(by, v.shopping(by), world.Aim{Prompt: "Select the item you wish to buy."}, func(t world.Target) error { return offer(by, t.Item()) })
	case asks(e, 0x003D, 0x0172, "browse", isVendor):
		v.browse(by, v.pack())
	case asks(e, 0x003E, 0x0173, "collect", isVendor):
		v.hireling().manage(by, func() error { return v.collect(by, v.gold) })
	case asks(e, 0x003F, 0x0174, "status", isVendor):
		v.status(by)
	}
}

// browse opens the pack, or a bag in it.
func (v *vendor) browse(by *world.Mobile, bag *world.Item) {
	act.Do(by, v.shopping(by), func() error { return by.Client().Open(bag) })
}

func (v *vendor) status(by *world.Mobile) {
	v.hireling().manage(by, func() error { return v.showStatus(by) })
}

func (v *vendor) showStatus(by *world.Mobile) error {
	h, amount, wage := v.hireling(), gump.Entry("", 15), v.wage()
	move := func(label string, blank func() int64, do func(*world.Mobile, int64) error) gump.Widget {
		return h.button(by, label, func(r *gump.Reply) error {
			n, ok := parseGold(r.Text(amount))
			if r.Text(amount) == "" {
				n, ok = blank(), true
			}
			if ok {
				by.Explain(do(by, n))
			} else {
				by.Explain(errAmount)
			}
			return v.showStatus(by)
		})
	}
	paidFor := "ever"
	if wage > 0 {
		paidFor = money.Format((v.gold+v.advance)/wage) + " more days"
	}
	return h.show(by, "Your vendor",
		gump.Table(nil,
			ui.Fact("Name", v.Mobile().Name()),
			ui.Fact("Goods", fmt.Sprintf("%d of %d", v.pack().Count(), v.pack().Kind().Container.MaxItems)),
			ui.Fact("Gold held", money.Format(v.gold)),
			ui.Fact("Wages paid in advance", money.Format(v.advance)),
			ui.Fact("Wage for a day", money.Format(wage)),
			ui.Fact("Can be paid for", paidFor),
		),
		gump.Row(gump.Label("Amount"), amount, move("Collect", func() int64 { return v.gold }, v.collect), move("Pay in", v.wage, v.payIn)),
		gump.Row(
			h.button(by, "See the goods", func(*gump.Reply) error { return by.Client().Open(v.pack()) }),
			ui.Link("Set a price", func() {
				act.Ask(by, h.managing(by), world.Aim{Prompt: "Which of the goods do you want to price?"}, func(t world.Target) error { return v.askPrice(by, t.Item()) })
			}),
		),
	)
}

// OnReceive takes the owner's gold for wages, and anything else of theirs for sale.
func (v *vendor) OnReceive(e *world.Receive) {
	by, it := e.By, e.Item
	a := v.hireling().managing(by)
	if worth := money.Worth(it); worth > 0 {
		a.Then = func() error { return v.fund(by, worth, func() error { it.Delete(); return nil }) }
	}
	if err := act.Begin(by, a); err != nil {
		by.Explain(err)
		e.Deny("")
	}
	e.Into = v.pack()
}
