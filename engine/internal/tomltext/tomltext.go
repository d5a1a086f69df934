// Package tomltext has what the readers of settings and of content share: how a key is named,
// and what to do about TOML as people type it.
package tomltext

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// CheckEncoding finds the first line that is not UTF-8, and returns zero if all are.
func CheckEncoding(text []byte) (line int, err error) {
	if utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return 0, nil
	}
	for l := range bytes.Lines(text) {
		if line++; !utf8.Valid(l) || bytes.IndexByte(l, 0) >= 0 {
			break
		}
	}
	return line, errors.New("this line is not UTF-8: save the file as UTF-8")
}

// LowerBool reports whether it changed the letter case of a bool at the start of text.
func LowerBool(text []byte) bool {
	for _, word := range [][]byte{[]byte("true"), []byte("false")} {
		if len(text) >= len(word) && bytes.EqualFold(text[:len(word)], word) && !bytes.HasPrefix(text, word) {
			copy(text, word)
			return true
		}
	}
	return false
}

// SyntaxHint returns text to end a syntax error with, for the line that has it.
func SyntaxHint(line string) string {
	_, value, assigns := strings.Cut(line, "=")
	switch {
	case strings.ContainsRune(line, '\u00A0'):
		return "; the line has a no-break space, as text pasted from a web page can: type its spaces again"
	case strings.ContainsAny(value, "“”‘’"):
		return `; use straight quotes: "like this"`
	case strings.Contains(value, `\`):
		return `; put text with backslashes in single quotes: 'C:\like\this'`
	case assigns && !strings.ContainsAny(value, `"'`):
		return `; text and durations need quotes: "like this", "5m"`
	case !assigns:
		return `; a line is a [section], key = value, or a # comment`
	}
	return ""
}

// Snake returns the key for the name of a Go field.
func Snake(name string) string {
	var b strings.Builder
	runes := []rune(name)
	for i, r := range runes {
		if i > 0 && unicode.IsUpper(r) && (!unicode.IsUpper(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1])) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
	}
	return b.String()
}
