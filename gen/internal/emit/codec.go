package emit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// encodeFields writes the statements that encode the struct v.
func (e *emitter) encodeFields(s *model.Struct) {
	if len(s.Fields) == 0 {
		e.p("w.Fields()")
		return
	}
	e.p("f := w.Fields()")
	for _, f := range byNumber(s) {
		e.encodeMember(f.Type, "v."+f.Name, f.Default, fmt.Sprintf("f.Put(%d)", f.Number), 0)
	}
}

func byNumber(s *model.Struct) []*model.Field {
	return slices.SortedFunc(slices.Values(s.Fields), func(a, b *model.Field) int { return a.Number - b.Number })
}

// encodeMember encodes a field or an array's element. Its presence alone tells
// a bool's value, and that a pointer is set.
func (e *emitter) encodeMember(t *model.Type, x, defaultText, put string, depth int) {
	e.block("if "+e.present(t, x, defaultText), func() {
		e.p("%s", put)
		if t.Kind == model.Pointer {
			e.encode(t.Elem, "*"+x, depth)
		} else if t.Wire != "bool" {
			e.encode(t, x, depth)
		}
	})
}

func (e *emitter) encode(t *model.Type, x string, depth int) {
	i, k, elem := local("i", depth), local("k", depth), local("e", depth)
	switch t.Kind {
	case model.Leaf:
		e.writeLeaf(t, x)
	case model.Nested:
		e.p("%s(w, %s)", e.helper(t, "Encode", func(name string) {
			e.block(fmt.Sprintf("func %s(w *%s, v *%s)", name, e.serial("Writer"), e.typeName(t)), func() { e.encodeFields(t.Struct) })
		}), address(x))
	case model.Pointer:
		e.p("w.Bool(%s != nil)", x)
		e.block("if "+x+" != nil", func() { e.encode(t.Elem, "*"+x, depth) })
	case model.Array:
		fields := local("f", depth+1)
		e.p("%s := w.Fields()", fields)
		e.block(fmt.Sprintf("for %s := range %s", i, x), func() {
			e.encodeMember(t.Elem, index(x, i), "", fmt.Sprintf("%s.Put(%s+1)", fields, i), depth+1)
		})
	case model.Slice:
		e.p("w.Len(len(%s))", x)
		e.block(fmt.Sprintf("for %s := range %s", i, x), func() { e.encode(t.Elem, index(x, i), depth+1) })
	case model.Map, model.Set:
		e.p("w.Len(len(%s))", x)
		e.block(fmt.Sprintf("for _, %s := range %s", k, e.sortedKeys(t, x)), func() {
			e.writeLeaf(t.Key, k)
			if t.Kind == model.Map {
				e.p("%s := %s", elem, index(x, k))
				e.encode(t.Elem, elem, depth+1)
			}
		})
	}
}

func index(x, i string) string { return operand(x) + "[" + i + "]" }

// decodeFields writes the statements that decode into the struct v, whose
// fields are at their defaults.
func (e *emitter) decodeFields(s *model.Struct) {
	e.block("for n := range r.Fields", func() {
		e.block("switch n", func() {
			for _, f := range byNumber(s) {
				e.p("case %d:", f.Number)
				e.decodeMember(f.Type, "v."+f.Name, f, 0)
			}
			for _, f := range s.Dropped {
				e.p("case %d:\nr.Skip(%s%s)", f.Number, e.serial("Field"), e.fieldLiteral(f))
			}
			e.p("default:\nr.Unknown(n)")
		})
	})
}

// decodeMember is the reverse of encodeMember. The value is, or is within, f.
func (e *emitter) decodeMember(t *model.Type, x string, f *model.Field, depth int) {
	switch {
	case t.Wire == "bool":
		e.p("%s = %t", x, f.Default == "")
	case t.Kind == model.Pointer:
		if hasDefaults(t.Elem) {
			e.p("%s = new(%s)", x, e.initial(t.Elem, ""))
		} else {
			e.p("%s = new(%s)", x, e.typeName(t.Elem))
		}
		e.decode(t.Elem, "*"+x, f, depth)
	default:
		e.decode(t, x, f, depth)
	}
}

func (e *emitter) decode(t *model.Type, x string, f *model.Field, depth int) {
	switch t.Kind {
	case model.Leaf:
		if t.IsRef() || t.IsTimer() {
			e.p("%s.Decode(r)", operand(x))
		} else {
			e.p("%s = %s", x, e.readLeaf(t, f.Intern))
		}
	case model.Nested:
		e.p("%s(r, %s)", e.decoder(t), address(x))
	case model.Pointer:
		e.block("if r.Bool()", func() { e.decodeMember(t, x, f, depth) })
	case model.Array:
		i := local("i", depth)
		e.block(fmt.Sprintf("for %s := range r.Fields", i), func() {
			e.p("if %s > len(%s) {\nr.Unknown(%[1]s)\nbreak\n}", i, x)
			e.decodeMember(t.Elem, index(x, i+"-1"), f, depth+1)
		})
	default:
		e.block("for range r.Elements", func() { e.decodeElement(t, x, f, depth) })
	}
}

func (e *emitter) decodeElement(t *model.Type, x string, f *model.Field, depth int) {
	var gone []string
	read := func(t *model.Type, name string) string {
		name = local(name, depth)
		if t.Kind == model.Leaf && !t.IsRef() {
			e.p("%s := %s", name, e.readLeaf(t, f.Intern))
			return name
		}
		e.declare(name, t)
		e.decode(t, name, f, depth+1)
		if t.IsRef() {
			gone = append(gone, name+".ID() == 0")
		}
		return name
	}
	key, elem := "", "struct{}{}"
	if t.Key != nil {
		key = read(t.Key, "k")
	}
	if t.Elem != nil {
		elem = read(t.Elem, "e")
	}
	if len(gone) > 0 {
		e.p("if %s {\nr.Alter()\ncontinue\n}", strings.Join(gone, " || "))
	}
	if t.Kind == model.Slice {
		e.p("%s = append(%[1]s, %s)", x, elem)
	} else {
		e.p("%s", e.store(t, x, key, elem))
	}
}

// store returns the statements that set a key of a map or set that may be nil.
func (e *emitter) store(t *model.Type, x, key, elem string) string {
	return fmt.Sprintf("if %s == nil {\n%[1]s = %s{}\n}\n%s = %s", x, e.typeName(t), index(x, key), elem)
}

func (e *emitter) decoder(t *model.Type) string {
	return e.helper(t, "Decode", func(name string) {
		e.block(fmt.Sprintf("func %s(r *%s, v *%s)", name, e.serial("Reader"), e.typeName(t)), func() { e.decodeFields(t.Struct) })
	})
}
