package content

import (
	"cmp"
	"reflect"

	"github.com/uokit/uokit/engine/world"
)

// A result is a record as it has been merged.
type result struct {
	value    reflect.Value // addressable; none for a record that a later file has taken out
	building bool
	done     bool
	faulty   bool
}

// A builder merges the records of an edition. A record that Go code has a part in can be merged only on the loop.
type builder struct {
	*Edition
	mistakes, warnings *mistakes
	references         []reference
	depth              int
	// step, if it is set, is told of the record with an index after each change to it.
	step   func(v reflect.Value, origin string, by *node)
	traced int
}

// get merges a record unless that has been done. One that is needed for its own merging is faulty.
func (b *builder) get(r *record) result {
	res := &b.results[r.index]
	if res.building {
		return result{faulty: true}
	}
	if !res.done {
		res.building = true
		b.depth++
		merged := b.merge(r)
		b.depth--
		merged.done = true
		*res = merged
	}
	return *res
}

func (b *builder) note(r *record, v reflect.Value, origin string, by *node) {
	if b.step != nil && r.index == b.traced {
		b.step(v, origin, by)
	}
}

func (b *builder) merge(r *record) (res result) {
	before, d := b.mistakes.count, &decoder{builder: b, record: r}
	var base result
	if r.parent != nil {
		base = b.get(r.parent)
	}
	if r.section.ofKinds() {
		res.value = b.sorts[r.section.index].merge(d, base.value)
	} else {
		res.value = d.mergePlain(base.value)
	}
	res.faulty = r.broken || base.faulty || b.mistakes.count != before
	if !res.faulty && res.value.IsValid() && !r.isTemplate() && len(r.layers)+len(r.edits) > 0 {
		d.check(res.value)
		res.faulty = b.mistakes.count != before
	}
	return res
}

// mergePlain merges a record that is no kind.
func (d *decoder) mergePlain(parent reflect.Value) reflect.Value {
	s := d.sections[d.record.section.index].shape
	v := d.fresh(s)
	if parent.IsValid() {
		v.Set(parent)
	}
	layers := d.record.layers
	if layers[len(layers)-1].is(false) {
		return reflect.Value{}
	}
	for _, l := range layers {
		if d.source = l.source; !l.is(false) {
			d.value(v, s, l.node, "")
			d.note(d.record, v, "", l.node)
		}
	}
	return v
}

// named returns the record of a section that some text names.
func (d *decoder) named(s *section, n *node) reflect.Value {
	switch r := cmp.Or(d.find(s, n.text), d.find(s, fold(n.text))); {
	case d.mistakes.full():
	case r == nil:
		d.failf(n, "there is no %s %.60q%s", s.name, n.text, hint(n.text, d.ids(s, false)))
	case d.results[r.index].building:
		d.failf(n, "%s leads back to itself through this", r.id)
	case d.depth > maxExtends:
		d.failf(n, "records name each other more than %d deep", maxExtends)
	default:
		return d.get(r).value
	}
	return reflect.Value{}
}

// check has a finished record checked by the world and by its plugins.
func (d *decoder) check(v reflect.Value) {
	r := d.record
	if r.section.ofKinds() {
		d.sorts[r.section.index].check(d, v)
	} else if checked, ok := v.Interface().(world.Trait); ok {
		d.blame("", checked.Check())
	}
}

// blame reports an error at the latest line that sets a key of the record, or else at the record.
func (d *decoder) blame(key string, err error) {
	r := d.record
	switch {
	case err == nil:
		return
	case len(r.layers) == 0 || len(r.edits) > 0 && !r.layers[len(r.layers)-1].source.owners:
		d.mistakes.add("plugin "+d.sorts[r.section.index].lastEditor(d), 0, "%s kind %q: %w", r.section.name, r.id, err)
		return
	}
	at := r.layers[len(r.layers)-1].node
	at = cmp.Or(at.get(key), at)
	if d.path = nil; key != "" {
		d.path = []string{key}
	}
	d.failf(at, "%w", err)
}
