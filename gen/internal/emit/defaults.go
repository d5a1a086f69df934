package emit

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// hasDefaults reports whether a type's default is not its zero value.
func hasDefaults(t *model.Type) bool {
	switch t.Kind {
	case model.Array:
		return hasDefaults(t.Elem)
	case model.Nested:
		for _, f := range t.Struct.Fields {
			if f.Default != "" || hasDefaults(f.Type) {
				return true
			}
		}
	}
	return false
}

// initial returns the value that a field has when it is absent from a record.
func (e *emitter) initial(t *model.Type, defaultText string) string {
	switch {
	case t.Kind == model.Leaf:
		return e.leafLiteral(t, defaultText)
	case t.Kind == model.Nested:
		var set []string
		for _, f := range t.Struct.Fields {
			if f.Default != "" || hasDefaults(f.Type) {
				set = append(set, f.Name+": "+e.initial(f.Type, f.Default))
			}
		}
		return fmt.Sprintf("%s{%s}", e.typeName(t), strings.Join(set, ", "))
	case t.Kind == model.Array && hasDefaults(t):
		return e.helper(t, "Default", func(name string) {
			e.block(fmt.Sprintf("func %s() (v %s)", name, e.typeName(t)), func() {
				e.p("for i := range v {\nv[i] = %s\n}\nreturn v", e.initial(t.Elem, ""))
			})
		}) + "()"
	case t.Kind == model.Array:
		return e.typeName(t) + "{}"
	}
	return "nil"
}

// declare writes a variable that starts at its default.
func (e *emitter) declare(name string, t *model.Type) {
	if hasDefaults(t) {
		e.p("%s := %s", name, e.initial(t, ""))
	} else {
		e.p("var %s %s", name, e.typeName(t))
	}
}

// present returns the condition that x is not at its default.
func (e *emitter) present(t *model.Type, x, defaultText string) string {
	switch {
	case t.Wire == "bool" && defaultText == "":
		return truth(t, x)
	case t.Wire == "bool":
		return "!" + truth(t, x)
	case t.Wire == "time":
		return fmt.Sprintf("!%s.IsZero()", operand(x))
	case t.IsRef():
		return fmt.Sprintf("%s.ID() != 0", operand(x))
	case t.IsTimer():
		return fmt.Sprintf("%s.Running()", operand(x))
	case t.Wire == "bytes" || t.Kind == model.Slice || t.Kind == model.Map || t.Kind == model.Set:
		return fmt.Sprintf("len(%s) > 0", x)
	case t.Kind == model.Leaf || t.Kind == model.Pointer || t.Kind == model.Array && isSimple(t):
		value := e.initial(t, defaultText)
		if strings.HasSuffix(value, "}") {
			value = "(" + value + ")"
		}
		return x + " != " + value
	}
	return e.helper(t, "Present", func(name string) {
		e.block(fmt.Sprintf("func %s(v *%s) bool", name, e.typeName(t)), func() {
			if t.Kind == model.Array {
				e.p("for i := range v {\nif %s {\nreturn true\n}\n}\nreturn false", e.present(t.Elem, "v[i]", ""))
				return
			}
			var tests []string
			for _, f := range t.Struct.Fields {
				tests = append(tests, e.present(f.Type, "v."+f.Name, f.Default))
			}
			e.p("return %s", join(tests, " ||\n", "false"))
		})
	}) + "(" + address(x) + ")"
}

// truth returns x, whose type may be a named bool, as a bool.
func truth(t *model.Type, x string) string {
	if needsConversion(t) {
		return "bool(" + x + ")"
	}
	return x
}

// isSimple reports whether == compares values of a type as they are saved.
func isSimple(t *model.Type) bool {
	if t.Kind == model.Array {
		return isSimple(t.Elem)
	}
	return t.Kind == model.Leaf && t.Wire != "time" && t.Wire != "bytes" && !t.IsTimer()
}

func join(terms []string, operator, empty string) string {
	if len(terms) == 0 {
		return empty
	}
	return strings.Join(terms, operator)
}
