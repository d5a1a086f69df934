package emit

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// coder returns the function that writes or reads a struct or an array as field n.
// The strings of an array are interned if it is in the field f, and that says so.
func (e *emitter) coder(t *model.Type, f *model.Field) string {
	return e.helper(t, "Code", func(name string) {
		e.block(fmt.Sprintf("func %s(c *%s, n int, v *%s)", name, e.field("Codec"), e.typeName(t)), func() {
			e.p("s := c.Open(n)")
			if t.Kind == model.Array {
				e.block("for i := range v", func() { e.code(t.Elem, "i+1", "v[i]", f, 1) })
			} else {
				e.codeFields(t.Struct)
			}
			e.p("c.Close(s)")
		})
	})
}

func (e *emitter) codeFields(s *model.Struct) {
	byNumber := map[int]func(){}
	for _, f := range s.Fields {
		byNumber[f.Number] = func() { e.code(f.Type, strconv.Itoa(f.Number), "v."+f.Name, f, 0) }
	}
	for _, f := range s.Dropped {
		byNumber[f.Number] = func() { e.p("c.Skip(%s%s)", e.serial("Field"), e.fieldLiteral(f)) }
	}
	for _, n := range slices.Sorted(maps.Keys(byNumber)) {
		byNumber[n]()
	}
}

// code writes the statements that code x as field n. It is, or is within, the field f.
func (e *emitter) code(t *model.Type, n, x string, f *model.Field, depth int) {
	switch i, m := local("i", depth), local("m", depth); t.Kind {
	case model.Leaf:
		e.codeLeaf(t, n, x, f.Default, f.Intern)
	case model.Nested, model.Array:
		e.p("%s(c, %s, %s)", e.coder(t, f), n, address(x))
	case model.Pointer:
		e.block("if "+e.call("field.Pointer", "c", n, address(x)), func() { e.code(t.Elem, e.field("Always"), "*"+x, f, depth) })
	case model.Slice:
		e.block(fmt.Sprintf("for %s := range %s", i, e.call("field.Slice", "c", n, address(x))), func() {
			e.code(t.Elem, e.field("Always"), index(x, i), f, depth+1)
		})
	default:
		e.block(fmt.Sprintf("for %s := %s; %[1]s.Next();", m, e.call("field.Map", "c", n, address(x), e.order(t.Key))), func() {
			if e.code(t.Key, e.field("Always"), m+".Key", f, depth+1); t.Elem != nil {
				e.code(t.Elem, e.field("Always"), m+".Value", f, depth+1)
			}
		})
	}
	if prune := e.prune(t, x); prune != "" {
		e.p("if c.R != nil && %s {\nc.R.Alter()\n}", prune)
	}
}

// deleted returns the condition that the entry k, e of a collection refers to a
// deleted entity, or "" if none can. An array keeps its length, and so its entries.
func deleted(t *model.Type) string {
	var tests []string
	if t.Key.IsRef() {
		tests = append(tests, "k.Get() == nil")
	}
	if t.Elem.IsRef() && (t.Kind == model.Slice || t.Kind == model.Map) {
		tests = append(tests, "e.Get() == nil")
	}
	return strings.Join(tests, " || ")
}

// prune returns a call that drops deleted entities from x and reports whether there were any, or "".
func (e *emitter) prune(t *model.Type, x string) string {
	if deleted(t) == "" {
		return ""
	}
	gone := e.helper(t, "Gone", func(name string) {
		params := "e struct{}"
		if t.Elem != nil {
			params = "e " + e.typeName(t.Elem)
		}
		if t.Key != nil {
			params = fmt.Sprintf("k %s, %s", e.typeName(t.Key), params)
		}
		e.p("func %s(%s) bool { return %s }", name, params, deleted(t))
	})
	if t.Kind == model.Slice {
		return e.call("field.Prune", address(x), gone)
	}
	return e.call("field.PruneMap", address(x), gone)
}
