// Package markup reads the HTML of gumps, and estimates the room that text takes.
package markup

import (
	"slices"
	"strconv"
	"strings"
)

// ClassicUO takes every '<' for the start of a tag and decodes no entities, so
// no spelling of one stays text. Round brackets stand in, as they do in tooltips:
// a look-alike that the client's font lacks would be left out without a trace.
const (
	Less    = '('
	Greater = ')'
)

// The alignments, as halves of the spare room that go before a line.
const (
	Left = iota
	Center
	Right
)

// A Style is how a run of text looks.
type Style struct {
	Color                   uint32 // 0xRRGGBB, or 0 for the default
	Size                    int    // -1 small, 0 normal, 1 big
	Align                   int
	Bold, Italic, Underline bool
}

// A Run is text in one style.
type Run struct {
	Text string
	Style
}

// A Line is the text between two breaks. It is aligned as its first run is.
type Line []Run

// maxDepth bounds the work for each tag. Tags nested deeper have no effect.
const maxDepth = 32

type tag struct{ name, attributes string }

// Parse splits HTML into lines. It accepts any string.
func Parse(html string) []Line {
	var (
		lines []Line
		line  Line
		open  []tag
		style Style
	)
	feed := func() { lines, line = append(lines, line), nil }
	for html != "" {
		end := strings.IndexAny(html, "<\n")
		if end < 0 {
			end = len(html)
		}
		if end > 0 {
			line, html = append(line, Run{html[:end], style}), html[end:]
			continue
		}
		if html[0] == '\n' {
			feed()
			html = html[1:]
			continue
		}
		var inside string
		inside, html, _ = strings.Cut(html[1:], ">")
		inside, closes := strings.CutPrefix(strings.ToLower(inside), "/")
		name, attributes, _ := strings.Cut(strings.Trim(inside, " /"), " ")
		switch name {
		case "br":
			feed()
			continue
		case "p", "center", "left", "right":
			if len(line) > 0 {
				feed()
			}
		}
		if closes {
			open = without(open, name)
		} else if len(open) < maxDepth {
			open = append(open, tag{name, attributes})
		}
		style = Style{}
		for _, t := range open {
			t.apply(&style)
		}
	}
	if len(line) > 0 {
		feed()
	}
	return lines
}

// without removes the innermost tag of a name.
func without(open []tag, name string) []tag {
	for i, t := range slices.Backward(open) {
		if t.name == name {
			return slices.Delete(open, i, i+1)
		}
	}
	return open
}

func (t tag) apply(s *Style) {
	switch t.name {
	case "b":
		s.Bold = true
	case "i":
		s.Italic = true
	case "u", "a":
		s.Underline = true
	case "big", "h1", "h2", "h3":
		s.Size = 1
	case "small", "h6":
		s.Size = -1
	case "left", "center", "right":
		s.Align = alignment(t.name)
	case "div", "p":
		s.Align = alignment(t.attribute("align"))
	case "basefont":
		if rgb, err := strconv.ParseUint(strings.TrimPrefix(t.attribute("color"), "#"), 16, 24); err == nil {
			s.Color = max(uint32(rgb), 1)
		}
	}
}

func (t tag) attribute(name string) string {
	_, value, _ := strings.Cut(t.attributes, name+"=")
	value, _, _ = strings.Cut(value, " ")
	return strings.Trim(value, `"'`)
}

func alignment(name string) int {
	switch name {
	case "center":
		return Center
	case "right":
		return Right
	}
	return Left
}

// Plain returns HTML as a reader sees it, with a newline for each break.
func Plain(html string) string {
	var text strings.Builder
	for i, line := range Parse(html) {
		if i > 0 {
			text.WriteByte('\n')
		}
		for _, run := range line {
			text.WriteString(run.Text)
		}
	}
	return text.String()
}
