package inspect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/gump/internal/form"
	"github.com/uokit/uokit/net/packet"
)

// Buttons returns the labels of the buttons on the page on show, in reading order.
func (w *Window) Buttons() []string { return labels(w.controls(button)) }

func labels(controls []control) (list []string) {
	for _, c := range controls {
		list = append(list, c.label)
	}
	return list
}

// Type replaces the text of the entry with that label on the page on show. Text
// over the entry's limit is an error.
func (w *Window) Type(label, text string) error {
	e, err := w.find("entry", []string{label}, entry)
	if err != nil {
		return err
	}
	if form.Cut(text, e.limit) != text {
		return fmt.Errorf("inspect: entry %q takes at most %d characters", label, e.limit)
	}
	e.text = text
	return nil
}

// Check sets the checkbox or the radio with that label on the page on show. A
// radio that is turned on turns off the others of its group.
func (w *Window) Check(label string, on bool) error {
	e, err := w.find("switch", []string{label}, checkbox, radio)
	if err != nil {
		return err
	}
	for _, other := range w.elements {
		if on && e.kind == radio && other.group == e.group {
			other.on = false
		}
	}
	e.on = on
	return nil
}

// Press presses the button with that label on the page on show, and returns the
// reply to send, or nil if the button only turns the page. More labels narrow it
// to the row that has those texts too, as in Press("Delete", "Anna"). It is an
// error if no button matches, or if several do.
func (w *Window) Press(label ...string) (reply *packet.GumpReply, err error) {
	if len(label) == 0 {
		return nil, errors.New("inspect: Press needs a label")
	}
	e, err := w.find("button", label, button)
	if err != nil {
		return nil, err
	}
	if !e.replies {
		w.page = max(e.toPage, 1)
		return nil, nil
	}
	return w.reply(e.id), nil
}

// Close returns the reply of a player who closes the window. Like any reply, it
// holds the switches and entries of every page.
func (w *Window) Close() *packet.GumpReply { return w.reply(0) }

func (w *Window) reply(button uint32) *packet.GumpReply {
	p := &packet.GumpReply{Serial: w.Serial, Type: w.GumpHeader.Type, Button: button}
	chosen := map[int]bool{} // a layout can start two radios of a group on
	for _, e := range w.elements {
		switch {
		case e.kind == entry:
			p.Entries = append(p.Entries, packet.GumpEntry{ID: uint16(e.id), Text: e.text})
		case e.on && !chosen[e.group]:
			p.Switches = append(p.Switches, e.id)
			chosen[e.group] = e.kind == radio
		}
	}
	return p
}

func exact(text, wanted string) bool { return text == wanted }

func loose(text, wanted string) bool {
	return strings.EqualFold(strings.TrimSuffix(text, ":"), strings.TrimSuffix(wanted, ":"))
}

// among reports whether wanted is whole words of text.
func among(text, wanted string) bool { return strings.Contains(" "+text+" ", " "+wanted+" ") }

// find returns the one control labelled wanted[0] whose row has the rest of wanted.
func (w *Window) find(what string, wanted []string, kinds ...kind) (*element, error) {
	all, label := w.controls(kinds...), spaced(wanted[0])
	keep := func(list []control, test func(control) bool) []control {
		return slices.DeleteFunc(slices.Clone(list), func(c control) bool { return !test(c) })
	}
	named := keep(all, func(c control) bool { return c.label == label })
	if len(named) == 0 {
		named = keep(all, func(c control) bool { return loose(c.label, label) || c.number() == label })
	}
	if len(named) == 0 {
		return nil, fmt.Errorf("inspect: no %s %q on page %d; there are %q", what, label, w.page, labels(all))
	}
	for _, matches := range []func(text, wanted string) bool{exact, loose, among} {
		switch found := keep(named, func(c control) bool { return c.row.has(wanted[1:], matches) }); len(found) {
		case 0:
		case 1:
			return found[0].element, nil
		default:
			return nil, fmt.Errorf("inspect: more than one %s %q, on the rows %q", what, label, rowsOf(found))
		}
	}
	return nil, fmt.Errorf("inspect: no %s %q on a row with %q; its rows are %q", what, label, wanted[1:], rowsOf(named))
}

func rowsOf(controls []control) (rows []row) {
	for _, c := range controls {
		rows = append(rows, c.row)
	}
	return rows
}
