package gump

import (
	"slices"

	"github.com/uokit/uokit/gump/internal/art"
	"github.com/uokit/uokit/gump/internal/form"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/uo"
)

// How far a label starts from the left of its control.
const (
	buttonIndent = art.ButtonWidth + 5
	switchIndent = art.SwitchSide + 6
)

// beside returns the span of a control and its label, which may be nil.
func beside(indent int, label Widget) (least, most int) {
	if label != nil {
		least, most = label.span()
	}
	return indent + least, indent + most
}

func placeLabel(g *Gump, at box, indent int, label Widget) {
	if label != nil {
		label.place(g, box{at.x + indent, at.y, at.width - indent, rowHeight})
	}
}

// An Action is a button that replies: a widget, and the handle for [Reply.Pressed].
type Action struct {
	up, down Art
	label    Widget
	onPress  func(*Reply)
	page     int // if not 0, it turns to this page instead
}

// Button is a button with a label beside it. Pressing it closes the gump and
// calls onPress, which may be nil.
func Button(label string, onPress func(*Reply)) *Action {
	return arrow(art.Forward, Label(label), onPress)
}

// LocalizedButton is a [Button] whose label is [Localized].
func LocalizedButton(label uo.Cliloc, onPress func(*Reply), args ...cliloc.Arg) *Action {
	return arrow(art.Forward, Localized(label, args...), onPress)
}

func (a *Action) span() (least, most int) { return beside(buttonIndent, a.label) }
func (a *Action) heightAt(int) int        { return rowHeight }

func (a *Action) place(g *Gump, at box) {
	if y := at.y + (rowHeight-art.ButtonHeight)/2; a.page != 0 {
		g.PageButton(at.x, y, a.up, a.down, a.page)
	} else {
		g.button(at.x, y, a)
	}
	placeLabel(g, at, buttonIndent, a.label)
}

// A Field is a text entry: a widget, and the handle for [Reply.Text]. A gump can
// hold it once.
type Field struct {
	text  string
	limit int
}

// Entry is a field that starts with text and takes up to limit characters, as
// UTF-16 counts them. A limit of 0 means the most that a client sends, which is
// 239. Its width follows the limit, unless it is in a [Box].
func Entry(text string, limit int) *Field {
	f := &Field{limit: form.Limit(limit)}
	f.text = f.fit(text)
	return f
}

func (f *Field) fit(text string) string { return form.Cut(oneLine(text), f.limit) }

func (f *Field) span() (least, most int) { return 40, min(max(16+9*f.limit, 40), 300) }
func (f *Field) heightAt(int) int        { return rowHeight }

func (f *Field) place(g *Gump, at box) {
	_, most := f.span()
	at.width = min(at.width, most)
	f.fill(g, at)
}

func (f *Field) fill(g *Gump, at box) {
	const inset = 4
	b, text := g.edit(), f.text
	if find(b.fields, f) >= 0 {
		g.misplaced("an entry is in the gump twice")
	}
	if r := b.previous; r != nil && find(r.gump.body.fields, f) >= 0 {
		text = f.fit(r.Text(f))
	}
	g.Background(at.x, at.y, at.width, at.height, art.Paper)
	g.entry(at.x+inset, at.y+textDrop, at.width-2*inset, at.height-2*textDrop, 0, f, text)
}

// A Switch is a checkbox or a radio: a widget, and the handle for
// [Reply.Checked]. A gump can hold it once.
type Switch struct {
	label Widget
	on    bool
}

// Checkbox is a box with a label beside it.
func Checkbox(label string, on bool) *Switch { return &Switch{Label(label), on} }

func (s *Switch) span() (least, most int) { return beside(switchIndent, s.label) }
func (s *Switch) heightAt(int) int        { return rowHeight }

const switchDrop = (rowHeight - art.SwitchSide) / 2

func (s *Switch) place(g *Gump, at box) {
	g.edit().toggle("checkbox", at.x, at.y+switchDrop, art.BoxOff, art.BoxOn, s.enter(g), s, 0)
	placeLabel(g, at, switchIndent, s.label)
}

// enter checks that the switch is new to g, and reports whether it starts on.
func (s *Switch) enter(g *Gump) bool {
	b := g.edit()
	if slices.Contains(b.switches, s) {
		g.misplaced("a checkbox or a group of radios is in the gump twice")
	}
	if r := b.previous; r != nil && slices.Contains(r.gump.body.switches, s) {
		return r.Checked(s)
	}
	return s.on
}

// A Choice is a group of radios: a widget, and the handle for [Reply.Chosen]. A
// gump can hold it once.
type Choice struct{ options []*Switch }

// Radios is a column of options, of which at most one is on. The one at index
// chosen starts on; pass -1 for none.
func Radios(chosen int, labels ...string) *Choice {
	c := &Choice{}
	for i, label := range labels {
		c.options = append(c.options, Checkbox(label, i == chosen))
	}
	return c
}

func (c *Choice) span() (least, most int) {
	for _, s := range c.options {
		l, m := s.span()
		least, most = max(least, l), max(most, m)
	}
	return least, most
}

func (c *Choice) heightAt(int) int { return max(len(c.options)*pitch(rowHeight)-rowGap, 0) }

func (c *Choice) place(g *Gump, at box) {
	g.EndGroup()
	for _, s := range c.options {
		g.radio(at.x, at.y+switchDrop, art.RadioOff, art.RadioOn, s.enter(g), s)
		placeLabel(g, at, switchIndent, s.label)
		at.y += pitch(rowHeight)
	}
	g.EndGroup()
}
