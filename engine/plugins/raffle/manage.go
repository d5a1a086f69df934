package raffle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

func (t ticket) name() string {
	if m := t.holder.Get(); m != nil {
		return m.Name()
	}
	return "(deleted)"
}

func (t ticket) account() string {
	if m := t.holder.Get(); m != nil && m.Account() != nil {
		return m.Account().Name()
	}
	return ""
}

func compareFold(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }

func byName(a, b ticket) int    { return compareFold(a.name(), b.name()) }
func byAccount(a, b ticket) int { return compareFold(a.account(), b.account()) }
func byAddress(a, b ticket) int { return a.from.Compare(b.from) }

// manage shows the page of tickets that has the one at an index.
func (s *stone) manage(m *world.Mobile, order func(a, b ticket) int, index int) {
	show := func(g *gump.Gump) { m.Client().ShowGump(g, s.seer()) }
	sorter := func(label string, order func(a, b ticket) int) gump.Widget {
		return gump.Button(label, func(*gump.Reply) { s.manage(m, order, 0) })
	}
	var cancel gump.Widget
	if s.committed() {
		cancel = gump.Button("Call off", func(*gump.Reply) {
			show(gump.Warning("Call off the raffle", "Its tickets and its writ become void, and no gold is refunded.", func(ok bool) {
				if ok {
					s.cancel()
				}
			}))
		})
	}
	show(gump.List[ticket]{
		Title:  "Raffle tickets",
		Items:  slices.SortedStableFunc(slices.Values(s.tickets), order),
		Above:  gump.Column(gump.Label(s.describeState()), gump.Label(fmt.Sprintf("Tickets: %d, now at %s gold", len(s.tickets), money.Format(s.price)))),
		Header: gump.Row(sorter("Name", byName), sorter("Account", byAccount), sorter("Address", byAddress), gump.Label("Bought")),
		Row: func(i int, t ticket) gump.Widget {
			return gump.Row(gump.Label(t.name()), gump.Label(t.account()), gump.Label(t.from.String()), gump.Label(t.bought.UTC().Format("2 Jan 15:04")),
				gump.Button("Delete", func(*gump.Reply) {
					if at := slices.Index(s.tickets, t); at >= 0 { // another seer may have been first
						s.removeFromTicketsAt(at)
					}
					s.manage(m, order, i)
				}))
		},
		Below: gump.Row(gump.Button("Done", nil), cancel),
	}.Page(index, show))
}

func (s *stone) describeState() string {
	switch s.state {
	case active:
		return "Open until " + date(s.end()) + ": " + s.describePlot()
	case leased:
		return "Leased until " + date(s.end()) + ": " + s.describePlot()
	case expired:
		return "The lease has expired."
	}
	return "Not open."
}
