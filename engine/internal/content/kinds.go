package content

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// A head points to what both sorts of kind have.
type head struct {
	id, name      *string
	aliases, tags *[]string
	traits        *[]world.Trait
	behaves       bool // Go code has given it hooks or parts
}

func headOf(kind reflect.Value) head {
	switch k := kind.Addr().Interface().(type) {
	case *world.ItemKind:
		return head{&k.ID, &k.Name, &k.Aliases, &k.Tags, &k.Traits, k.Parts != nil || len(k.Hooks) > 0}
	case *world.MobileKind:
		return head{&k.ID, &k.Name, &k.Aliases, &k.Tags, &k.Traits, k.Parts != nil || len(k.Hooks) > 0}
	}
	return head{name: new(""), aliases: new([]string), tags: new([]string), traits: new([]world.Trait)}
}

// A sort is the part of an edition that knows the Go type of one sort of kind.
type sort interface {
	merge(d *decoder, parent reflect.Value) reflect.Value
	check(d *decoder, kind reflect.Value)
	lastEditor(d *decoder) string
	record(name string) *record
}

// kinds is the sort whose kinds are of type S. It supplies the world with them.
type kinds[S any] struct {
	edition *Edition
	sort    int
	code    link.Code[S]
	blank   S // what a record starts from that extends none
	filled  func(*S) S
	valid   func(*S) error
	extra   map[string]*record // by the aliases that Go code's edits have added
	all     []*S
}

// merge starts from the parent or from Go code's kind. Plugins' files come next, then their edits, and the owner's files last.
func (k *kinds[S]) merge(d *decoder, parent reflect.Value) reflect.Value {
	r, spec := d.record, new(S)
	v := reflect.ValueOf(spec).Elem()
	switch {
	case r.declared > 0 && len(r.layers) == 0 && d.step == nil:
		return reflect.ValueOf(k.code.Declared[r.declared-1].Spec).Elem()
	case r.declared > 0:
		*spec = *k.code.Declared[r.declared-1].Spec
	case parent.IsValid():
		v.Set(parent)
		*headOf(v).aliases = nil
	default:
		*spec = k.blank
	}
	h := headOf(v)
	*h.id, *h.traits = r.id, slices.Clone(*h.traits)
	d.dropPersonal(h.traits)
	if r.declared > 0 {
		d.note(r, v, "Go code of "+d.plugins[r.plugin], nil)
	}
	edits := r.edits
	for _, l := range r.layers {
		if l.source.owners {
			k.edit(d, spec, edits)
			edits = nil
		}
		d.source = l.source
		d.kind(v, l)
		*h.aliases = d.ownAliases(r, *h.aliases)
		d.note(r, v, "", l.node)
	}
	k.edit(d, spec, edits)
	return v
}

func (k *kinds[S]) edit(d *decoder, spec *S, edits []int) {
	r, v := d.record, reflect.ValueOf(spec).Elem()
	for _, i := range edits {
		e := k.code.Edits[i]
		*spec = k.filled(spec)
		for i, trait := range *headOf(v).traits { // whose lists other records share
			own := reflect.New(reflect.TypeOf(trait)).Elem()
			own.Set(reflect.ValueOf(trait))
			unshare(own)
			(*headOf(v).traits)[i], _ = reflect.TypeAssert[world.Trait](own)
		}
		d.note(r, v, "the default", nil)
		by := "plugin " + d.plugins[e.Plugin]
		if !link.Of(d.world).Contain(e.Plugin, "an edit of "+r.id, func() { e.Change(spec) }) {
			d.mistakes.add(by, 0, "its edit of %q panicked; the log has the stack", r.id)
		}
		h := headOf(v)
		if *h.id != r.id {
			d.mistakes.add(by, 0, "%s kind %q: an edit cannot change the ID of a record", r.section.name, r.id)
		}
		for _, alias := range *h.aliases {
			if other := k.record(alias); other == nil {
				k.extra[strings.ToLower(alias)] = r
			} else if other != r {
				d.mistakes.add(by, 0, "%s kind %q: that ID or alias is registered already", r.section.name, alias)
			}
		}
		d.note(r, v, "Go code of "+d.plugins[e.Plugin], nil)
	}
}

// unshare gives a value its own copy of each list and map that a file could have filled.
func unshare(v reflect.Value) {
	switch {
	case !v.CanSet() || v.IsZero():
	case v.Kind() == reflect.Struct:
		for _, f := range v.Fields() {
			unshare(f)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case v.Kind() == reflect.Map:
		own := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, e := range v.Seq2() {
			own.SetMapIndex(key, e)
		}
		v.Set(own)
	}
}

func (k *kinds[S]) lastEditor(d *decoder) string {
	edits := d.record.edits
	return d.plugins[k.code.Edits[edits[len(edits)-1]].Plugin]
}

func (k *kinds[S]) check(d *decoder, kind reflect.Value) {
	spec := kind.Addr().Interface().(*S) //nolint:forcetypeassert // merge has made it
	d.blame("", k.valid(spec))
	h, s := headOf(kind), d.sections[k.sort]
	if it, isItem := any(spec).(*world.ItemKind); isItem && it.Name == "" && !h.behaves && d.record.layers[0].source.owners {
		d.blame("", errors.New("it has no name"))
	}
	for _, trait := range *h.traits {
		err := trait.Check()
		if picky, ok := trait.(interface{ CheckKind(*S) error }); ok && err == nil {
			err = picky.CheckKind(spec)
		}
		if err != nil {
			key := ""
			if i := slices.IndexFunc(s.tables, func(t *table) bool { _, has := t.read([]world.Trait{trait}); return has }); i >= 0 {
				key = s.tables[i].name
			}
			d.blame(key, err)
		}
	}
}

func (k *kinds[S]) record(name string) *record {
	name = strings.ToLower(name)
	if r := k.edition.shelves[k.sort].byName[name]; r != nil {
		return r
	}
	return k.extra[name]
}

func (k *kinds[S]) spec(r *record) *S {
	if v := k.edition.result(r); v.IsValid() {
		return v.Addr().Interface().(*S) //nolint:forcetypeassert // merge has made it
	}
	return nil
}

// Find implements link.Supply.
func (k *kinds[S]) Find(name string) (*S, timer.Tag) {
	if r := k.record(name); r != nil && !r.isTemplate() {
		return k.spec(r), r.plugin
	}
	return nil, 0
}

// All implements link.Supply.
func (k *kinds[S]) All() []*S {
	if k.all != nil {
		return k.all
	}
	listed := k.edition.shelves[k.sort].listed
	all := make([]*S, 0, len(listed))
	for _, r := range listed {
		if spec := k.spec(r); spec != nil {
			all = append(all, spec)
		}
	}
	if k.edition.builder == nil { // or else one may be in the making
		k.all = all
	}
	return all
}
