package emit

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// An edit is a method that changes part of a collection.
type edit struct {
	name, doc string
	params    string // of i for an index, k for a key and x for an element
	searches  bool   // it only compares x

	// change returns the call that changes c, and reports whether it has.
	change func(recorder, c, x string) string
}

func (a accessor) collection() {
	t := a.f.Type
	switch t.Kind {
	case model.Array:
		a.edit(a.replacement())
		return
	case model.Slice:
		a.sliceEdits()
	case model.Map, model.Set:
		a.mapEdits()
	default:
		return
	}
	a.edit(edit{name: "clear%s", doc: "empties %s", change: func(o, c, _ string) string { return a.call("field.Clear", o, "&"+c, "len("+c+")") }})
	if t.Kind != model.Slice || t.Elem.IsRef() {
		a.iterator()
	}
}

func (a accessor) replacement() edit {
	t := a.f.Type.Elem
	return edit{name: "set%sAt", doc: "replaces element i of %s", params: "ix", change: func(o, c, x string) string {
		if isSimple(t) {
			return a.call("field.Set", o, "&"+c+"[i]", x)
		}
		return a.call("field.SetFunc", o, "&"+c+"[i]", x, a.skipper(t))
	}}
}

func (a accessor) sliceEdits() {
	t := a.f.Type.Elem
	a.edit(edit{name: "addTo%s", doc: "appends x to %s", params: "x", change: func(o, c, x string) string {
		return a.call("field.Insert", o, "&"+c, "len("+c+")", x)
	}})
	a.edit(edit{name: "insertIn%s", doc: "makes x element i of %s, and moves the rest up", params: "ix", change: func(o, c, x string) string {
		return a.call("field.Insert", o, "&"+c, "i", x)
	}})
	a.edit(a.replacement())
	a.edit(edit{name: "removeFrom%s", doc: "removes the first element of %s that equals x, if there is one", params: "x", searches: true, change: func(o, c, x string) string {
		if isPointer(t) && !isSimple(t) {
			return a.call("field.RemovePointer", o, "&"+c, x, a.equalFunc(t))
		}
		return a.call("field.Remove", o, "&"+c, x, a.equalFunc(t))
	}})
	a.edit(edit{name: "removeFrom%sAt", doc: "removes element i of %s", params: "i", change: func(o, c, _ string) string {
		return a.call("field.RemoveAt", o, "&"+c, "i")
	}})
}

func (a accessor) mapEdits() {
	t := a.f.Type
	key := a.inward(t.Key, "k")
	put := func(o, c, x string) string { return a.call("field.Put", o, "&"+c, key, x, a.skipper(t.Elem)) }
	if t.Kind == model.Set {
		a.edit(edit{name: "addTo%s", doc: "adds k to %s", params: "k", change: func(o, c, _ string) string { return put(o, c, "struct{}{}") }})
	} else {
		a.edit(edit{name: "putIn%s", doc: "gives k the value x in %s, in place of any that it had", params: "kx", change: put})
	}
	a.edit(edit{name: "removeFrom%s", doc: "removes k from %s, if it is there", params: "k", change: func(o, c, _ string) string {
		return a.call("field.Delete", o, "&"+c, key)
	}})
}

func (a accessor) edit(ed edit) {
	t, x := a.f.Type, ""
	var params []string
	for _, name := range ed.params {
		switch name {
		case 'i':
			params = append(params, "i int")
		case 'k':
			params = append(params, "k "+a.outward(t.Key))
		case 'x':
			params, x = append(params, "x "+a.outward(t.Elem)), a.inward(t.Elem, "x")
		}
	}
	a.mutator(ed.name, fmt.Sprintf(ed.doc, a.f.Name), strings.Join(params, ", "), func() {
		if a.hooked() {
			a.editThroughSetter(ed, x)
			return
		}
		if x != "" && !ed.searches {
			if !assignable(t.Elem, forSetter) {
				a.p("x = %s", a.copied(t.Elem, "x", forSetter))
			}
			a.link(t.Elem, "x", a.owner(), direct, 0)
		}
		a.change(ed.change(a.recorder(), a.x, x), false)
	})
}

// editThroughSetter changes a copy, so that hooks see the collection as it was
// and as it would be.
func (a accessor) editThroughSetter(ed edit, x string) {
	t := a.f.Type
	if t.Kind == model.Array {
		a.p("c := %s", a.x)
	} else {
		a.p("c := %s", a.shallow(t, a.x))
	}
	a.block("if "+ed.change("nil", "c", x), func() {
		if prune := a.prune(t, "c"); prune != "" {
			a.p("%s", prune)
		}
		call := fmt.Sprintf("v.%s(c)", mutatorName(a.f, "set%s"))
		if a.f.Allow != "" {
			call = "return " + call
		}
		a.p("%s", call)
	})
	if a.f.Allow != "" {
		a.p("return true")
	}
}

func (a accessor) iterator() {
	t, name := a.f.Type, "all"+model.Upper(a.f.Name)
	if a.f.ExportGet {
		name = model.Upper(name)
	}
	var typeList, params, values []string
	for i, part := range []*model.Type{t.Key, t.Elem} {
		if name := "ke"[i : i+1]; part != nil {
			typeList, values = append(typeList, a.outward(part)), append(values, outwardValue(part, name))
			params = append(params, name+" "+a.typeName(part))
		}
	}
	doc, seq, recorder := "in order", "Seq", "nil"
	if reaches(t.Elem, shares) {
		recorder = a.recorder()
	}
	var source string
	switch t.Kind {
	case model.Slice:
		source = a.call("slices.Values", a.shallow(t, a.x))
	case model.Set:
		source = a.call("field.Keys", "&"+a.x, a.order(t.Key))
	default:
		doc, seq, source = "in order of key", "Seq2", a.call("field.Entries", recorder, "&"+a.x, a.order(t.Key))
	}
	yields := strings.Join(typeList, ", ")
	if gone := deleted(t); gone != "" {
		doc += ", without deleted entities"
		source = fmt.Sprintf("func(yield func(%s) bool) {\n%s(func(%s) bool {\nreturn %s || yield(%s)\n})\n}",
			yields, source, strings.Join(params, ", "), gone, strings.Join(values, ", "))
	}
	doc = fmt.Sprintf("yields %s %s. The loop's body may change it", a.f.Name, doc)
	a.accessorMethod(a.s, a.f, name, doc, fmt.Sprintf("() %s[%s]", a.in("iter", seq), yields), func() { a.p("return %s", source) })
}
