package world

import (
	"strconv"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Label asks for the text that a single click shows over an object. It goes to
// that object. At first Text is its shown name, after the amount of a pile. Staff also see a true name.
type Label struct {
	By     *Mobile
	Target Object
	Text   string
}

// LabelHook is a part that answers [Label].
type LabelHook interface{ OnLabel(*Label) }

// ShowLabel shows the player what a single click on an object does: its [Label].
// In an era before tooltips, the lines that hooks add to its [Tooltip] follow.
func (c *Client) ShowLabel(of Object) {
	if !c.Connected() || !c.mobile.CanSee(of) {
		return
	}
	e, line := Label{By: c.mobile, Target: of, Text: shownName(of)}, Speech{Type: uo.SpeechLabel}
	switch o := of.(type) {
	case *Item:
		if o.amount > 1 {
			e.Text = strconv.Itoa(o.Amount()) + " " + e.Text
		}
	case *Mobile:
		line.Hue = nameHue(o.NotorietyTo(c.mobile))
		if e.Text != o.Name() && c.mobile.Access() > AccessPlayer {
			e.Text += " (" + o.Name() + ")"
		}
	}
	if line.Text = EmitTo(of, e, LabelHook.OnLabel).Text; line.Text == "" {
		return
	}
	label := overhead(of, line)
	if c.Send(label); !c.home().hasTooltips() {
		t := c.home().buildTooltip(of, false)
		for _, l := range t.lines[1:] {
			c.write(&packet.ClilocMessage{Voice: label.Voice, Cliloc: l.cliloc, Args: string(t.args[l.start:l.end])})
		}
	}
}

// Paperdoll asks for the line under a mobile's paperdoll, of which a client shows
// 60 characters. It goes to that mobile. At first Title is its own.
type Paperdoll struct {
	By, Of *Mobile
	Name   string
	Title  string // follows the name and a comma
}

// PaperdollHook is a part that answers [Paperdoll].
type PaperdollHook interface{ OnPaperdoll(*Paperdoll) }

func nameHue(n uo.Notoriety) uo.Hue {
	const blue, green, orange, red, yellow = 0x59, 0x3F, 0x90, 0x22, 0x35
	switch n {
	case uo.Innocent:
		return blue
	case uo.Ally:
		return green
	case uo.Enemy:
		return orange
	case uo.Murderer:
		return red
	case uo.Invulnerable:
		return yellow
	}
	return packet.SystemHue
}
