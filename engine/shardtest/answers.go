package shardtest

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Tooltip returns the lines that the player sees when pointing at an object. As a
// real client does, it keeps them until it is told of a change, so it shows up
// content that forgets to invalidate a tooltip.
func (p *Player) Tooltip(o world.Object) string {
	p.shard.t.Helper()
	inView := false // what is not, as in a closed backpack, would be announced anew when it came into view
	p.See(func(pic *client.Picture) {
		_, isItem := pic.Item(o.Serial())
		_, isMobile := pic.Mobile(o.Serial())
		inView = isItem || isMobile
	})
	if p.look().tooltips[o.Serial()] == nil || !inView {
		delete(p.screen.tooltips, o.Serial())
		p.Send(&packet.TooltipRequest{Serials: []uo.Serial{o.Serial()}})
	}
	var lines []string
	if t := p.look().tooltips[o.Serial()]; t != nil {
		for _, line := range t.Lines {
			lines = append(lines, p.screen.localize(line.Cliloc, line.Args))
		}
	}
	return strings.Join(lines, "\n")
}

// Gumps returns the player's open gumps, with the one on top last.
func (p *Player) Gumps() []*inspect.Window {
	p.shard.t.Helper()
	return slices.Clone(p.look().gumps)
}

// Gump returns the gump on top, to read or to draw. It fails the test if none is open.
func (p *Player) Gump() *inspect.Window {
	p.shard.t.Helper()
	open := p.look().gumps
	if len(open) == 0 {
		p.fail("has no gump open")
	}
	return open[len(open)-1]
}

func (p *Player) fail(what string) {
	p.shard.t.Helper()
	p.shard.t.Fatalf("shardtest: %s %s; the journal has %q", p.name, what, p.Journal())
}

// Type fills in the entry with a label, in the gump on top.
func (p *Player) Type(label, text string) {
	p.shard.t.Helper()
	p.shard.must(p.Gump().Type(label, text))
}

// Check sets the checkbox or radio with a label, in the gump on top.
func (p *Player) Check(label string, on bool) {
	p.shard.t.Helper()
	p.shard.must(p.Gump().Check(label, on))
}

// Press presses the button with a label, in the gump on top. More labels pick the row, as in Press("Delete", "Anna").
func (p *Player) Press(label ...string) {
	p.shard.t.Helper()
	reply, err := p.Gump().Press(label...)
	if p.shard.must(err); reply != nil {
		p.reply(reply)
	}
}

// CloseGump closes the gump on top, as a right click does.
func (p *Player) CloseGump() {
	p.shard.t.Helper()
	p.reply(p.Gump().Close())
}

func (p *Player) reply(r *packet.GumpReply) {
	p.shard.t.Helper()
	p.screen.gumps = p.screen.gumps[:len(p.screen.gumps)-1]
	p.Send(r)
}

// Targeting reports whether the player has a target cursor.
func (p *Player) Targeting() bool {
	p.shard.t.Helper()
	return p.look().cursor != nil
}

// Target points the cursor at an object.
func (p *Player) Target(o world.Object) {
	p.shard.t.Helper()
	p.point(packet.TargetReply{Serial: o.Serial(), At: o.Position()})
}

// TargetGround points the cursor at land or, given its graphic, at a static.
func (p *Player) TargetGround(at uo.Point, static uo.Graphic) {
	p.shard.t.Helper()
	p.point(packet.TargetReply{At: at, Graphic: static})
}

// CancelTarget presses Escape on the cursor.
func (p *Player) CancelTarget() {
	p.shard.t.Helper()
	p.point(packet.TargetReply{Cancelled: true})
}

func (p *Player) point(r packet.TargetReply) {
	p.shard.t.Helper()
	s := p.look()
	if s.cursor == nil {
		p.fail("has no target cursor")
	}
	r.Cursor, s.cursor = *s.cursor, nil
	r.Ground = r.Serial == 0
	p.Send(&r)
}

// latest returns the last question of a type that has not been answered, or fails the test.
func latest[P packet.Packet](p *Player, what string) P {
	p.shard.t.Helper()
	asked := Received[P](p)
	if len(asked) == 0 {
		p.fail("has not been shown " + what)
	}
	return asked[len(asked)-1]
}

// Answer types a line at a prompt.
func (p *Player) Answer(text string) {
	p.shard.t.Helper()
	asked := latest[*packet.Prompt](p, "a prompt")
	p.Send(&packet.PromptReply{Serial: asked.Serial, ID: asked.ID, Answered: true, Language: "ENU", Text: text})
}

// CancelPrompt presses Escape at a prompt.
func (p *Player) CancelPrompt() {
	p.shard.t.Helper()
	asked := latest[*packet.Prompt](p, "a prompt")
	p.Send(&packet.PromptReply{Serial: asked.Serial, ID: asked.ID, Language: "ENU"})
}

// Pick picks the choice with a text from a world.Menu.
func (p *Player) Pick(text string) {
	p.shard.t.Helper()
	asked := latest[*packet.Menu](p, "a menu")
	i := slices.IndexFunc(asked.Entries, func(e packet.MenuEntry) bool { return e.Text == text })
	if i < 0 {
		p.fail("has no choice " + text)
	}
	p.Send(&packet.MenuReply{Serial: asked.Serial, ID: asked.ID, Choice: i + 1})
}

// PickHue answers the hue picker.
func (p *Player) PickHue(hue uo.Hue) {
	p.shard.t.Helper()
	p.Send(&packet.HuePickerReply{Serial: latest[*packet.HuePicker](p, "the hue picker").Serial, Hue: hue})
}

// ContextMenu opens an object's context menu, and returns the labels of the entries that can be chosen.
func (p *Player) ContextMenu(o world.Object) (labels []uo.Cliloc) {
	p.shard.t.Helper()
	for _, e := range p.contextEntries(o) {
		labels = append(labels, e.Cliloc)
	}
	return labels
}

func (p *Player) contextEntries(o world.Object) (enabled []packet.ContextEntry) {
	p.shard.t.Helper()
	Received[*packet.ContextMenu](p)
	p.Send(&packet.ContextMenuRequest{Serial: o.Serial()})
	for _, menu := range Received[*packet.ContextMenu](p) {
		enabled = slices.DeleteFunc(menu.Entries, func(e packet.ContextEntry) bool { return e.Flags&packet.ContextDisabled != 0 })
	}
	return enabled
}

// Choose opens an object's context menu and chooses the entry with a label, given as for a world.ContextEntry.
func (p *Player) Choose(o world.Object, label uo.Cliloc) {
	p.shard.t.Helper()
	for _, e := range p.contextEntries(o) {
		if e.Cliloc == label || e.Cliloc == label+3000000 {
			p.Send(&packet.ContextMenuReply{Serial: o.Serial(), Index: e.Index})
			return
		}
	}
	p.fail("cannot choose " + p.screen.localize(label, "") + " on " + o.Name())
}
