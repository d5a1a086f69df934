package gump

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/net/cliloc"
)

// begin writes the start of a command. A client parses numbers as int32, and
// gives up on the gump if one does not fit.
func (b *body) begin(name string, numbers ...int) {
	out := append(append(b.layout, "{ "...), name...)
	for _, n := range numbers {
		switch u := uint(n); { // nearly all are short, for which strconv is slow
		case u < 10:
			out = append(out, ' ', digit(u))
		case u < 100:
			out = append(out, ' ', digit(u/10), digit(u))
		case u < 1000:
			out = append(out, ' ', digit(u/100), digit(u/10), digit(u))
		case u < 10000:
			out = append(out, ' ', digit(u/1000), digit(u/100), digit(u/10), digit(u))
		default:
			out = strconv.AppendInt(append(out, ' '), int64(min(max(n, math.MinInt32), math.MaxInt32)), 10)
		}
	}
	b.layout = out
}

func digit(n uint) byte { return '0' + byte(n%10) }

func (b *body) end() { b.layout = append(b.layout, " }"...) }

// command writes a command that draws nothing.
func (b *body) command(name string, numbers ...int) {
	b.begin(name, numbers...)
	b.end()
}

// element writes a command that draws.
func (b *body) element(name string, numbers ...int) {
	b.visible = true
	b.command(name, numbers...)
}

// arguments writes those of a cliloc, the only free text in a layout. A layout
// has no escapes, so look-alikes stand in for what would end the arguments.
func (b *body) arguments(args []cliloc.Arg) {
	if len(args) == 0 {
		return
	}
	b.layout = append(b.layout, " @"...)
	for _, r := range string(cliloc.AppendArgs(nil, args...)) {
		switch {
		case r == '{':
			r = '('
		case r == '}':
			r = ')'
		case r == '@':
			r = '©'
		case r != '\t' && unicode.IsControl(r):
			r = ' '
		}
		b.layout = utf8.AppendRune(b.layout, r)
	}
	b.layout = append(b.layout, '@')
}

// text adds to the list of texts, and returns the index.
func (b *body) text(s string) int {
	b.texts = append(b.texts, s)
	return len(b.texts) - 1
}

// oneLine turns line breaks and other control characters into spaces.
func oneLine(s string) string {
	plain := 0
	for plain < len(s) && ' ' <= s[plain] && s[plain] <= '~' {
		plain++
	}
	if plain == len(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, s)
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
