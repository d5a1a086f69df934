package content

import (
	"cmp"
	"encoding"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A decoder lays the values of one record's file over Go values. What those share with
// other records, such as a list or a map, it replaces and never changes.
type decoder struct {
	*builder
	record *record
	source *source
	path   []string
}

// about names the record and the key that are being decoded.
func (d *decoder) about() string {
	if len(d.path) == 0 {
		return d.record.id
	}
	return d.record.id + ": " + strings.Join(d.path, ".")
}

func (d *decoder) failf(at *node, format string, args ...any) {
	d.mistakes.addf(at, "%s: "+format, append([]any{d.about()}, args...)...)
}

func (d *decoder) wrong(n *node, want string) { d.failf(n, "write %s, and not %v", want, n.form) }

// under decodes within a key.
func (d *decoder) under(key string, decode func()) {
	d.path = append(d.path, key)
	decode()
	d.path = d.path[:len(d.path)-1]
}

func (d *decoder) value(v reflect.Value, s *shape, n *node, refers string) {
	refers = cmp.Or(refers, s.refers)
	switch s.style {
	case asBool:
		if n.form != isBool {
			d.wrong(n, "true or false")
		}
		v.SetBool(n.is(true))
	case asWhole:
		d.whole(v, n)
	case asFraction:
		d.fraction(v, n)
	case asText, asDuration, asName:
		if n.form != isText {
			d.wrong(n, map[style]string{asText: "text in quotes", asName: "a name in quotes", asDuration: `a time such as "90s" or "1h30m"`}[s.style])
			return
		}
		d.text(v, s, n, n.text, refers)
	case asPoint:
		d.point(v, n)
	case asTable:
		d.table(v, s, n)
	case asList:
		d.list(v, s, n, refers)
	case asKeyed:
		d.keyed(v, s, n)
	case asMap:
		d.mapped(v, s, n, refers)
	case asPointer:
		d.pointer(v, s, n, refers)
	}
}

func (d *decoder) whole(v reflect.Value, n *node) {
	if n.form != isWhole {
		d.wrong(n, "a whole number")
		return
	}
	// No number is so large that sums and products of a few overflow.
	least, most := int64(0), int64(1)<<min(v.Type().Bits(), 31)-1
	if v.CanInt() {
		most = int64(1)<<min(v.Type().Bits()-1, 31) - 1
		least = -most
	}
	if x, err := strconv.ParseInt(n.text, 0, 64); err != nil || x < least || x > most {
		d.failf(n, "%.40s is not from %d to %d", n.text, least, most)
	} else {
		setNumber(v, x)
	}
}

func (d *decoder) fraction(v reflect.Value, n *node) {
	x, err := strconv.ParseFloat(strings.ReplaceAll(n.text, "_", ""), 64)
	if n.form == isWhole {
		whole, wholeErr := strconv.ParseInt(n.text, 0, 64)
		x, err = float64(whole), wholeErr
	}
	switch {
	case n.form != isWhole && n.form != isFraction:
		d.wrong(n, "a number")
	case err != nil || !(math.Abs(x) <= math.MaxInt32):
		d.failf(n, "%.40s is out of range", n.text)
	default:
		v.SetFloat(x)
	}
}

// text decodes the text of a value, or of a key.
func (d *decoder) text(v reflect.Value, s *shape, n *node, text, refers string) {
	if len(text) > maxText {
		d.failf(n, "it is longer than %d bytes", maxText)
		return
	}
	name := ""
	if s.style == asName {
		name = fold(text)
	}
	switch i := slices.Index(s.names, name); {
	case i >= 0 && name != "":
		setNumber(v, int64(i))
	case s.parse:
		if err := v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text)); err != nil { //nolint:forcetypeassert // as parse says
			d.failf(n, "%v", err)
		}
	case s.style == asName:
		d.failf(n, "there is no %s %.60q%s", strings.ToLower(s.typ.Name()), text, hint(name, s.choices()))
	case s.style == asDuration:
		span, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
		if err != nil {
			d.failf(n, `%.60q is not a time such as "90s" or "1h30m"`, text)
		}
		v.SetInt(int64(span))
	case refers != "" && text != "":
		v.SetString(d.refer(n, refers, text))
	default:
		v.SetString(text)
	}
}

func (d *decoder) point(v reflect.Value, n *node) {
	numbers, given := coordinates(v), slices.Collect(n.items())
	if len(given) != len(numbers) {
		d.failf(n, "write it as %s", [...]string{2: "[x, y]", 3: "[x, y, z]", 4: "[left, top, right, bottom]"}[len(numbers)])
		return
	}
	for i, item := range given {
		d.whole(numbers[i], item)
	}
}

func (d *decoder) table(v reflect.Value, s *shape, n *node) {
	switch {
	case n.form == isTable:
		for e := range n.entries() {
			if f := s.byName[fold(e.key)]; f != nil {
				d.field(v, f, e)
			} else if len(d.path) > 0 || !isOwnKey(fold(e.key)) {
				d.failf(e, "there is no key %.60q%s", e.key, hint(fold(e.key), s.keys()))
			}
		}
	case n.is(true):
	case s.bare != nil:
		d.fieldValue(v, s.bare, n)
	case n.form == isText && d.sectionOf[s.typ] != nil:
		if named := d.named(d.sectionOf[s.typ], n); named.IsValid() {
			v.Set(named)
		}
	case len(s.fields) == 0:
		d.wrong(n, "true or false")
	default:
		d.wrong(n, "a table such as { "+s.fields[0].name+" = ... }")
	}
}

// fresh returns a new value with the defaults of its fields.
func (d *decoder) fresh(s *shape) reflect.Value {
	v := reflect.New(s.typ).Elem()
	for _, f := range s.fields {
		if f.preset != nil {
			d.value(v.FieldByIndex(f.at), f.shape, f.preset, "")
		}
	}
	return v
}

func (d *decoder) field(of reflect.Value, f *field, n *node) {
	d.under(f.name, func() { d.fieldValue(of, f, n) })
}

func (d *decoder) fieldValue(of reflect.Value, f *field, n *node) {
	v := of.FieldByIndex(f.at)
	if f.upTo == nil {
		d.bounded(v, f, n)
		return
	}
	upper := of.FieldByIndex(f.upTo)
	switch before := d.mistakes.count; {
	case n.form != isArray:
		d.bounded(v, f, n)
		if upper.SetZero(); f.fills {
			upper.Set(v)
		}
	case n.first == nil || n.first.next == nil || n.first.next.next != nil:
		d.failf(n, "write one number, or a range as [least, most]")
	default:
		d.bounded(v, f, n.first)
		d.bounded(upper, f, n.first.next)
		if d.mistakes.count == before && numberIn(v) > numberIn(upper) {
			d.failf(n, "write the smaller number first: [%s, %s]", n.first.next.text, n.first.text)
		}
	}
}

func (d *decoder) bounded(v reflect.Value, f *field, n *node) {
	before := d.mistakes.count
	d.value(v, f.shape, n, f.refers)
	if d.mistakes.count != before || f.shape.style != asWhole && f.shape.style != asFraction {
		return
	}
	switch x := numberIn(v); {
	case x < f.min && math.IsInf(f.max, 1):
		d.failf(n, "%s is below %s", n.text, number(f.min))
	case x < f.min || x > f.max:
		d.failf(n, "%s is not from %s to %s", n.text, number(max(f.min, -math.MaxInt32)), number(f.max))
	}
}
