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
