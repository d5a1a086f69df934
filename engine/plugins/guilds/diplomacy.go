package guilds

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

func directoryButton(m *world.Mobile) gump.Widget {
	return ui.Link("All guilds", func() { showDirectory(m) })
}

// showDirectory lists the guilds by name, after those with which the player's own has dealings.
func showDirectory(m *world.Mobile) {
	own := Of(m)
	byName := func(a, b *Guild) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	var dealt, rest []*Guild
	for _, g := range slices.SortedFunc(All(m.World()), byName) {
		if own.dealings(g) != "" {
			dealt = append(dealt, g)
		} else {
			rest = append(rest, g)
		}
	}
	showList(m, gump.List[*Guild]{
		Title: "All guilds", Items: append(dealt, rest...),
		Header: gump.Row(gump.Label("Guild"), gump.Label("Size")),
		Row: func(_ int, g *Guild) gump.Widget {
			return gump.Row(ui.Link(g.String(), func() { g.show(m) }), gump.Label(strconv.Itoa(len(g.members))), gump.Label(own.dealings(g)))
		},
	}, (*Guild).String, "")
}

// dealings says in a few words what there is between the guild, which may be nil, and another.
func (g *Guild) dealings(other *Guild) string {
	if g == nil {
		return ""
	}
	theirs, offered := other.offers[g.id]
	ours, offering := g.offers[other.id]
	switch {
	case g.surrendered(other):
		return "Surrendered"
	case offered:
		return "Offers " + strings.ToLower(theirs.String())
	case offering:
		return ours.String() + " asked"
	case g.StanceTo(other) != Peace:
		return g.StanceTo(other).String()
	}
	return ""
}

// surrendered reports whether either of two guilds has, to the other.
func (g *Guild) surrendered(other *Guild) bool {
	_, we := g.surrenders[other.id]
	_, they := other.surrenders[g.id]
	return we || they
}

// treatyTie holds while the dealings with another guild are what they were.
func (g *Guild) treatyTie(other *Guild) world.Tie {
	was := g.dealings(other)
	return world.Tie{While: func() bool { return other.stands() && g.dealings(other) == was }}
}

// offerPause keeps an officer from pestering other guilds.
const offerPause = 10 * time.Second

// treaty returns the guild's dealings with another, and the buttons with which a member can change them.
func (g *Guild) treaty(m *world.Mobile, other *Guild, tie world.Tie) gump.Widget {
	rank, stance := RankOf(m), g.StanceTo(other)
	do := func(a act.Action, change func() error) func() {
		return func() {
			act.Do(m, a, change)
			other.show(m)
		}
	}
	surely := func(change func()) func() { return do(managing(), always(change)) }
	offer := func(label string, s Stance) gump.Widget {
		offering := managing()
		offering.Busy, offering.Cooldown = "guilds.offer", offerPause
		return only(rank.decides(s), ui.Link(label, do(offering, func() error { return g.offer(other, s) })))
	}
	theirs, offered := other.offers[g.id]
	ours, offering := g.offers[other.id]
	var buttons []gump.Widget
	switch {
	case g.surrendered(other):
		return ui.Fact("Dealings", g.dealings(other))
	case offered && rank.decides(theirs):
		buttons = append(buttons,
			ui.Link("Accept", do(managing(), func() error { return g.accept(other) })),
			ui.Link("Decline", surely(func() { other.removeFromOffers(g.id) })))
	case offering && rank.decides(ours):
		buttons = append(buttons, ui.Link("Withdraw the offer", surely(func() { g.removeFromOffers(other.id) })))
	case offered, offering:
	case stance == Peace:
		buttons = append(buttons, offer("Offer war", War), offer("Offer an alliance", Alliance))
	case stance == War:
		buttons = append(buttons, offer("Offer peace", Peace))
	case rank.decides(Alliance):
		buttons = append(buttons, careful(m, "End the alliance", "It ends at once.", surely(func() { g.SetStance(other, Peace) }), tie))
	}
	if stance == War && rank.decides(War) {
		buttons = append(buttons, careful(m, "Surrender", "Both guilds are told, and the war ends a little later.", surely(func() { g.surrender(other) }), tie))
	}
	return gump.Column(ui.Fact("Dealings", cmp.Or(g.dealings(other), Peace.String())), gump.Row(buttons...))
}
