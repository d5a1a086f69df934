package guilds

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/plugins/internal/words"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// showPage shows a page whose answer counts only while the player's guild and
// rank are what they were, so a button that is shown needs no further check of those.
func showPage(m *world.Mobile, page *gump.Gump, ties ...world.Tie) {
	m.Client().ShowGump(page, append(ties, unchanged(m))...)
}

func unchanged(m *world.Mobile) world.Tie {
	g, rank := Of(m), RankOf(m)
	return world.Tie{While: func() bool { return Of(m) == g && RankOf(m) == rank }}
}

// only returns a widget, or nil if it is not for this page.
func only(shown bool, w gump.Widget) gump.Widget {
	if !shown {
		return nil
	}
	return w
}

func managing() act.Action { return act.Action{Name: "guilds.manage", Stealthy: true} }

// always returns a change that cannot fail as one that could.
func always(change func()) func() error {
	return func() error {
		change()
		return nil
	}
}

func manage(m *world.Mobile, change func()) { act.Do(m, managing(), always(change)) }

// careful returns a button that asks before it does something.
func careful(m *world.Mobile, label, warning string, do func(), ties ...world.Tie) gump.Widget {
	return ui.Link(label, func() {
		showPage(m, gump.Warning(label, warning, func(ok bool) {
			if ok {
				do()
			}
		}), ties...)
	})
}

const rowsPerPage = 9

// showList shows the items whose text has some letters, with a field to search for others.
func showList[T comparable](m *world.Mobile, list gump.List[T], text func(T) string, sought string) {
	all, field := list, gump.Entry(sought, longestTitle)
	list.PerPage, list.Items = rowsPerPage, nil
	for _, item := range all.Items {
		if contains(text(item), sought) {
			list.Items = append(list.Items, item)
		}
	}
	search := gump.Button("Search", func(r *gump.Reply) { showList(m, all, text, r.Text(field)) })
	list.Above = gump.Row(gump.Label("Name"), field, search, ui.Link("Back", func() { showOwnGuild(m) }))
	show := func(page *gump.Gump) { showPage(m, page) }
	show(list.Page(0, show))
}

func contains(text, sought string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(words.SingleSpaced(sought)))
}

func showOwnGuild(m *world.Mobile) {
	if g := Of(m); g != nil {
		g.show(m)
	} else {
		showFounding(m, "", "")
	}
}

// show shows the guild's page, to a member or a stranger.
func (g *Guild) show(m *world.Mobile) {
	if !g.stands() {
		m.Explain(world.ErrLapsed)
		return
	}
	own := Of(m)
	buttons, tie := directoryButton(m), world.Tie{}
	if own == g {
		buttons = g.ownButtons(m)
	} else if own != nil {
		tie = own.treatyTie(g)
		buttons = gump.Column(own.treaty(m, g, tie), buttons)
	}
	showPage(m, gump.Dialog(g.String(),
		gump.Table(nil,
			ui.Fact("Leader", g.Leader().Name()),
			ui.Fact("Members", strconv.Itoa(len(g.members))),
			only(own == g, ui.Fact("Your rank", RankOf(m).String())),
		),
		gump.Text(cmp.Or(g.charter, "It has no charter.")),
		buttons,
	), tie)
}

func (g *Guild) ownButtons(m *world.Mobile) gump.Widget {
	mb := memberOf(m)
	naming := "Hide my guild"
	if mb.unnamed {
		naming = "Show my guild"
	}
	toggle := func() {
		manage(m, func() { mb.setUnnamed(!mb.unnamed) })
		g.show(m)
	}
	return gump.Table(nil,
		gump.Row(ui.Link("The members", func() { g.showMembers(m) }), directoryButton(m), only(mb.rank.recruits(), ui.Link("Invite", func() { g.invite(m) }))),
		gump.Row(ui.Link(naming, toggle), careful(m, "Resign", "You will need an invitation to return. The last to leave ends the guild.", func() { resign(m) })),
		only(mb.rank == Leader, gump.Row(
			ui.Link("Write the charter", func() { g.showCharter(m) }),
			careful(m, "Disband", "The guild ends for all its members, and the fee is not returned.", func() { act.Do(m, managing(), g.disbandInPeace) }),
		)),
	)
}

func (g *Guild) showCharter(m *world.Mobile) {
	const width, height = 400, 80
	field := gump.Entry(g.charter, longestCharter)
	save := gump.Button("Save", func(r *gump.Reply) {
		manage(m, func() { g.SetCharter(words.SingleSpaced(r.Text(field))) })
		showOwnGuild(m)
	})
	showPage(m, gump.Dialog("The charter", gump.Row(gump.Label("Charter"), gump.Box(width, height, field)), gump.Row(save, ui.Link("Back", func() { g.show(m) }))))
}
