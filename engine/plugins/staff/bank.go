package staff

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/ui"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// bank opens a character's box. A client shows one only of someone in its view, so otherwise it is listed.
func (t *tools) bank(c *engine.Call, m *world.Mobile) (string, error) {
	switch {
	case !money.Listed(c.World):
		return "", errors.New("this shard lacks the plugin money, which has the banks")
	case m.Account() == nil:
		return "", errNoCharacter
	case !maySearch(c, m):
		return "", errRank
	case m == c.By:
		return "", money.OpenBank(m)
	}
	box, err := money.Box(m)
	if err != nil {
		return "", err
	}
	funds := money.FundsOf(m)
	summary := fmt.Sprintf("The bank box of %s has %s, with %s in coins. The account has %s gold.",
		describe(m), count(box.Count(), "item"), money.Format(funds.Bank), money.Format(funds.Account))
	if c.By != nil && c.By.Client().Open(box) == nil {
		return summary, nil
	}
	contents := slices.Collect(box.Inventory())
	if c.By != nil {
		t.screen(c, "bank", gameMaster).listBox(m, contents, 0)
		return summary, nil
	}
	for _, it := range contents[:min(len(contents), mostLines)] {
		c.Replyf("%d of %s, in %s", it.Amount(), describe(it), describe(it.Place().Container()))
	}
	if len(contents) > mostLines {
		c.Replyf("And %d more.", len(contents)-mostLines)
	}
	return summary, nil
}

func (s screen) listBox(owner *world.Mobile, contents []*world.Item, row int) {
	s.tie.While = func() bool { return !owner.Deleted() && maySearch(s.Call, owner) }
	if !s.tie.While() {
		return
	}
	s.show(gump.List[*world.Item]{
		Title: "Bank box of " + describe(owner), Items: contents, Header: gump.Row(ui.Labels("Item", "Amount", "In")...),
		Row: func(i int, it *world.Item) gump.Widget {
			if it.Deleted() || !it.Within(owner.Bank()) {
				return gump.Label("(is gone)")
			}
			again := func() { s.listBox(owner, contents, i) }
			return gump.Row(append(ui.Labels(describe(it), strconv.Itoa(it.Amount()), it.Place().Container().Name()),
				s.button("Props", again, "props", id(it)), s.button("Bring", again, "bring", id(it)))...)
		},
	}.Page(row, s.show))
}
