package history

import (
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// chain builds a struct for each older version, from the newest back. A field
// that reaches the next version unchanged shares its type there, and so keeps
// the author's own Go type for as long as it lives on.
func (r *resolver) chain() {
	rec := r.record
	next, nextFields := rec.Struct(), rec.Schema.Fields
	for _, schema := range slices.Backward(rec.Schema.Older) {
		v := &model.Version{Number: schema.Version, Root: build("struct", schema.Fields, rec.VersionType(schema.Version))}
		var lost []string
		for _, f := range v.Root.Struct.Fields {
			was, now := numbered(schema.Fields, f.Number), numbered(nextFields, f.Number)
			switch {
			case now != nil && now.Dropped:
			case now != nil && survives(was, now):
				to := next.Fields[slices.IndexFunc(next.Fields, func(n *model.Field) bool { return n.Number == f.Number })]
				f.Type, f.Intern = to.Type, to.Intern
				v.Carried = append(v.Carried, [2]*model.Field{f, to})
			default:
				lost = append(lost, f.Name)
			}
		}
		name := rec.MigrationFunc(v.Number)
		if fn, ok := r.pkg.Scope().Lookup(name).(*types.Func); ok && fn.Signature().Params().Len() == 2 && fn.Signature().Results().Len() == 0 {
			v.Migration = name
		} else if r.pkg.Scope().Lookup(name) != nil {
			r.problems.Add(rec.Pos, "%s has the wrong form for a migration; declare it as %s", name, r.signature(v.Number))
		} else if len(lost) > 0 {
			r.problems.Add(rec.Pos, "nothing carries %s from v%d of %s to v%d; write %s",
				strings.Join(lost, ", "), v.Number, rec.Name, v.Number+1, r.signature(v.Number))
		}
		rec.Older = slices.Insert(rec.Older, 0, v)
		next, nextFields = v.Root.Struct, schema.Fields
	}
}

// survives reports whether the decoder of now reads a value of was.
func survives(was, now *serial.Field) bool {
	if was.Type != now.Type || was.Name != now.Name && !slices.Contains(now.Aliases, was.Name) {
		return false
	}
	for _, inner := range was.Fields {
		same := numbered(now.Fields, inner.Number)
		if same == nil || same.Default != inner.Default || !survives(&inner, same) {
			return false
		}
	}
	return true
}

func numbered(fields []serial.Field, number int) *serial.Field {
	if i := slices.IndexFunc(fields, func(f serial.Field) bool { return f.Number == number }); i >= 0 {
		return &fields[i]
	}
	return nil
}

// build makes a type from a checked schema. A struct in it gets the given name.
func build(typ string, fields []serial.Field, name string) *model.Type {
	t := &model.Type{Path: model.Upper(name)}
	head, elem, bracketed := strings.Cut(typ, "]")
	prefix, inside, _ := strings.Cut(head, "[")
	switch {
	case typ == "struct":
		t.Kind, t.Struct = model.Nested, &model.Struct{Name: name}
		for _, f := range fields {
			if f.Dropped {
				t.Struct.Dropped = append(t.Struct.Dropped, f)
				continue
			}
			inner := build(f.Type, f.Fields, name+model.Upper(f.Name))
			t.Struct.Fields = append(t.Struct.Fields, &model.Field{Name: f.Name, Number: f.Number, Type: inner, Default: f.Default})
		}
	case typ[0] == '*':
		t.Kind, t.Elem = model.Pointer, build(typ[1:], fields, name)
	case !bracketed:
		t.Wire = typ
	case prefix == "set":
		t.Kind, t.Key = model.Set, build(inside, nil, name)
	case prefix == "map":
		t.Kind, t.Key, t.Elem = model.Map, build(inside, nil, name), build(elem, fields, name)
	case inside == "":
		t.Kind, t.Elem = model.Slice, build(elem, fields, name)
	default:
		t.Kind, t.Elem = model.Array, build(elem, fields, name)
		t.Len, _ = strconv.Atoi(inside)
	}
	return t
}
