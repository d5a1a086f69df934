package emit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// isSimple reports whether == compares values of a type as they are saved. A
// nested object has an identity, so pointers to one are compared as pointers.
func isSimple(t *model.Type) bool {
	switch t.Kind {
	case model.Array:
		return isSimple(t.Elem)
	case model.Pointer:
		return t.Elem.IsLinked()
	}
	return t.Kind == model.Leaf && t.Wire != "time" && t.Wire != "bytes" && !t.IsTimer() && !t.IsMarshalled()
}

// reaches reports whether is holds for t or for a type within it. It does not
// follow pointers to nested objects, which record their own changes.
func reaches(t *model.Type, is func(*model.Type) bool) bool {
	switch {
	case t == nil || isSimple(t):
		return false
	case is(t):
		return true
	case t.Struct != nil:
		return slices.ContainsFunc(t.Struct.Fields, func(f *model.Field) bool { return reaches(f.Type, is) })
	}
	return reaches(t.Elem, is)
}

func isPointer(t *model.Type) bool { return t.Kind == model.Pointer }

// shares reports whether a copy of a value would share memory with it.
func shares(t *model.Type) bool {
	return isPointer(t) || t.Kind == model.Slice || t.Kind == model.Map || t.Kind == model.Set || t.Wire == "bytes"
}

// skipper returns the function by which a setter skips an equal value. It is nil
// for a type whose values can differ, or have changed, though they are saved alike.
func (e *emitter) skipper(t *model.Type) string {
	if reaches(t, func(t *model.Type) bool { return shares(t) || t.IsMarshalled() || t.Struct != nil && t.Struct.Unsaved }) {
		return "nil"
	}
	return e.equalFunc(t)
}

// equal returns the condition that a and b are saved alike.
func (e *emitter) equal(t *model.Type, a, b string) string {
	switch {
	case isSimple(t):
		return a + " == " + b
	case t.Wire == "time":
		return fmt.Sprintf("%s.Equal(%s)", operand(a), b)
	case t.Wire == "bytes" || t.Kind == model.Slice && isSimple(t.Elem):
		return e.call("slices.Equal", a, b)
	case t.Kind == model.Set || t.Kind == model.Map && isSimple(t.Elem):
		return e.call("maps.Equal", a, b)
	case t.Kind == model.Array:
		return e.call("slices.EqualFunc", index(a, ":"), index(b, ":"), e.equalFunc(t.Elem))
	case t.Kind == model.Slice:
		return e.call("slices.EqualFunc", a, b, e.equalFunc(t.Elem))
	case t.Kind == model.Map:
		return e.call("maps.EqualFunc", a, b, e.equalFunc(t.Elem))
	}
	return fmt.Sprintf("%s(%s, %s)", e.equalFunc(t), a, b)
}

// equalFunc returns equal as a function. A nil type is that of a set's values.
func (e *emitter) equalFunc(t *model.Type) string {
	switch {
	case t == nil || isSimple(t):
		return e.field("Same")
	case t.Wire == "time":
		return e.in("time", "Time") + ".Equal"
	case t.IsMarshalled():
		return e.form(t) + ".Equal"
	}
	return e.helper(t, "Equal", func(name string) {
		e.function(fmt.Sprintf("func %s(a, b %s) bool", name, e.typeName(t)), func() {
			switch t.Kind {
			case model.Nested:
				var tests []string
				for _, f := range t.Struct.Fields {
					tests = append(tests, e.equal(f.Type, "a."+f.Name, "b."+f.Name))
				}
				e.p("return %s", cmp.Or(strings.Join(tests, " &&\n"), "true"))
			case model.Pointer:
				e.p("return a == b || a != nil && b != nil && %s", e.equal(t.Elem, "*a", "*b"))
			default:
				e.p("return %s", e.equal(t, "a", "b"))
			}
		})
	})
}
