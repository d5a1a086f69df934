package staff

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

type whoArgs struct {
	PartOfName string `arg:"rest,optional"`
}

func (t *tools) who(c *engine.Call, a *whoArgs) error {
	if c.By != nil {
		t.screen(c, "who", counselor).who(a.PartOfName)
		return nil
	}
	findPlayers(c, a.PartOfName, func(all []*world.Mobile) {
		for _, m := range all[:min(len(all), mostLines)] {
			c.Reply(strings.Join(playerFacts(m), ", "))
		}
		if len(all) > mostLines {
			c.Replyf("And %d more. Give a part of a name to list fewer.", len(all)-mostLines)
		}
		c.Reply(count(len(all), "player") + ".")
	})
	return nil
}

// findPlayers calls then with those whom the caller may know of, and who have some text in their names.
func findPlayers(c *engine.Call, text string, then func([]*world.Mobile)) {
	var all []named[*world.Mobile]
	for client := range c.World.Clients() {
		if m := client.Mobile(); known(c, m) {
			all = append(all, named[*world.Mobile]{m.Name(), m})
		}
	}
	sift(c, all, text, then)
}

// playerFacts are a character's name, standing and place. They tell nothing of its account.
func playerFacts(m *world.Mobile) []string {
	standing := m.Access().String()
	for _, flag := range []struct {
		on   bool
		word string
	}{{m.Dead(), "dead"}, {m.Hidden(), "hidden"}, {isSquelched(m), "squelched"}} {
		if flag.on {
			standing += " " + flag.word
		}
	}
	return []string{describe(m), standing, fmt.Sprint(m.Position(), " ", m.Map())}
}

func (s screen) who(searched string) {
	findPlayers(s.Call, searched, func(all []*world.Mobile) {
		text := gump.Entry(searched, 30)
		list := gump.List[*world.Mobile]{
			Title: "Who: " + count(len(all), "player"), Items: all, Header: gump.Row(ui.Labels("Character", "Rank", "At")...),
			Above: gump.Row(gump.Label("Name"), gump.Box(200, 0, text), gump.Button("Search", func(r *gump.Reply) { s.who(r.Text(text)) })),
		}
		list.Row = func(i int, m *world.Mobile) gump.Widget {
			if m.Client() == nil || !known(s.Call, m) {
				return gump.Label("(has left)")
			}
			back := func() { s.show(list.Page(i, s.show)) }
			return gump.Row(append(ui.Labels(playerFacts(m)...), ui.Link("Open", func() { s.player(m, back) }))...)
		}
		s.show(list.Page(0, s.show))
	})
}

// player shows what the caller can do to a character.
func (s screen) player(m *world.Mobile, back func()) {
	if m.Deleted() || !known(s.Call, m) {
		back()
		return
	}
	again := func() { s.player(m, back) }
	do := func(label string) gump.Widget { return s.button(label, again, "on", id(m), strings.ToLower(label)) }
	either := func(first bool, a, b string) gump.Widget {
		if first {
			return do(a)
		}
		return do(b)
	}
	facts := playerFacts(m)
	widgets := []gump.Widget{gump.Row(ui.Labels(facts[1:]...)...), gump.Row(s.button("Go", again, "go", id(m)), do("Props"), do("Skills"))}
	if rank(s.Call) >= gameMaster && outrank(s.Call, m.Account()) == nil {
		widgets = append(widgets, gump.Row(
			do("Bring"), do("Bank"), either(m.Dead(), "Resurrect", "Kill"), either(isSquelched(m), "Unsquelch", "Squelch"), do("Kick"),
		))
	}
	s.show(gump.Dialog(facts[0], append(widgets, ui.Link("Back", back))...))
}
