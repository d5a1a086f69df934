package serial

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"
)

// A form is a field's type, or a type within that.
type form struct {
	field       *Field
	typ         string
	defaultText string
	enum        Enum
	keys        []Enum // of this layer and those within
}

func formOf(f *Field) form { return form{f, f.Type, f.Default, f.Enum, f.Keys} }

// parts returns the forms of a collection's keys and elements.
func (f form) parts(l layer) (key, elem form) {
	key, elem = form{field: f.field, typ: l.key}, form{field: f.field, typ: l.elem, enum: f.enum, keys: f.keys}
	if l.key != "" && len(f.keys) > 0 {
		key.enum, elem.keys = f.keys[0], f.keys[1:]
	}
	return key, elem
}

// absent returns a value that means what an absent member does, or nil if no
// other form could take its absence to mean something else.
func (f form) absent() []byte {
	var w Writer
	text := cmp.Or(f.defaultText, "0")
	switch shape := peel(f.typ).shape; { // the defaults have been checked
	case shape == structShape, shape == arrayShape, f.typ == "text", f.typ == "binary":
		w.Uint8(0)
	case f.typ == "string":
		w.Text(f.defaultText)
	case f.typ == "duration":
		d, _ := time.ParseDuration(text)
		w.Duration(d)
	case strings.HasPrefix(f.typ, "float"):
		n, _ := strconv.ParseFloat(text, width(f.typ))
		w.Float(n)
	case strings.HasPrefix(f.typ, "int"):
		n, _ := strconv.ParseInt(text, 10, 64)
		w.Int(n)
	case strings.HasPrefix(f.typ, "uint"):
		n, _ := strconv.ParseUint(text, 10, 64)
		w.number(f.typ, int64(n))
	}
	return w.buf
}

func (p *planner) member(from, to form, name string) memberStep {
	inner := planner{prefix: p.prefix}
	if from.defaultText != to.defaultText {
		inner.note(&inner.difference, "field %s was saved with the default %q, and this code has %q", name, from.defaultText, to.defaultText)
	}
	isBool, absent := from.typ == "bool", from.absent()
	if a, b := peel(from.typ), peel(to.typ); a.shape == pointerShape && b.shape == pointerShape {
		_, from = from.parts(a)
		_, to = to.parts(b)
	}
	convert := inner.value(from, to, name)
	p.difference, p.refusal = cmp.Or(p.difference, inner.difference), cmp.Or(p.refusal, inner.refusal)
	if isBool {
		return func(_ *conversion, present bool) bool { return present == (from.defaultText == to.defaultText) }
	}
	if inner.difference == nil {
		absent = nil
	}
	return func(c *conversion, present bool) bool {
		if present {
			convert(c)
		} else if absent != nil {
			record, standIn := c.r, &Reader{buf: absent}
			c.r = standIn
			convert(c)
			c.r = record
			record.Fail(errors.Unwrap(standIn.err))
		}
		return present || absent != nil
	}
}

func (p *planner) value(from, to form, name string) step {
	if from.typ == "bytes" && peel(to.typ).shape == sliceShape {
		from.typ = "[]uint8"
	} else if from.typ == "[]uint8" && to.typ == "bytes" {
		to.typ = from.typ
	}
	a, b := peel(from.typ), peel(to.typ)
	fromKey, fromElem := from.parts(a)
	toKey, toElem := to.parts(b)
	switch {
	case a.shape != b.shape || a.length > b.length:
		p.retyped(&p.refusal, from, to, name)
		return nil
	case a.shape == leafShape:
		return p.leaf(from, to, name)
	case a.shape == structShape:
		return p.fields(from.field.Fields, to.field.Fields, name+".")
	case a.shape == arrayShape:
		convert, slots := p.member(fromElem, toElem, name), make([]slot, a.length)
		for i := range slots {
			slots[i] = slot{i + 1, i + 1, convert}
		}
		return members(slots)
	case a.shape == pointerShape:
		convert := p.value(fromElem, toElem, name)
		return func(c *conversion) {
			set := c.r.Bool()
			if c.w.Bool(set); set {
				convert(c)
			}
		}
	}
	var key, elem step
	if a.key != "" {
		key = p.leaf(fromKey, toKey, name)
	}
	if a.elem != "" {
		elem = p.value(fromElem, toElem, name)
	}
	return elements(key, elem, name)
}

