package emit

import (
	"fmt"
	"go/token"

	"github.com/uokit/uokit/gen/internal/model"
)

// An accessor writes the methods for one field.
type accessor struct {
	*emitter
	s *model.Struct
	f *model.Field
	x string // the field, as code
}

// accessors writes methods for every field of a part or a nested object, and
// for those of a plain struct whose options call for them.
func (e *emitter) accessors(s *model.Struct) {
	e.p("")
	for _, f := range s.Fields {
		a := accessor{e, s, f, "v." + f.Name}
		if f.ExportGet && !token.IsExported(f.Name) {
			a.getter()
		}
		switch {
		case f.Type.IsTimer():
			e.timerMethods(s, f)
		case s.Role != model.Plain || f.ExportSet || a.hooked():
			a.setter()
			a.collection()
		}
	}
}

// mutatorName puts a field's name in a format such as "set%s".
func mutatorName(f *model.Field, format string) string {
	name := fmt.Sprintf(format, model.Upper(f.Name))
	if f.ExportSet {
		return model.Upper(name)
	}
	return name
}

// outward returns the type in which accessors take and give a value: a
// reference goes as a pointer.
func (e *emitter) outward(t *model.Type) string {
	if t.IsRef() {
		return "*" + e.entity(t)
	}
	return e.typeName(t)
}

func outwardValue(t *model.Type, stored string) string {
	if t.IsRef() {
		return stored + ".Get()"
	}
	return stored
}

// inward is the reverse of outwardValue.
func (e *emitter) inward(t *model.Type, x string) string {
	if t.IsRef() {
		return fmt.Sprintf("%s(%s)", e.world("RefTo"), x)
	}
	return x
}

func (a accessor) hooked() bool { return a.f.Allow != "" || a.f.Changed != "" }

// accessorMethod writes a method. Only an exported one has a comment, as the manual describes them all.
func (e *emitter) accessorMethod(s *model.Struct, f *model.Field, name, doc, signature string, body func()) {
	if token.IsExported(name) {
		e.doc("%s %s.", name, doc)
	}
	e.method(s, f.Pos, name, signature, body)
}

// mutator writes a method that changes the field. With an allow hook it reports whether the hook agreed.
func (a accessor) mutator(format, doc, params string, body func()) {
	result := ""
	if a.f.Allow != "" {
		result = " bool"
		doc += fmt.Sprintf(". It returns false if %s refuses", a.f.Allow)
	}
	a.accessorMethod(a.s, a.f, mutatorName(a.f, format), doc, "("+params+")"+result, body)
}

// recorder returns the field.Owner that records changes.
func (a accessor) recorder() string {
	if a.s.Role == model.Plain {
		return "nil"
	}
	return "v"
}

// owner returns the part to which nested objects in the field belong.
func (a accessor) owner() string {
	if a.s.Role == model.Linked {
		return "v." + a.s.Base + ".Part()"
	}
	return "v"
}

// store returns a call that gives place a copy of x, and reports whether that was a change.
func (e *emitter) store(t *model.Type, recorder, place, x string) string {
	switch place = address(place); {
	case isSimple(t):
		return e.call("field.Set", recorder, place, x)
	case t.Wire == "bytes" || t.Kind == model.Slice && assignable(t.Elem, forSetter):
		return e.call("field.SetSlice", recorder, place, x, e.skipper(t.Elem))
	case t.Kind == model.Set || t.Kind == model.Map && assignable(t.Elem, forSetter):
		return e.call("field.SetMap", recorder, place, x, e.skipper(t.Elem))
	}
	return e.call("field.SetFunc", recorder, place, e.copied(t, x, forSetter), e.skipper(t))
}

// change writes a call that may change the field, and what must follow if it has.
func (a accessor) change(call string, relink bool) {
	prune := a.prune(a.f.Type, a.x)
	if relink = relink && hasLinks(a.f.Type); prune == "" && !relink && !a.f.Tooltip {
		a.p("%s", call)
		return
	}
	a.block("if "+call, func() {
		if prune != "" {
			a.p("%s", prune)
		}
		if relink {
			a.link(a.f.Type, a.x, a.owner(), direct, 0)
		}
		if a.f.Tooltip {
			a.p("v.InvalidateTooltip()")
		}
	})
}

func (a accessor) setter() {
	t, f := a.f.Type, a.f
	doc := "sets " + f.Name
	if !assignable(t, forSetter) {
		doc += " to a copy of x"
	}
	a.mutator("set%s", doc, "x "+a.outward(t), func() {
		value := outwardValue(t, a.x)
		if a.hooked() {
			a.p("old := %s\nsame := %s", value, a.equal(t, "old", "x"))
		}
		if f.Allow != "" {
			a.p("if !same {\nvar ok bool\nif x, ok = v.%s(x); !ok {\nreturn false\n}", f.Allow)
			if f.Changed != "" {
				a.p("same = %s", a.equal(t, "old", "x"))
			}
			a.p("}")
		}
		a.change(a.store(t, a.recorder(), a.x, a.inward(t, "x")), true)
		if f.Changed != "" {
			a.p("if !same {\nv.%s(old, %s)\n}", f.Changed, value)
		}
		if f.Allow != "" {
			a.p("return true")
		}
	})
}

func (a accessor) getter() {
	t := a.f.Type
	doc, typ, value := a.f.Name, a.outward(t), outwardValue(t, a.x)
	switch {
	case t.IsLinked():
		typ, value = "*"+typ, "&"+value
	case !t.IsTimer() && !assignable(t, forSetter):
		doc, value = "a copy of "+doc, a.copied(t, value, forSetter)
	}
	a.accessorMethod(a.s, a.f, model.Upper(a.f.Name), "returns "+doc, "() "+typ, func() {
		if a.s.Role != model.Plain && !t.IsLinked() && reaches(t, isPointer) {
			a.p("v.Touch() // the caller may write through a pointer")
		}
		if prune := a.prune(t, "c"); prune != "" {
			a.p("c := %s\n%s", value, prune)
			value = "c"
		}
		a.p("return %s", value)
	})
}
