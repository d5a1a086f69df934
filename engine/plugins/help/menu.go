package help

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine/plugins/social"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const (
	longestText = 200
	longestName = 30

	// The client wraps what is typed, and does not scroll it. These pixels hold the longest text in four lines.
	entryWidth, entryHeight = 420, 78
)

const beingSeenTo = "One of the staff is seeing to your page."

// Menu comes when a player is about to be shown the menu. It goes to the player. A hook may add to its Buttons.
type Menu struct {
	By      *world.Mobile
	Buttons []gump.Widget
}

// MenuHook is a part that answers [Menu].
type MenuHook interface{ OnMenu(*Menu) }

func (st *state) showMenu(e *social.Help) {
	if e.Answered {
		return
	}
	e.Answered = true
	m := e.By
	var buttons []gump.Widget
	if st.StuckUses > 0 {
		buttons = append(buttons, ui.Link("I am stuck: move me to a town", func() { st.offerTowns(m) }))
	}
	if in := world.PartOf[*inbox](m.Account()); in != nil {
		buttons = append(buttons, ui.Link("Read the staff's answers", func() { in.show(m) }))
	}
	buttons = world.EmitTo(m, Menu{By: m, Buttons: buttons}, MenuHook.OnMenu).Buttons
	m.Client().ShowGump(gump.Dialog("Help", slices.Concat([]gump.Widget{gump.Text(e.Text)}, buttons, st.paging(m))...))
}

// paging is the part of the menu that shows a player's page, or begins one.
func (st *state) paging(m *world.Mobile) []gump.Widget {
	if p, place := st.pageOf(m); p != nil {
		status := placeLine(place)
		if p.claimer != "" {
			status = beingSeenTo
		}
		return []gump.Widget{gump.Label(status), gump.Text(p.text), ui.Link("Withdraw my page", func() { st.withdraw(m) })}
	}
	about := func(c Category) gump.Widget { return ui.Link(string(c), func() { st.askTrouble(m, c) }) }
	return []gump.Widget{gump.Label("Page the staff about:"), gump.Table(nil,
		gump.Row(about(Question), about(Bug), about(Stuck)),
		gump.Row(about(Harassment), about(Account), about(Other)),
	)}
}

func (st *state) askTrouble(m *world.Mobile, about Category) {
	trouble, accused := gump.Entry("", longestText), gump.Entry("", longestName)
	widgets := []gump.Widget{gump.Row(gump.Label("The trouble"), gump.Box(entryWidth, entryHeight, trouble))}
	if about == Harassment {
		widgets = append(widgets, gump.Row(gump.Label("Who did it"), accused))
		if st.SpeechTime > 0 {
			widgets = append(widgets, gump.Text("The staff will see what you have lately said and heard, and what that player has said."))
		}
	}
	send := gump.Button("Page the staff", func(r *gump.Reply) { m.Explain(Send(m, about, r.Text(trouble), r.Text(accused))) })
	m.Client().ShowGump(gump.Dialog("Page the staff: "+string(about), append(widgets, gump.Row(send, gump.Button("Cancel", nil)))...))
}
