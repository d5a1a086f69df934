package boards

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const longestTitle = 21 // what the client's window shows

// showUpkeep shows a board's keeper its posts, from one on. The client's own window lets only a poster remove one.
func (b *board) showUpkeep(by *world.Mobile, from int) {
	keeps := world.Tie{While: func() bool { return b.keptBy(by) }}
	show := func(g *gump.Gump) {
		g.X, g.Y = 0, 0 // a client puts it where the last of its name was, so it needs room to grow
		by.Client().ShowGump(g, act.Tie(by, b.reading(by, houses.Stranger)), keeps)
	}
	list := gump.List[Post]{Title: "Upkeep of the board", Items: slices.Clone(b.posts), PerPage: 5, Above: b.form(by)}
	list.Row = func(i int, p Post) gump.Widget {
		if poster := p.Poster.Get(); poster != nil && by.Access() > world.AccessPlayer {
			p.Name = poster.Name()
		}
		return gump.Row(gump.Label(p.Name), gump.Label(p.Subject), ui.Link("Remove", func() {
			by.Explain(remove(by.Client(), b.Item().Serial(), p.Serial))
			b.showUpkeep(by, i)
		}))
	}
	show(list.Page(from, show))
}

// form sets the title and, in a house, who may post.
func (b *board) form(by *world.Mobile) gump.Widget {
	title := gump.Entry(b.Item().Name(), longestTitle)
	posters := gump.Radios(int(b.posters), "Anyone may post", "Friends may post", "Co-owners may post", "Only the owner may post") // by rank
	okay := gump.Button("Okay", func(r *gump.Reply) {
		b.Item().SetName(strings.TrimSpace(r.Text(title)))
		if b.house() != nil && r.Chosen(posters) >= 0 {
			b.setPosters(houses.Rank(r.Chosen(posters)))
		}
		by.Tell("The board is changed.")
	})
	form := gump.Row(gump.Label("Title"), title, okay)
	if b.house() == nil {
		return form
	}
	return gump.Column(posters, form)
}
