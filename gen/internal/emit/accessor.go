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

// mutator writes a method that changes the field. With an allow hook it reports
// whether the hook agreed. The body gets the statement for "nothing to do".
func (a accessor) mutator(format, doc, params string, body func(done string)) {
	name, result, done := mutatorName(a.f, format), "", "return"
	if a.f.Allow != "" {
		result, done = " bool", "return true"
		doc += fmt.Sprintf(". It returns false if %s refuses", a.f.Allow)
	}
	a.doc("%s %s.", name, doc)
	a.method(a.s, a.f.Pos, name, "("+params+")"+result, func() { body(done) })
}

func (a accessor) touch() {
	if a.s.Role != model.Plain {
		a.p("v.Touch()")
	}
}

func (a accessor) refresh() {
	if a.f.Tooltip {
		a.p("v.InvalidateTooltip()")
	}
}

// owner returns the part to which nested objects in the field belong.
func (a accessor) owner() string {
	if a.s.Role == model.Linked {
		return "v." + a.s.Base + ".Part()"
	}
	return "v"
}

func (a accessor) setter() {
	t, f := a.f.Type, a.f
	doc := "sets " + f.Name
	if !assignable(t, forSetter) {
		doc += " to a copy of x"
	}
	value := outwardValue(t, a.x)
	a.mutator("set%s", doc, "x "+a.outward(t), func(done string) {
		same := a.equal(t, value, "x")
		a.p("if %s {\n%s\n}", same, done)
		if f.Allow != "" {
			a.p("x, ok := v.%s(x)\nif !ok || %s {\nreturn ok\n}", f.Allow, same)
		}
		if f.Changed != "" {
			a.p("old := %s", value)
		}
		a.touch()
		a.p("%s = %s", a.x, a.inward(t, a.copied(t, "x", forSetter)))
		a.tidy(a.x)
		a.link(t, a.x, a.owner(), 0)
		a.refresh()
		if f.Changed != "" {
			a.p("v.%s(old, %s)", f.Changed, value)
		}
		if f.Allow != "" {
			a.p("return true")
		}
	})
}

func (a accessor) getter() {
	t, name := a.f.Type, model.Upper(a.f.Name)
	doc, typ, value := a.f.Name, a.outward(t), outwardValue(t, a.x)
	switch {
	case t.IsLinked():
		typ, value = "*"+typ, "&"+value
	case !t.IsTimer() && !assignable(t, forSetter):
		doc, value = "a copy of "+doc, a.copied(t, value, forSetter)
	}
	a.doc("%s returns %s.", name, doc)
	a.method(a.s, a.f.Pos, name, "() "+typ, func() {
		if a.deleted("k", "e") != "" {
			a.p("c := %s", value)
			a.tidy("c")
			value = "c"
		}
		a.p("return %s", value)
	})
}
