package world

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Tooltip asks for the lines that a player sees when pointing at an object. It
// goes to that object. A hook adds lines, and must not change the world.
//
// All players see the same lines. Clients keep them until they are told of a
// change: tag the field `save:"tooltip"`, or call [Item.InvalidateTooltip].
type Tooltip struct {
	Of Object
	// Name and Title make the first line. At first they are the object's own.
	Name, Title string
	// LocalName, if a hook sets it, stands for Name in the player's language.
	LocalName uo.Cliloc

	lines   []tooltipLine // the first is the name, which is written last
	args    []byte
	free    int  // lines of free text so far
	joining bool // the latest line is free text that can take more
}

// TooltipHook is a part that answers [Tooltip].
type TooltipHook interface{ OnTooltip(*Tooltip) }

type tooltipLine struct {
	cliloc     uo.Cliloc
	start, end int // in args
}

// mostTooltipLines of the longest lines still fit in a packet.
const mostTooltipLines = 60

// The client's texts for the lines that every object has.
const (
	clilocVerbatim   = 1042971
	clilocPile       = 1050039
	clilocContents   = 1050044
	clilocMobileName = 1050045
	clilocOneStone   = 1072788
	clilocStones     = 1072789
)

// Add adds a line in the player's language. Its arguments are cut at 504
// characters in all, and lines after the sixtieth are left out.
func (t *Tooltip) Add(id uo.Cliloc, args ...cliloc.Arg) {
	if id != 0 && len(t.lines) < mostTooltipLines {
		start := len(t.args)
		t.args = cliloc.AppendArgs(t.args, args...)
		t.lines, t.joining = append(t.lines, tooltipLine{id, start, len(t.args)}), false
	}
}

// Text adds a line of free text, which stays text whoever wrote it. More pieces
// continue it, so that a number needs no formatting:
//
//	t.Text("Charges: ", cliloc.Int(n))
//
// A newline starts another line, and so does the 505th character of one.
func (t *Tooltip) Text(text string, more ...cliloc.Arg) {
	for again := true; again; {
		var line string
		line, text, again = strings.Cut(text, "\n")
		t.args = append(t.args, '\n')
		start := len(t.args)
		t.args = cliloc.AppendArgs(t.args, cliloc.Text(line))
		if !again {
			for _, piece := range more {
				t.args = piece.Append(t.args)
			}
		}
		t.addFree(start)
	}
}

// addFree makes lines of the arguments from start on. EA's client shows a cliloc
// only once and few show their argument alone, so free text shares a line while it can.
func (t *Tooltip) addFree(start int) {
	if last := &t.lines[len(t.lines)-1]; t.joining && fitTooltip(t.args[last.start:]) == len(t.args)-last.start {
		last.end = len(t.args)
		return
	}
	verbatim := [...]uo.Cliloc{1070722, 1114057, 1114778, 1114779, clilocVerbatim}
	for t.joining = false; start < len(t.args) && len(t.lines) < mostTooltipLines; t.free++ {
		if t.args[start] == '#' {
			t.args = slices.Insert(t.args, start, ' ')
		}
		end := start + fitTooltip(t.args[start:])
		t.lines = append(t.lines, tooltipLine{verbatim[t.free%len(verbatim)], start, end})
		start, t.joining = end, end == len(t.args)
	}
}

// fitTooltip returns how many bytes of text fit in one line's arguments.
func fitTooltip(text []byte) int {
	if len(text) <= packet.MaxTooltipArgs {
		return len(text)
	}
	at := 0
	for units := 0; at < len(text); {
		_, size := utf8.DecodeRune(text[at:])
		if units += 1 + size/4; units > packet.MaxTooltipArgs {
			break
		}
		at += size
	}
	return at
}

func (t *Tooltip) addWeight(it *Item) {
	if !it.Movable() {
		return
	}
	switch stones := int(math.Ceil(it.Weight())); stones {
	case 0:
	case 1:
		t.Add(clilocOneStone, cliloc.Int(stones))
	default:
		t.Add(clilocStones, cliloc.Int(stones))
	}
}

func (t *Tooltip) addContents(it *Item) {
	if it.kind.Container != nil && !it.Sealed() && (it.Count() > 0 || it.Movable()) { // a chest may fill when it is opened
		t.Add(clilocContents, cliloc.Int(it.Count()), cliloc.Int(int(math.Ceil(it.inner().weight.stones()))))
	}
}

// writeName fills in the first line.
func (t *Tooltip) writeName() {
	line, name := tooltipLine{cliloc: clilocVerbatim, start: len(t.args)}, cliloc.Text(t.Name)
	if t.LocalName != 0 {
		name = cliloc.Nested(t.LocalName)
	}
	switch it, _ := t.Of.(*Item); {
	case it != nil && it.amount > 1:
		line.cliloc, t.args = clilocPile, cliloc.AppendArgs(t.args, cliloc.Int(it.Amount()), name)
	case it != nil && t.Title == "":
		t.args = cliloc.AppendArgs(t.args, name)
	default:
		line.cliloc, t.args = clilocMobileName, cliloc.AppendArgs(t.args, cliloc.Text(""), name, cliloc.Text(""))
		t.args = cliloc.Text(t.Title).Append(t.args)
	}
	line.end = len(t.args)
	t.lines[0] = line
}

// TooltipOf returns a copy of an object's tooltip, to show in some other way.
func TooltipOf(o Object) *Tooltip {
	t := *o.home().buildTooltip(o, true)
	t.lines, t.args = slices.Clone(t.lines), slices.Clone(t.args)
	return &t
}

// Lines returns a tooltip from [TooltipOf] as plain text. The lookup gives the
// client's texts in some language, as for [cliloc.Expand], and may be nil.
func (t *Tooltip) Lines(lookup func(uo.Cliloc) (string, bool)) []string {
	return strings.Split(cliloc.Plain(t.HTML(lookup)), "\n")
}

// HTML is like [Tooltip.Lines], but gives the client's markup, for a gump. Plain
// text in it has no angle brackets.
func (t *Tooltip) HTML(lookup func(uo.Cliloc) (string, bool)) string {
	lines := make([]string, len(t.lines))
	for i, l := range t.lines {
		lines[i] = strings.TrimSpace(cliloc.Expand(l.cliloc, string(t.args[l.start:l.end]), lookup))
	}
	return strings.ReplaceAll(strings.Join(lines, "<br>"), "\n", "<br>")
}
