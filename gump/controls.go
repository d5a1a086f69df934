package gump

import (
	"github.com/uokit/uokit/gump/internal/art"
	"github.com/uokit/uokit/gump/internal/form"
	"github.com/uokit/uokit/net/uo"
)

// What a button does.
const (
	turnsPage = 0
	replies   = 1
)

// Button draws a button that closes the gump and replies (button). It shows the
// picture down while it is held. onPress may be nil.
func (g *Gump) Button(x, y int, up, down Art, onPress func(*Reply)) *Action {
	a := &Action{up: up, down: down, onPress: onPress}
	g.button(x, y, a)
	return a
}

func (g *Gump) button(x, y int, a *Action) {
	b := g.edit()
	b.element("button", x, y, int(a.up), int(a.down), replies, 0, b.action(a))
}

func (b *body) action(a *Action) (id int) {
	b.actions = append(b.actions, a)
	b.form.Buttons = append(b.form.Buttons, uint32(len(b.actions)))
	return len(b.actions)
}

// ItemButton is a [Gump.Button] with the picture of an item on it, offset by
// dx, dy (buttontileart).
func (g *Gump) ItemButton(x, y int, up, down Art, graphic uo.Graphic, hue uo.Hue, dx, dy int, onPress func(*Reply)) *Action {
	a, b := &Action{up: up, down: down, onPress: onPress}, g.edit()
	b.element("buttontileart", x, y, int(up), int(down), replies, 0, b.action(a), int(graphic), int(hue), dx, dy)
	return a
}

// PageButton draws a button that turns to a page (button). The server is not told.
func (g *Gump) PageButton(x, y int, up, down Art, page int) {
	g.edit().element("button", x, y, int(up), int(down), turnsPage, page, 0)
}

// Checkbox draws a box that the player turns on and off (checkbox).
func (g *Gump) Checkbox(x, y int, off, on Art, checked bool) *Switch {
	s := &Switch{on: checked}
	g.edit().toggle("checkbox", x, y, off, on, checked, s, 0)
	return s
}

// Radio draws a switch that turns off the others of its group (radio), and
// starts a group if none is open. Only the first that is checked starts on.
func (g *Gump) Radio(x, y int, off, on Art, checked bool) *Switch {
	s := &Switch{on: checked}
	g.radio(x, y, off, on, checked, s)
	return s
}

func (g *Gump) radio(x, y int, off, on Art, checked bool, s *Switch) {
	b := g.edit()
	if !b.grouping {
		g.Group()
	}
	b.toggle("radio", x, y, off, on, checked && !b.groupChosen, s, b.groups)
	b.groupChosen = b.groupChosen || checked
}

func (b *body) toggle(command string, x, y int, off, on Art, checked bool, s *Switch, group int) {
	b.switches = append(b.switches, s)
	id := len(b.switches)
	b.form.Switches = append(b.form.Switches, form.Switch{ID: uint32(id), Group: group})
	b.element(command, x, y, int(off), int(on), bit(checked), id)
}

// Group starts a group of radios (group), and ends the one before.
func (g *Gump) Group() {
	g.EndGroup()
	b := g.edit()
	b.groups++
	b.grouping, b.groupChosen = true, false
	b.command("group", b.groups)
}

// EndGroup ends the group of radios, if one is open (endgroup).
func (g *Gump) EndGroup() {
	if b := g.edit(); b.grouping {
		b.grouping = false
		b.command("endgroup")
	}
}

// Entry draws a field that starts with text and takes up to limit characters
// (textentry, textentrylimited). A limit of 0 means the most that a client
// sends, which is 239.
func (g *Gump) Entry(x, y, width, height int, hue uo.Hue, text string, limit int) *Field {
	f := Entry(text, limit)
	g.entry(x, y, width, height, hue, f, f.text)
	return f
}

func (g *Gump) entry(x, y, width, height int, hue uo.Hue, f *Field, text string) {
	b := g.edit()
	index := b.text(text)
	b.fields = append(b.fields, placed[Field]{f, index})
	id := len(b.fields)
	b.form.Entries = append(b.form.Entries, form.Entry{ID: uint16(id), Limit: f.limit})
	if f.limit == form.MaxEntry {
		b.element("textentry", x, y, width, height, int(hue), id, index)
	} else {
		b.element("textentrylimited", x, y, width, height, int(hue), id, index, f.limit)
	}
}

// arrow returns a button in the art that widgets use.
func arrow(picture Art, label Widget, onPress func(*Reply)) *Action {
	return &Action{up: picture, down: picture + art.Pressed, label: label, onPress: onPress}
}
