package emit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// An edit is a method that changes part of a collection. Its parameters are i
// for an index, k for a key and x for an element.
type edit struct {
	name, doc string
	params    []string
	first     string // a statement that comes before all others
	needless  string // the condition that there is nothing to do
	change    func(collection, elem string) string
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
	a.edit(edit{name: "clear%s", doc: "empties %s", needless: fmt.Sprintf("len(%s) == 0", a.x)})
	if t.Kind != model.Slice || t.Elem.IsRef() {
		a.iterator()
	}
}

func (a accessor) replacement() edit {
	t := a.f.Type.Elem
	return edit{
		name: "set%sAt", doc: "replaces element i of %s", params: []string{"i", "x"},
		needless: a.equal(t, index(a.x, "i"), a.inward(t, "x")),
		change:   func(c, elem string) string { return c + "[i] = " + elem },
	}
}

func (a accessor) sliceEdits() {
	t := a.f.Type.Elem
	removal := func(c, _ string) string { return c + " = " + a.call("slices.Delete", c, "i", "i+1") }
	a.edit(edit{
		name: "addTo%s", doc: "appends x to %s", params: []string{"x"},
		change: func(c, elem string) string { return fmt.Sprintf("%s = append(%[1]s, %s)", c, elem) },
	})
	a.edit(edit{
		name: "insertIn%s", doc: "makes x element i of %s, and moves the rest up", params: []string{"i", "x"},
		change: func(c, elem string) string { return c + " = " + a.call("slices.Insert", c, "i", elem) },
	})
	a.edit(a.replacement())
	matches := fmt.Sprintf("func(e %s) bool { return %s }", a.typeName(t), a.equal(t, "e", a.inward(t, "x")))
	a.edit(edit{
		name: "removeFrom%s", doc: "removes the first element of %s that equals x, if there is one", params: []string{"x"},
		first: "i := " + a.call("slices.IndexFunc", a.x, matches), needless: "i < 0", change: removal,
	})
	a.edit(edit{name: "removeFrom%sAt", doc: "removes element i of %s", params: []string{"i"}, change: removal})
}

func (a accessor) mapEdits() {
	t := a.f.Type
	key := a.inward(t.Key, "k")
	put := func(c, elem string) string { return a.store(t, c, key, elem) }
	if t.Kind == model.Set {
		a.edit(edit{
			name: "addTo%s", doc: "adds k to %s", params: []string{"k"},
			needless: fmt.Sprintf("_, ok := %s; ok", index(a.x, key)),
			change:   func(c, _ string) string { return put(c, "struct{}{}") },
		})
	} else {
		a.edit(edit{
			name: "putIn%s", doc: "gives k the value x in %s, in place of any that it had", params: []string{"k", "x"},
			needless: fmt.Sprintf("e, ok := %s; ok && %s", index(a.x, key), a.equal(t.Elem, "e", a.inward(t.Elem, "x"))),
			change:   put,
		})
	}
	a.edit(edit{
		name: "removeFrom%s", doc: "removes k from %s, if it is there", params: []string{"k"},
		needless: fmt.Sprintf("_, ok := %s; !ok", index(a.x, key)),
		change:   func(c, _ string) string { return fmt.Sprintf("delete(%s, %s)", c, key) },
	})
}

// edit writes an edit, which clears the collection if it has no change.
func (a accessor) edit(ed edit) {
	t := a.f.Type
	var params []string
	for _, name := range ed.params {
		switch name {
		case "i":
			params = append(params, "i int")
		case "k":
			params = append(params, "k "+a.outward(t.Key))
		case "x":
			params = append(params, "x "+a.outward(t.Elem))
		}
	}
	stores := ed.first == "" && slices.Contains(ed.params, "x") // a search only compares x
	a.mutator(ed.name, fmt.Sprintf(ed.doc, a.f.Name), strings.Join(params, ", "), func(done string) {
		if ed.first != "" {
			a.p("%s", ed.first)
		}
		if ed.needless != "" {
			a.p("if %s {\n%s\n}", ed.needless, done)
		}
		elem := ""
		if stores {
			elem = a.inward(t.Elem, "x")
		}
		if a.hooked() {
			a.editThroughSetter(ed, elem)
			return
		}
		if stores && !assignable(t.Elem, forSetter) {
			a.p("x = %s", a.copied(t.Elem, "x", forSetter))
		}
		if stores {
			a.link(t.Elem, "x", a.owner(), 0)
		}
		a.touch()
		if ed.change == nil {
			a.p("%s = nil", a.x)
		} else {
			a.p("%s", ed.change(a.x, elem))
			a.tidy(a.x)
		}
		a.refresh()
	})
}

