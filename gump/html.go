package gump

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/uokit/uokit/gump/internal/markup"
)

// HTML is markup for the client. A constant is HTML as it stands, and pieces
// join with +. Make it from any other string with [Escape] or [Style.Text]: a
// conversion would let whoever wrote the string add tags and links.
type HTML string

// Escape returns HTML that shows text. A newline breaks the line, a tab becomes
// a space, and other control characters are dropped. Since ClassicUO decodes no
// entities, '<' and '>' become '(' and ')', and '&' stays as it is.
func Escape(text string) HTML {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '<':
			return markup.Less
		case r == '>':
			return markup.Greater
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
	return HTML(strings.ReplaceAll(text, "\n", "<br>"))
}

// A Color is 0xRRGGBB. Zero means the default, so black is 0x000001.
type Color uint32

// bits15 returns the colour as localized text takes it.
func (c Color) bits15() int {
	switch bits := int(c>>19&31<<10 | c>>11&31<<5 | c>>3&31); bits {
	case 0:
		return bit(c != 0)
	case 0xFF: // which ClassicUO takes for white
		return bits - 1
	default:
		return bits
	}
}

// A Size chooses among the client's fonts. Zero is the normal one.
type Size int8

// The other sizes.
const (
	Small Size = -1
	Big   Size = 1
)

// An Align places lines in their box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// A Style is a look for text. The zero Style changes nothing.
type Style struct {
	Color                   Color
	Size                    Size
	Align                   Align // of whole lines
	Bold, Italic, Underline bool
}

// Text returns HTML that shows text, escaped, in the style.
func (s Style) Text(text string) HTML {
	html := Escape(text)
	wrap := func(wanted bool, start, end HTML) {
		if wanted {
			html = start + html + end
		}
	}
	// Alignment goes innermost: in ClassicUO, <b>, <i> and <u> reset it.
	wrap(s.Align == Center, "<center>", "</center>")
	wrap(s.Align == Right, "<div align=right>", "</div>")
	wrap(s.Bold, "<b>", "</b>")
	wrap(s.Italic, "<i>", "</i>")
	wrap(s.Underline, "<u>", "</u>")
	wrap(s.Size < 0, "<small>", "</small>")
	wrap(s.Size > 0, "<big>", "</big>")
	return s.Color.paint(html)
}

func (c Color) paint(html HTML) HTML {
	if c == 0 {
		return html
	}
	return HTML(fmt.Sprintf("<basefont color=#%06X>%s</basefont>", uint32(c&0xFFFFFF), html))
}
