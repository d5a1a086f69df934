package help

import (
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const (
	linesPerPage = 25  // of a log of speech
	speechWidth  = 560 // in pixels
)

// A desk shows the queue to a member of staff. Its buttons give commands, so they are checked and logged as typed ones are.
type desk struct {
	*state
	by *world.Mobile
}

// window returns what shows the gumps of one name, which answer only a rank.
func (d desk) window(name string, least world.Access) func(*gump.Gump) {
	return func(g *gump.Gump) {
		g.Name = Name + "." + name
		g.X, g.Y = 0, 0 // a client puts it where the last of its name was, so it needs room to grow
		d.by.Client().ShowGump(g, world.Tie{Access: least})
	}
}

func (d desk) give(line string) {
	_ = d.setup.Shard().Execute(engine.CallerOf(d.by), line) // which has told the player
}

func (d desk) showQueue(all []*page) {
	list := gump.List[*page]{
		Title: "Pages", Items: all, Header: gump.Row(ui.Labels("Page", "About", "From", "Waited", "Claimed by")...),
		Row: func(_ int, p *page) gump.Widget {
			cells := ui.Labels(fmt.Sprint(p.number), p.category, p.name, p.waited(), p.claimer)
			return gump.Row(append(cells, ui.Link("Open", func() { d.give(fmt.Sprint("page ", p.number)) }))...)
		},
	}
	show := d.window("queue", world.AccessCounselor)
	show(list.Page(0, show))
}

func (d desk) showPage(p *page) {
	text := gump.Entry("", longestText)
	button := func(label, command string, answers bool) gump.Widget {
		return gump.Button(label, func(r *gump.Reply) {
			line := fmt.Sprint(command, " ", p.number)
			if answers {
				line += " " + r.Text(text)
			}
			d.give(line)
			if table(d.world).Get(p.number) == nil {
				d.give("pages")
			} else {
				d.showPage(p)
			}
		})
	}
	claim := button("Claim", "claimpage", false)
	if p.claimer != "" {
		claim = button("Unclaim", "unclaimpage", false)
	}
	tools := []gump.Widget{
		button("Send", "answerpage", true), button("Close page", "closepage", true),
		claim, button("Go", "gopage", false), ui.Link("Back", func() { d.give("pages") }),
	}
	if d.mayRead(d.by.Access(), p) {
		tools = append(tools, ui.Link("Speech", func() {
			c := &engine.Call{Caller: engine.CallerOf(d.by), World: d.world}
			d.showPage(p)
			d.tellSpeech(c, fmt.Sprint("Speech of page ", p.number), Speech(c, p.number))
		}))
	}
	show := d.window("page", world.AccessCounselor)
	show(gump.Dialog(fmt.Sprintf("Page %d: %s", p.number, p.category), gump.Text(strings.Join(p.details(), "\n")),
		gump.Row(gump.Label("Answer"), gump.Box(entryWidth, entryHeight, text)), gump.Row(tools...)))
}

func (d desk) showSpeech(title string, lines []Line) {
	show := d.window("speech", d.SpeechAccess)
	list := gump.List[[]Line]{
		Title: title, Items: slices.Collect(slices.Chunk(lines, linesPerPage)), PerPage: 1,
		Row: func(_ int, some []Line) gump.Widget {
			var text strings.Builder
			for _, l := range some {
				text.WriteString(l.String() + "\n")
			}
			return gump.Box(speechWidth, 0, gump.Text(text.String()))
		},
	}
	show(list.Page(len(list.Items)-1, show))
}
