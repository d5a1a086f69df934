package play

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// mostTooltips bounds the work of one request. ClassicUO asks for 15 at a time.
const mostTooltips = 256

// addAnswers routes the requests for tooltips and menus, and the answers to what the world has asked.
func (t *Table) addAnswers() {
	w, ctl := t.world, link.Of(t.world)
	type id = packet.ID
	tooltips := func(c *world.Client, p *packet.TooltipRequest) {
		for _, s := range p.Serials[:min(len(p.Serials), mostTooltips)] {
			ctl.ShowTooltip(c, w.Object(s))
		}
	}
	route(t, id{Code: 0xD6}, tooltips)
	route(t, id{Code: 0xBF, Sub: 0x10}, tooltips)
	route(t, id{Code: 0xBF, Sub: 0x13}, func(c *world.Client, p *packet.ContextMenuRequest) { ctl.ShowContextMenu(c, w.Object(p.Serial)) })
	route(t, id{Code: 0xBF, Sub: 0x15}, ctl.AnswerContextMenu)
	route(t, id{Code: 0xB1}, ctl.AnswerGump)
	route(t, id{Code: 0x6C}, ctl.AnswerTarget)
	route(t, id{Code: 0x7D}, ctl.AnswerMenu)
	route(t, id{Code: 0x95}, ctl.AnswerHue)
	route(t, id{Code: 0x93}, ctl.AnswerBookCover)
	route(t, id{Code: 0xD4}, ctl.AnswerBookCover)
	route(t, id{Code: 0x66}, ctl.AnswerBookPages)
	route(t, id{Code: 0xC2}, func(c *world.Client, p *packet.PromptReply) { ctl.AnswerPrompt(c, p.ID, p.Answered, p.Text) })
	route(t, id{Code: 0x9A}, func(c *world.Client, p *packet.PromptLatin1Reply) { ctl.AnswerPrompt(c, p.ID, p.Answered, p.Text) })
}

func route[P any, PP Pointer[P]](t *Table, id packet.ID, fn func(*world.Client, PP)) {
	set(t, id, func(vw *view.Viewer, p PP) { fn(vw.Client(), p) })
}
