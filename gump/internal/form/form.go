// Package form holds the rules by which a reply must agree with its gump.
package form

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf16"

	"github.com/uokit/uokit/net/packet"
)

// MaxEntry is the most UTF-16 code units that a client sends for one entry.
const MaxEntry = 239

// ErrReply is wrapped by every error of Check.
var ErrReply = errors.New("gump: invalid reply")

// A Form lists what a gump lets the player answer with.
type Form struct {
	Buttons  []uint32
	Switches []Switch
	Entries  []Entry
}

// A Switch is a checkbox, if Group is 0, or a radio.
type Switch struct {
	ID    uint32
	Group int
}

// An Entry is a text field.
type Entry struct {
	ID    uint16
	Limit int
}

// Check returns an error unless an honest client could have sent p. Button 0 is
// always possible. Its work is bounded by the size of the form, not of p.
func (f *Form) Check(p *packet.GumpReply) error {
	switch {
	case p.Button != 0 && !slices.Contains(f.Buttons, p.Button):
		return fmt.Errorf("%w: button %d was not sent", ErrReply, p.Button)
	case len(p.Switches) > len(f.Switches):
		return fmt.Errorf("%w: %d switches, but %d were sent", ErrReply, len(p.Switches), len(f.Switches))
	case len(p.Entries) > len(f.Entries):
		return fmt.Errorf("%w: %d entries, but %d were sent", ErrReply, len(p.Entries), len(f.Entries))
	}
	if err := f.checkSwitches(p.Switches); err != nil {
		return err
	}
	return f.checkEntries(p.Entries)
}

func (f *Form) checkSwitches(on []uint32) error {
	used, chosen := make([]bool, len(f.Switches)), map[int]bool{}
	for _, id := range on {
		// Package gump numbers its switches from 1.
		i := claim(used, int(id-1), func(i int) bool { return f.Switches[i].ID == id && !chosen[f.Switches[i].Group] })
		if i < 0 {
			return fmt.Errorf("%w: switch %d was not sent, is repeated, or is a second radio of its group", ErrReply, id)
		}
		if group := f.Switches[i].Group; group != 0 {
			chosen[group] = true
		}
	}
	return nil
}

func (f *Form) checkEntries(entries []packet.GumpEntry) error {
	used := make([]bool, len(f.Entries))
	for n, e := range entries { // a client sends them all, in order
		i := claim(used, n, func(i int) bool { return f.Entries[i].ID == e.ID })
		if i < 0 {
			return fmt.Errorf("%w: entry %d is repeated or was not sent", ErrReply, e.ID)
		}
		if limit := f.Entries[i].Limit; Cut(e.Text, limit) != e.Text {
			return fmt.Errorf("%w: entry %d has over %d characters", ErrReply, e.ID, limit)
		}
	}
	return nil
}

// claim marks and returns an unused place that matches, or returns -1. Other
// servers give one id to several controls, so each place counts once.
func claim(used []bool, likely int, matches func(int) bool) int {
	if likely >= 0 && likely < len(used) && !used[likely] && matches(likely) {
		used[likely] = true
		return likely
	}
	for i := range used {
		if !used[i] && matches(i) {
			used[i] = true
			return i
		}
	}
	return -1
}

// Limit returns the length that a client allows in an entry that asks for n.
func Limit(n int) int {
	if n <= 0 || n > MaxEntry {
		return MaxEntry
	}
	return n
}

// Cut returns as much of s as fits in limit UTF-16 code units.
func Cut(s string, limit int) string {
	for i, r := range s {
		if limit -= utf16.RuneLen(r); limit < 0 {
			return s[:i]
		}
	}
	return s
}
