// Package cliloc makes and reads the arguments of the client's localized texts.
//
// A localized text is a number, a [uo.Cliloc], whose pattern in the player's
// language has slots such as ~1_NAME~. On the wire the arguments are one string,
// in which a tab, a leading # and markup all have a meaning. An [Arg] has a type,
// so what a player wrote can never take on any of those meanings.
package cliloc

import (
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/uokit/uokit/net/uo"
)

// An Arg fills one slot of a localized text. The zero Arg is empty text.
type Arg struct {
	text     string
	whole    int64 // or the bits of a fraction, so that an Arg is small enough for registers
	kind     kind
	decimals uint8
}

type kind uint8

const (
	text kind = iota
	markup
	whole
	fraction
	nested
)

// Text is plain text. Clients have no escapes, so angle brackets become round
// ones, control characters become spaces, and a leading # gets a space before it.
func Text(s string) Arg { return Arg{text: s} }

// Markup is the client's HTML, such as <basefont color=#FF0000>. Never give it
// what a player wrote.
func Markup(html string) Arg { return Arg{kind: markup, text: html} }

// Int is a whole number.
func Int(n int) Arg { return Arg{kind: whole, whole: int64(n)} }

// Float is a number with a fixed count of decimals, from 0 to 9.
func Float(f float64, decimals int) Arg {
	return Arg{kind: fraction, whole: int64(math.Float64bits(f)), decimals: uint8(min(max(decimals, 0), 9))}
}

// Nested is another localized text, which has no arguments of its own.
func Nested(id uo.Cliloc) Arg { return Arg{kind: nested, whole: int64(id)} }

// AppendArgs appends arguments in UTF-8, with tabs between them.
func AppendArgs(buf []byte, args ...Arg) []byte {
	for i := range args {
		if i > 0 {
			buf = append(buf, '\t')
		}
		a := &args[i]
		if a.kind == whole && uint64(a.whole) < 100 { // as most are
			if a.whole >= 10 {
				buf = append(buf, '0'+byte(a.whole)/10)
			}
			buf = append(buf, '0'+byte(a.whole)%10)
			continue
		}
		// A client skips empty arguments at the start, which would shift the rest.
		if a.kind <= markup && (a.text == "" && len(args) > 1 || a.text != "" && a.text[0] == '#') {
			buf = append(buf, ' ')
		}
		buf = a.appendTo(buf)
	}
	return buf
}

// Append appends the argument alone, as a piece of a longer one.
func (a Arg) Append(buf []byte) []byte { return a.appendTo(buf) }

func (a *Arg) appendTo(buf []byte) []byte {
	switch a.kind {
	case whole:
		return strconv.AppendInt(buf, a.whole, 10)
	case fraction:
		return strconv.AppendFloat(buf, math.Float64frombits(uint64(a.whole)), 'f', int(a.decimals), 64)
	case nested:
		return strconv.AppendUint(append(buf, '#'), uint64(uo.Cliloc(a.whole)), 10)
	}
	s, plain := a.text, 0
	for plain < len(s) && harmless(s[plain]) {
		plain++
	}
	buf = append(buf, s[:plain]...)
	for _, r := range s[plain:] {
		switch {
		case unicode.IsControl(r):
			r = ' '
		case r == '<' && a.kind == text:
			r = '('
		case r == '>' && a.kind == text:
			r = ')'
		}
		buf = utf8.AppendRune(buf, r)
	}
	return buf
}

func harmless(b byte) bool { return b-' ' <= '~'-' ' && b|2 != '>' } // which '<' differs from in that bit