// elements converts a slice, which has no keys, a set, which has only keys, or a map.
func elements(key, elem step, name string) step {
	return func(c *conversion) {
		n, seen := c.r.Len(), map[string]bool{}
		c.w.Len(n)
		for ; n > 0 && c.r.err == nil; n-- {
			if start := len(c.w.buf); key != nil {
				key(c)
				if seen[string(c.w.buf[start:])] {
					c.r.failf("two keys of %s would become one", name)
				}
				seen[string(c.w.buf[start:])] = true
			}
			if elem != nil {
				elem(c)
			}
		}
	}
}

func (p *planner) retyped(first *error, from, to form, name string) {
	p.note(first, "field %s was saved as %s, and this code reads it as %s", name, from.field.Type, to.field.Type)
}

func (p *planner) leaf(from, to form, name string) step {
	renumber, moved := renumbering(from.enum, to.enum)
	switch {
	case (from.typ == "text" || from.typ == "binary") && (to.typ == "string" || to.typ == "bytes"):
		p.retyped(&p.difference, from, to, name)
		return func(c *conversion) { c.w.Blob(c.r.Marshalled()) }
	case from.typ != to.typ && !widens(from.typ, to.typ):
		p.retyped(&p.refusal, from, to, name)
		return nil
	case encoding(from.typ) != encoding(to.typ):
		p.retyped(&p.difference, from, to, name)
	case renumber != nil && isInteger(to.typ):
		p.note(&p.difference, "field %s was saved when the constant %s had another value", name, moved)
	default:
		return func(c *conversion) {
			start := c.r.pos
			w := walker{r: c.r, out: c.scratch[:0]}
			w.leaf(from.typ)
			c.w.buf, c.scratch = append(c.w.buf, c.r.buf[start:c.r.pos]...), w.out
		}
	}
	return func(c *conversion) {
		n := c.r.integer(from.typ)
		if renumber != nil {
			var err error
			if n, err = renumber(n); err != nil {
				c.r.failf("field %s: %w", name, err)
			}
		}
		if to.typ == "uint8" && uint64(n) > math.MaxUint8 {
			c.r.failf("field %s: %d does not fit in uint8", name, n)
		}
		c.w.number(to.typ, n)
	}
}

func isInteger(typ string) bool {
	return strings.HasPrefix(typ, "int") || strings.HasPrefix(typ, "uint")
}

// encoding returns the same for types that are written alike.
func encoding(typ string) string {
	if typ == "uint8" {
		return typ
	}
	return strings.TrimRight(typ, "0123456789")
}

// widens reports whether one type of number holds every value of another.
func widens(from, to string) bool {
	switch signed := strings.HasPrefix(from, "int"); {
	case !isInteger(from):
		return from == "float32" && to == "float64"
	case strings.HasPrefix(to, "float"):
		return 2*width(from) <= width(to)
	case strings.HasPrefix(to, "uint"):
		return !signed && width(from) <= width(to)
	case strings.HasPrefix(to, "int"):
		return width(from) < width(to) || signed && width(from) == width(to)
	}
	return false
}

func (r *Reader) integer(typ string) int64 {
	switch encoding(typ) {
	case "uint8":
		return int64(r.Uint8())
	case "uint":
		return int64(r.Uint())
	}
	return r.Int()
}

func (w *Writer) number(typ string, n int64) {
	switch encoding(typ) {
	case "uint8":
		w.Uint8(uint8(n))
	case "uint":
		w.Uint(uint64(n))
	case "int":
		w.Int(n)
	default:
		w.Float(float64(n))
	}
}
