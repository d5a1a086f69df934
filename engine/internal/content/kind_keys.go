package content

import (
	"reflect"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// dropPersonal takes out the traits of a parent that are not handed down.
func (d *decoder) dropPersonal(traits *[]world.Trait) {
	r := d.record
	for _, t := range d.sections[r.section.index].tables {
		if t.personal && r.parent != nil && !slices.ContainsFunc(r.layers, func(l layer) bool { return l.get(t.name) != nil }) {
			*traits = t.remove(*traits)
		}
	}
}

// kind lays one file's record over a kind.
func (d *decoder) kind(v reflect.Value, l layer) {
	if l.form != isTable {
		d.wrong(l.node, "a table")
		return
	}
	s, h := d.sections[d.record.section.index], headOf(v)
	for e := range l.entries() {
		key := fold(e.key)
		switch f, t := s.shape.byName[key], s.tableOf[key]; {
		case key == "extends":
		case key == "aliases":
			for alias := range e.items() { // which the index has checked
				*h.aliases = with(*h.aliases, alias.text)
			}
		case key == "tags":
			tags := *h.tags
			d.field(v, f, e)
			for _, tag := range *h.tags {
				tags = with(tags, fold(tag))
			}
			*h.tags = tags
		case f != nil:
			was := structureOf(v)
			if d.field(v, f, e); h.behaves && l.source.owners && d.record.parent == nil && structureOf(v) != was {
				d.failf(e, "%s cannot be changed, since Go code depends on it", key)
			}
		case t != nil:
			d.trait(h.traits, t, e)
		case d.provisional || d.ignores(layer{e, l.source}, d.plugins, d.warnings):
		default:
			d.failf(e, "there is no key %.60q%s", e.key, hint(key, s.allKeys()))
		}
	}
}

// A structure says where an item can be, and whether anything can be in it.
type structure struct {
	layer                   uo.Layer
	multi, stackable, holds bool
}

func structureOf(kind reflect.Value) structure {
	if k, isItem := kind.Addr().Interface().(*world.ItemKind); isItem {
		return structure{k.Layer, k.Multi, k.Stackable, k.Container != nil}
	}
	return structure{}
}

func with(list []string, word string) []string {
	if slices.Contains(list, word) {
		return list
	}
	return append(slices.Clip(list), word)
}

func (d *decoder) trait(traits *[]world.Trait, t *table, n *node) {
	v, found := t.read(*traits)
	if found {
		*traits = t.remove(*traits)
	} else {
		v = d.fresh(t.shape)
	}
	switch {
	case t.name == "":
		d.field(v, t.shape.byName[fold(n.key)], n)
	case n.is(false) && t.shape.style != asBool:
		return
	default:
		d.under(t.name, func() { d.value(v, t.shape, n, "") })
	}
	*traits = append(*traits, t.traitsOf(v)...)
}

// pairs returns the keys of a record that do not have their zero values.
func (s *section) pairs(v reflect.Value) (all []pair) {
	if !s.ofKinds() {
		return flatten(nil, "", v, s.shape)
	}
	if len(entriesOf(v, s.shape)) > 0 {
		all = flatten(nil, "", v, s.shape)
	}
	for _, t := range s.tables {
		if value, has := t.read(*headOf(v).traits); has && (t.name != "" || len(entriesOf(value, t.shape)) > 0) {
			all = flatten(all, t.name, value, t.shape)
		}
	}
	return all
}
