package content

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/uokit/uokit/net/uo"
)

// A pair is one dotted key of a record, with its value as TOML.
type pair struct{ key, value string }

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func quote(text string) string {
	var b strings.Builder
	for _, r := range strings.ToValidUTF8(text, "?") {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

func quoteKey(key string) string {
	if key == "" || strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789_") != "" {
		return quote(key)
	}
	return key
}

// flatten appends a pair for each key of a value that a file could set by itself.
func flatten(to []pair, key string, v reflect.Value, s *shape) []pair {
	inner := entriesOf(v, s)
	if len(inner) == 0 || isBare(inner, s) {
		return append(to, pair{key, inline(v, s)})
	}
	for _, e := range inner {
		if key != "" {
			e.key = key + "." + e.key
		}
		if e.shape == nil || s.style == asKeyed {
			to = append(to, pair{e.key, e.inline()})
		} else {
			to = flatten(to, e.key, e.value, e.shape)
		}
	}
	return to
}

// An entry is one key of a table. A range has no shape, and is in text.
type entry struct {
	key, text string
	value     reflect.Value
	shape     *shape
}

func (e entry) inline() string {
	if e.shape == nil {
		return e.text
	}
	return inline(e.value, e.shape)
}

func isBare(entries []entry, s *shape) bool {
	return s.bare != nil && len(entries) == 1 && entries[0].key == s.bare.name
}

// entriesOf returns the keys of a value that is written as a table, but for those that have their defaults.
func entriesOf(v reflect.Value, s *shape) (all []entry) {
	switch s.style {
	case asPointer:
		if !v.IsNil() {
			return entriesOf(v.Elem(), s.elem)
		}
	case asTable:
		for _, f := range s.fields {
			if e, set := f.entry(v); set {
				all = append(all, e)
			}
		}
	case asKeyed:
		for _, e := range v.Seq2() {
			all = append(all, entry{key: quoteKey(textIn(e.FieldByIndex(s.elem.key.at), s.elem.key.shape)), value: e, shape: s.elem})
		}
	case asMap:
		for key, e := range v.Seq2() {
			all = append(all, entry{key: quoteKey(textIn(key, s.by)), value: e, shape: s.elem})
		}
		slices.SortFunc(all, func(a, b entry) int { return strings.Compare(a.key, b.key) })
	default:
	}
	return all
}

func (f *field) entry(of reflect.Value) (e entry, set bool) {
	v := of.FieldByIndex(f.at)
	if f.upTo != nil {
		if upper := of.FieldByIndex(f.upTo); numberIn(upper) > numberIn(v) {
			return entry{key: f.name, text: "[" + inline(v, f.shape) + ", " + inline(upper, f.shape) + "]"}, true
		}
	}
	e, set = entry{key: f.name, value: v, shape: f.shape}, !v.IsZero()
	switch {
	case f.preset != nil:
		set = strings.Trim(e.inline(), `"`) != f.preset.text
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Map:
		set = v.Len() > 0
	case f.shape.typ == reflect.TypeFor[uo.Skill]():
		set = true // zero is Alchemy, and no default
	}
	return e, set
}

func textIn(v reflect.Value, s *shape) string {
	if s.style == asName && numberIn(v) >= 0 && int(numberIn(v)) < len(s.names) {
		return s.names[int(numberIn(v))]
	}
	switch x := v.Interface().(type) {
	case time.Duration:
		return strings.Replace(strings.Replace(x.String(), "m0s", "m", 1), "h0m", "h", 1)
	case encoding.TextMarshaler:
		text, _ := x.MarshalText() // a value that has no text is shown as empty
		return string(text)
	}
	return fmt.Sprint(v.Interface())
}

// inline returns a value as TOML on one line.
func inline(v reflect.Value, s *shape) string {
	var parts []string
	switch s.style {
	case asBool:
		return strconv.FormatBool(v.Bool())
	case asWhole, asFraction:
		if s.hex {
			return fmt.Sprintf("0x%04X", v.Uint())
		}
		return number(numberIn(v))
	case asText, asDuration, asName:
		return quote(textIn(v, s))
	case asPointer:
		if v.IsNil() {
			return "false"
		}
		return inline(v.Elem(), s.elem)
	case asPoint:
		for _, n := range coordinates(v) {
			parts = append(parts, number(numberIn(n)))
		}
	case asList:
		for _, e := range v.Seq2() {
			parts = append(parts, inline(e, s.elem))
		}
	case asTable, asKeyed, asMap:
		return inlineTable(entriesOf(v, s), s)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

func inlineTable(entries []entry, s *shape) string {
	switch {
	case isBare(entries, s):
		return entries[0].inline()
	case len(entries) == 0 && s.style == asTable:
		return "true"
	case len(entries) == 0:
		return "{}"
	}
	parts := make([]string, len(entries))
	for i, e := range entries {
		parts[i] = e.key + " = " + e.inline()
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}
