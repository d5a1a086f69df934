package houses

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/plugins/internal/words"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

//uokit:saved houses.sign v1
type sign struct {
	world.ItemPart
	house world.Ref[world.Item] `save:"noclone"`
}

func (s *sign) OnTooltip(t *world.Tooltip) {
	if h := houseOf(s.house.Get()); h != nil {
		t.Text(h.title())
		t.Text("Owner: " + h.ownerName())
		if condition := h.condition(); condition != "" {
			t.Text("This structure is " + condition + ".")
		}
		if h.public {
			t.Text("Open to the public")
		}
	}
}

func (s *sign) OnUse(e *world.Use) {
	if h := houseOf(s.house.Get()); h != nil && act.Allow(e.By, h.managing(e.By, Banned)) {
		h.visit(e.By)
		h.showMenu(e.By)
	}
}

// OnDeleted takes the house along, since staff cannot point at a multi.
func (s *sign) OnDeleted(*world.Deleted) {
	if h := houseOf(s.house.Get()); h != nil && h.sign.Get() == s.Item() {
		h.Item().Delete()
	}
}

// takesAn matches names such as "inn" and "8 by 8 house".
var takesAn = regexp.MustCompile(`^([aeiou8]|1[18] )`)

func (h *house) title() string {
	article := "a "
	if takesAn.MatchString(h.Item().Name()) {
		article = "an "
	}
	return cmp.Or(h.name, article+h.Item().Name())
}

func (h *house) ownerName() string {
	if owner := h.owner.Get(); owner != nil {
		return owner.Name()
	}
	return "no one"
}

// atSign is like tie, but the mobile must also have the sign in view.
func (h *house) atSign(m *world.Mobile, least Rank) world.Tie {
	t := h.tie(m, least)
	if it := h.sign.Get(); it != nil {
		t.To, t.Range = it, world.ViewRange
	}
	return t
}

// SignMenu asks for more buttons on the gump of a house's sign.
type SignMenu struct {
	By      *world.Mobile
	House   *world.Item
	buttons []gump.Widget
}

// Add adds a button. When it is pressed, the player still has the sign in view and their rank.
func (e *SignMenu) Add(label string, pressed func()) {
	e.buttons = append(e.buttons, ui.Link(label, pressed))
}

func (h *house) showMenu(m *world.Mobile) {
	const buttonsInRow = 4
	rank, plan := h.rank(m), h.plan()
	facts := []gump.Widget{ui.Fact("Name", h.title()), ui.Fact("Owner", h.ownerName()), ui.Fact("Built", h.built.UTC().Format("2 January 2006"))}
	if condition := h.condition(); condition != "" {
		facts = append(facts, ui.Fact("Condition", condition))
	}
	if rank >= Friend {
		lockdowns, secures := h.used()
		facts = append(facts, ui.Fact("Lockdowns", fmt.Sprint(lockdowns, " of ", plan.Lockdowns)), ui.Fact("Secures", fmt.Sprint(secures, " of ", plan.Secures)))
	}
	button := func(label string, do func(*world.Mobile)) gump.Widget {
		return ui.Link(label, func() { do(m) })
	}
	list := func(r Rank) gump.Widget { return ui.Link(listName(r), func() { h.showList(m, r, 0) }) }
	var actions, more []gump.Widget
	if rank >= Friend {
		actions = append(actions, gump.Row(list(CoOwner), list(Friend), list(Banned), button("Eject", h.askToEject)))
	}
	if rank >= CoOwner {
		actions = append(actions, gump.Row(button("Lock down", h.askToLockDown), button("Secure", h.askToSecure), button("Release", h.askToRelease)))
	}
	if rank == Owner {
		actions = append(actions, gump.Row(
			button("Rename", h.askForName), button("Change locks", h.relock), button("Transfer", h.askToTransfer), button("Demolish", h.askToDemolish)))
		toggle := "Make public"
		if h.public {
			toggle = "Make private"
		}
		more = append(more, button(toggle, h.togglePublic))
	}
	more = world.Emit(h.World(), SignMenu{By: m, House: h.Item(), buttons: more}).buttons
	for row := range slices.Chunk(more, buttonsInRow) {
		actions = append(actions, gump.Row(row...))
	}
	actions = append(actions, gump.Row(gump.Button("Done", nil)))
	g := gump.Dialog("House", gump.Table(nil, facts...), gump.Table(nil, actions...))
	g.X, g.Y = 50, 50 // a client puts an owner's large one where a stranger's small one was
	m.Client().ShowGump(g, h.atSign(m, rank))
}

func listName(r Rank) string {
	switch r {
	case CoOwner:
		return "Co-owners"
	case Friend:
		return "Friends"
	}
	return "Bans"
}

// showList shows the page of those of a rank that has the one at an index.
func (h *house) showList(m *world.Mobile, rank Rank, index int) {
	show := func(g *gump.Gump) { m.Client().ShowGump(g, h.atSign(m, Friend)) }
	guests := h.guestsOf(rank)
	button := func(label string, do func()) gump.Widget {
		if h.rank(m) < rank.authority() {
			return nil
		}
		return ui.Link(label, do)
	}
	show(gump.List[*world.Mobile]{
		Title: listName(rank), Items: guests,
		Above: gump.Label(fmt.Sprint(len(guests), " of ", stateOf(h.World()).most(rank))),
		Row: func(i int, guest *world.Mobile) gump.Widget {
			return gump.Row(gump.Label(guest.Name()), button("Remove", func() {
				if h.guests[world.RefTo(guest)] == rank {
					m.Explain(h.appoint(m, guest, Stranger))
				}
				h.showList(m, rank, i)
			}))
		},
		Below: gump.Row(button("Add", func() { h.askToAppoint(m, rank) }), ui.Link("Back", func() { h.showMenu(m) })),
	}.Page(index, show))
}

func (h *house) askForName(m *world.Mobile) {
	name := gump.Entry(h.name, 40)
	okay := gump.Button("Okay", func(r *gump.Reply) {
		h.setName(words.SingleSpaced(r.Text(name)))
		h.showMenu(m)
	})
	m.Client().ShowGump(gump.Dialog("Rename the house", gump.Row(gump.Label("Name"), name), gump.Row(okay, gump.Button("Cancel", nil))), h.atSign(m, Owner))
}

func (h *house) relock(m *world.Mobile) {
	h.changeLocks(m)
	m.Tell("The locks are changed.")
}
