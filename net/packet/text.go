package packet

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// A Format says how a text field is carried: one character set, to which any of
// the options may be added, as in UTF16BE|Terminated.
//
// Encoding leaves out NULs, cuts the text between characters if it must, and
// writes '?' for a character that Latin-1 lacks. Decoding stops at a NUL, yields
// valid UTF-8 from any bytes, and by default drops control characters.
type Format uint8

// The character sets.
const (
	Latin1 Format = iota
	UTF8
	UTF16BE
	UTF16LE

	charsets Format = 3
)

// The options.
const (
	Terminated Format = 4 << iota // a NUL follows, within the field's size or count
	MultiLine                     // decoding keeps CR and LF
	Verbatim                      // decoding keeps every control character
)

// The formats of what servers send, which is taken as it comes.
const (
	serverLatin1 = Latin1 | Terminated | Verbatim
	serverUTF8   = UTF8 | Terminated | Verbatim
	serverUTF16  = UTF16BE | Terminated | Verbatim
)

// unit returns the size of a code unit.
func (f Format) unit() int {
	if f&charsets >= UTF16BE {
		return 2
	}
	return 1
}

// closer returns the size of the terminator.
func (f Format) closer() int { return bit(f&Terminated != 0, f.unit()) }

// fit returns as much of s as can be written in limit bytes, and its size. Both
// sizes take in the terminator.
func (f Format) fit(s string, limit int) (string, int) {
	size := f.closer()
	for i, r := range s {
		n := f.unit()
		switch {
		case r == 0:
			continue
		case r < utf8.RuneSelf || f&charsets == Latin1:
		case f&charsets == UTF8:
			n = utf8.RuneLen(r)
		default:
			n *= utf16.RuneLen(r)
		}
		if size+n > limit {
			return s[:i], size
		}
		size += n
	}
	return s, size
}

// write puts s, which must fit, in b, and fills the rest of b with zeros.
func (f Format) write(b []byte, s string) {
	for _, r := range s {
		switch set := f & charsets; {
		case r == 0:
		case set == UTF8:
			b = b[utf8.EncodeRune(b, r):]
		case set == Latin1:
			if r > unicode.MaxLatin1 {
				r = '?'
			}
			b[0], b = byte(r), b[1:]
		case r > math.MaxUint16:
			high, low := utf16.EncodeRune(r)
			b = f.putUnit(f.putUnit(b, high), low)
		default:
			b = f.putUnit(b, r)
		}
	}
	clear(b)
}

func (f Format) putUnit(b []byte, r rune) []byte {
	if f&charsets == UTF16LE {
		b[0], b[1] = byte(r), byte(r>>8)
	} else {
		b[0], b[1] = byte(r>>8), byte(r)
	}
	return b[2:]
}

func (f Format) unitAt(b []byte) rune {
	switch {
	case f.unit() == 1:
		return rune(b[0])
	case f&charsets == UTF16LE:
		return rune(b[1])<<8 | rune(b[0])
	default:
		return rune(b[0])<<8 | rune(b[1])
	}
}

// beforeNUL returns the whole code units of b that come before the first NUL.
func (f Format) beforeNUL(b []byte) []byte {
	n := 0
	for n+f.unit() <= len(b) && f.unitAt(b[n:]) != 0 {
		n += f.unit()
	}
	return b[:n]
}

func (f Format) read(b []byte) string {
	b = f.beforeNUL(b)
	var text strings.Builder
	text.Grow(len(b) / f.unit())
	for len(b) > 0 {
		r, n := f.unitAt(b), f.unit()
		if f&charsets == UTF8 {
			r, n = utf8.DecodeRune(b)
		} else if utf16.IsSurrogate(r) && len(b) >= 4 {
			if pair := utf16.DecodeRune(r, f.unitAt(b[2:])); pair != utf8.RuneError {
				r, n = pair, 4
			}
		}
		if b = b[n:]; f.keeps(r) {
			text.WriteRune(r) // a lone surrogate becomes U+FFFD
		}
	}
	return text.String()
}

func (f Format) keeps(r rune) bool {
	const lineSeparator, paragraphSeparator = '\u2028', '\u2029'
	switch {
	case f&Verbatim != 0:
		return true
	case r == '\n' || r == '\r' || r == lineSeparator || r == paragraphSeparator:
		return f&MultiLine != 0
	default:
		return !unicode.IsControl(r)
	}
}

// Text is text without a size. It runs to its terminator if it is [Terminated],
// and at most to the end of the frame.
func (c *Codec) Text(s *string, f Format) {
	n := c.Remaining()
	if !c.decoding {
		_, n = f.fit(*s, math.MaxInt)
	} else if f&Terminated != 0 {
		n = min(n, len(f.beforeNUL(c.buf[c.pos:]))+f.closer())
	}
	c.text(s, *s, n, f)
}

// FixedText is text in exactly size bytes, padded with zeros.
func (c *Codec) FixedText(s *string, size int, f Format) {
	cut, _ := f.fit(*s, size)
	c.text(s, cut, size, f)
}

// CountedText8 is text after the number of its code units, in one byte.
func (c *Codec) CountedText8(s *string, f Format) {
	cut, size := f.fit(*s, math.MaxUint8*f.unit())
	count := size / f.unit()
	Uint8(c, &count)
	c.text(s, cut, count*f.unit(), f)
}

// CountedText16 is text after the number of its code units, in two bytes.
func (c *Codec) CountedText16(s *string, f Format) {
	cut, size := f.fit(*s, math.MaxUint16*f.unit())
	count := size / f.unit()
	Uint16(c, &count)
	c.text(s, cut, count*f.unit(), f)
}

// text is size bytes, to which it writes cut or from which it fills s.
func (c *Codec) text(s *string, cut string, size int, f Format) {
	if b := c.next(size); c.decoding {
		*s = f.read(b)
	} else {
		f.write(b, cut)
	}
}

// name is a name that a server sends, in 30 bytes.
func (c *Codec) name(s *string) { c.FixedText(s, 30, serverLatin1) }

// language is a code of three letters, such as ENU, in four bytes.
func (c *Codec) language(s *string) { c.FixedText(s, 4, Latin1|Terminated) }