// editThroughSetter changes a copy, so that hooks see the collection as it was
// and as it would be.
func (a accessor) editThroughSetter(ed edit, elem string) {
	next := "nil"
	if ed.change != nil {
		if next = "c"; a.f.Type.Kind == model.Array {
			a.p("c := %s", a.x)
		} else {
			a.p("c := %s", a.shallow(a.f.Type, a.x))
		}
		a.p("%s", ed.change("c", elem))
		a.tidy("c")
	}
	call := fmt.Sprintf("v.%s(%s)", mutatorName(a.f, "set%s"), next)
	if a.f.Allow != "" {
		call = "return " + call
	}
	a.p("%s", call)
}

// deleted returns the condition that an entry refers to a deleted entity, or ""
// if none can. An array keeps its length, and so its entries.
func (a accessor) deleted(key, elem string) string {
	var tests []string
	t := a.f.Type
	if t.Key.IsRef() {
		tests = append(tests, key+".Get() == nil")
	}
	if t.Elem.IsRef() && (t.Kind == model.Slice || t.Kind == model.Map) {
		tests = append(tests, elem+".Get() == nil")
	}
	return strings.Join(tests, " || ")
}

// tidy drops deleted entities from x, which has the field's type.
func (a accessor) tidy(x string) {
	t, gone := a.f.Type, a.deleted("k", "e")
	switch {
	case gone == "":
	case t.Kind == model.Slice:
		a.p("%s = %s", x, a.call("slices.DeleteFunc", x, fmt.Sprintf("func(e %s) bool { return %s }", a.typeName(t.Elem), gone)))
	default:
		elem := "_ struct{}"
		if t.Kind == model.Map {
			elem = "e " + a.typeName(t.Elem)
		}
		a.p("%s", a.call("maps.DeleteFunc", x, fmt.Sprintf("func(k %s, %s) bool { return %s }", a.typeName(t.Key), elem, gone)))
	}
}

func (a accessor) iterator() {
	t, name := a.f.Type, "all"+model.Upper(a.f.Name)
	if a.f.ExportGet {
		name = model.Upper(name)
	}
	var typeList, values, skip []string
	if t.Key != nil {
		typeList, values = append(typeList, a.outward(t.Key)), append(values, outwardValue(t.Key, "k"))
		skip = append(skip, "!ok")
	}
	if t.Elem != nil {
		typeList, values = append(typeList, a.outward(t.Elem)), append(values, outwardValue(t.Elem, a.copied(t.Elem, "e", forSetter)))
	}
	doc, seq := "in order", "Seq"
	if t.Kind == model.Map {
		doc, seq = "in order of key", "Seq2"
	}
	if gone := a.deleted("k", "e"); gone != "" {
		doc, skip = doc+", without deleted entities", append(skip, gone)
	}
	yields := strings.Join(typeList, ", ")
	a.doc("%s yields %s %s. The loop's body may change it.", name, a.f.Name, doc)
	a.method(a.s, a.f.Pos, name, fmt.Sprintf("() %s[%s]", a.in("iter", seq), yields), func() {
		a.block(fmt.Sprintf("return func(yield func(%s) bool)", yields), func() {
			switch t.Kind {
			case model.Slice:
				a.p("for _, e := range %s {", a.shallow(t, a.x))
			case model.Set:
				a.p("for _, k := range %s {\n_, ok := %s[k]", a.sortedKeys(t, a.x), a.x)
			default:
				a.p("for _, k := range %s {\ne, ok := %s[k]", a.sortedKeys(t, a.x), a.x)
			}
			a.p("if %s {\ncontinue\n}", strings.Join(skip, " || "))
			a.p("if !yield(%s) {\nreturn\n}\n}", strings.Join(values, ", "))
		})
	})
}
