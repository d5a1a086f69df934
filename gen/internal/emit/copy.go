package emit

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
)

// A purpose says what a copy is for.
type purpose string

const (
	// forClone leaves out what is not saved, and the fields tagged noclone.
	forClone purpose = "Clone"
	// forValue keeps those, and shares no saved state with the original.
	forValue purpose = "Copy"
	// forSetter copies collections but never what a pointer points to, so that
	// the caller can go on to change that.
	forSetter purpose = "Own"
)

// assignable reports whether assignment makes the copy.
func assignable(t *model.Type, why purpose) bool {
	switch t.Kind {
	case model.Leaf:
		return t.Wire != "bytes" && !t.IsTimer() && (why == forSetter || !t.IsMarshalled())
	case model.Array:
		return assignable(t.Elem, why)
	case model.Nested:
		if why == forClone && (t.Struct.Unsaved || t.IsLinked()) {
			return false
		}
		return !slices.ContainsFunc(t.Struct.Fields, func(f *model.Field) bool {
			return why == forClone && f.NoClone || !assignable(f.Type, why)
		})
	}
	return t.Kind == model.Pointer && why == forSetter
}

// copied returns an expression for a copy of x.
func (e *emitter) copied(t *model.Type, x string, why purpose) string {
	switch {
	case assignable(t, why):
		return x
	case t.IsTimer():
		return operand(x) + ".Clone()"
	case t.IsMarshalled():
		return fmt.Sprintf("%s.Clone(%s)", e.form(t), x)
	case t.Wire == "bytes" || t.Kind == model.Slice && assignable(t.Elem, why):
		return e.call("slices.Clone", x)
	case t.Kind == model.Set || t.Kind == model.Map && assignable(t.Elem, why):
		return e.call("maps.Clone", x)
	}
	return e.helper(t, string(why), func(name string) {
		e.block(fmt.Sprintf("func %s(v %s) %[2]s", name, e.typeName(t)), func() { e.copyBody(t, why) })
	}) + "(" + x + ")"
}

func (e *emitter) copyBody(t *model.Type, why purpose) {
	switch {
	case t.Kind == model.Pointer:
		e.p("if v == nil {\nreturn nil\n}\nc := %s\nreturn &c", e.copied(t.Elem, "*v", why))
		return
	case t.Kind == model.Nested && why == forClone:
		e.p("return %s", e.cloneLiteral(t))
		return
	case t.Kind == model.Nested:
		for _, f := range t.Struct.Fields {
			if !assignable(f.Type, why) {
				e.p("v.%s = %s", f.Name, e.copied(f.Type, "v."+f.Name, why))
			}
		}
	default:
		if t.Kind != model.Array {
			e.p("v = %s", e.shallow(t, "v"))
		}
		e.p("for i := range v {\nv[i] = %s\n}", e.copied(t.Elem, "v[i]", why))
	}
	e.p("return v")
}

// shallow returns a copy of a slice, map or set that shares its elements.
func (e *emitter) shallow(t *model.Type, x string) string {
	if t.Kind == model.Slice {
		return e.call("slices.Clone", x)
	}
	return e.call("maps.Clone", x)
}

// cloneLiteral returns a clone of the struct v.
func (e *emitter) cloneLiteral(t *model.Type) string {
	literal := e.typeName(t) + "{\n"
	for _, f := range t.Struct.Fields {
		if !f.NoClone {
			literal += fmt.Sprintf("%s: %s,\n", f.Name, e.copied(f.Type, "v."+f.Name, forClone))
		} else if f.Default != "" || hasDefaults(f.Type) {
			literal += fmt.Sprintf("%s: %s,\n", f.Name, e.initial(f.Type, f.Default))
		}
	}
	return literal + "}"
}
