package content

import (
	"reflect"
	"strings"
)

// list replaces a list. In one of a section's type, the name of a record stands for all of that record's entries.
func (d *decoder) list(v reflect.Value, s *shape, n *node, refers string) {
	v.SetZero()
	section := d.sectionOf[s.typ]
	if s.elem.style == asPoint && n.first != nil && n.first.form != isArray {
		n = &node{form: isArray, first: &node{form: isArray, first: n.first, file: n.file, line: n.line}}
	}
	for item := range n.items() {
		if item.form == isText && section != nil && s.elem.style != asText {
			if named := d.named(section, item); named.IsValid() {
				v.Set(reflect.AppendSlice(v, named))
			}
		} else {
			entry := d.fresh(s.elem)
			d.value(entry, s.elem, item, refers)
			v.Set(reflect.Append(v, entry))
		}
		if d.tooLong(v, item) {
			v.SetZero()
			return
		}
	}
}

func (d *decoder) tooLong(v reflect.Value, at *node) bool {
	if v.Len() > maxList {
		d.failf(at, "it has more than %d entries", maxList)
	}
	return v.Len() > maxList
}

// keyed changes a list entry by entry, so that a later file can add one, or take one out with false.
// A plain list of the keys replaces it.
func (d *decoder) keyed(v reflect.Value, s *shape, n *node) {
	key, entries := s.elem.key, n.entries()
	list := reflect.MakeSlice(s.typ, 0, v.Len()+1)
	if n.form == isTable {
		list = reflect.AppendSlice(list, v)
	} else {
		entries = n.items()
	}
	for e := range entries {
		entry, name := d.fresh(s.elem), e.key
		if n.form != isTable {
			if name = e.text; e.form != isText {
				d.wrong(e, "a name in quotes")
				continue
			}
		} else if inner := e.first; e.form == isTable && inner != nil && s.elem.byName[fold(inner.key)] == nil && !strings.Contains(name, ".") {
			d.failf(e, "put the ID in quotes: %.80q", name+"."+inner.key)
			continue
		}
		d.text(entry.FieldByIndex(key.at), key.shape, e, name, key.refers)
		i := 0
		for i < list.Len() && !list.Index(i).FieldByIndex(key.at).Equal(entry.FieldByIndex(key.at)) {
			i++
		}
		if i == list.Len() {
			list = reflect.Append(list, entry)
		}
		if e.is(false) {
			list = reflect.AppendSlice(list.Slice(0, i), list.Slice(i+1, list.Len()))
		} else if n.form == isTable {
			d.under(quoteKey(name), func() { d.table(list.Index(i), s.elem, e) })
		}
		if d.tooLong(list, e) {
			return
		}
	}
	v.Set(list)
}

func (d *decoder) mapped(v reflect.Value, s *shape, n *node, refers string) {
	if n.form != isTable {
		d.wrong(n, "a table such as { name = ... }")
		return
	}
	m := reflect.MakeMapWithSize(s.typ, v.Len())
	for key, value := range v.Seq2() {
		m.SetMapIndex(key, value)
	}
	for e := range n.entries() {
		key, value := reflect.New(s.by.typ).Elem(), d.fresh(s.elem)
		d.text(key, s.by, e, e.key, "")
		if old := m.MapIndex(key); old.IsValid() {
			value.Set(old)
		}
		if e.is(false) && s.elem.style != asBool {
			value = reflect.Value{}
		} else {
			d.under(quoteKey(e.key), func() { d.value(value, s.elem, e, refers) })
		}
		if m.SetMapIndex(key, value); d.tooLong(m, e) {
			return
		}
	}
	v.Set(m)
}

func (d *decoder) pointer(v reflect.Value, s *shape, n *node, refers string) {
	if n.is(false) && s.elem.style != asBool {
		v.SetZero()
		return
	}
	to := d.fresh(s.elem)
	if !v.IsNil() {
		to.Set(v.Elem())
	}
	d.value(to, s.elem, n, refers)
	v.Set(to.Addr())
}
