package guilds

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

func (g *Guild) showMembers(by *world.Mobile) {
	showList(by, gump.List[*world.Mobile]{
		Title: "The members", Items: g.Members(),
		Header: gump.Row(gump.Label("Member"), gump.Label("Rank"), gump.Label("Title")),
		Row: func(_ int, m *world.Mobile) gump.Widget {
			mb := memberOf(m)
			if Of(m) != g {
				return gump.Row(gump.Label(m.Name()))
			}
			name := gump.Label(m.Name())
			if mb.answersTo(by) {
				name = ui.Link(m.Name(), func() { g.showMember(by, m) })
			}
			return gump.Row(name, gump.Label(mb.rank.String()), gump.Label(mb.title), only(m.Client() != nil, gump.Label("Online")))
		},
	}, (*world.Mobile).Name, "")
}

// answersTo reports whether another member may change the member. Those who may change others may change their own titles.
func (mb *member) answersTo(by *world.Mobile) bool {
	return RankOf(by).recruits() && (mb.rank < RankOf(by) || mb.Mobile() == by)
}

func (g *Guild) showMember(by, m *world.Mobile) {
	mb := memberOf(m)
	if Of(m) != g || !mb.answersTo(by) {
		by.Explain(world.ErrLapsed)
		return
	}
	var ranks []string
	for r := Recruit; r < RankOf(by) && m != by; r++ {
		ranks = append(ranks, r.String())
	}
	tie, held := unchanged(m), int(mb.rank-Recruit)
	title, rank := gump.Entry(mb.title, longestTitle), gump.Radios(held, ranks...)
	save := gump.Button("Save", func(r *gump.Reply) {
		act.Do(by, managing(), func() error {
			if chosen := r.Chosen(rank); chosen >= 0 && chosen != held {
				SetRank(m, Recruit+Rank(chosen))
				m.Notify("Your rank in the guild is now " + ranks[chosen] + ".")
			}
			return SetTitle(m, r.Text(title))
		})
		g.showMembers(by)
	})
	dismiss := func() {
		m.Notify("You have been dismissed from your guild.")
		Remove(m)
	}
	crown := func() { SetRank(m, Leader) }
	showPage(by, gump.Dialog(m.Name(),
		gump.Row(gump.Label("Title"), title),
		only(m != by, rank),
		gump.Row(save, ui.Link("Back", func() { g.showMembers(by) })),
		only(m != by, gump.Row(
			careful(by, "Dismiss", m.Name()+" will no longer be in the guild.", func() { manage(by, dismiss) }, tie),
			only(RankOf(by) == Leader, careful(by, "Make leader", m.Name()+" will lead, and you will be a member.", func() { manage(by, crown) }, tie)),
		)),
	), tie)
}
