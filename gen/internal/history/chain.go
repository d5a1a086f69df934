package history

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// A stage is one version in the chain of upgrades.
type stage struct {
	*model.Struct
	saved []serial.Field // as its records have them
	read  []serial.Field // as its struct has them, under the same numbers
}

// chain builds a struct for each older version, from the newest back. A field
// that is carried to the next version shares its type there, and so keeps the
// author's own Go type for as long as it lives on. Records are converted to that.
func (r *resolver) chain() {
	rec := r.record
	r.forward()
	next, nextSchema := stage{rec.Struct(), rec.Schema.Fields, rec.Schema.Fields}, &rec.Schema
	for i := len(rec.Schema.Older) - 1; i >= 0; i-- {
		schema := &rec.Schema.Older[i]
		v := &model.Version{Number: schema.Version}
		m, ok := r.migration(v)
		if nextSchema.Migration == "" || nextSchema.Migration == noMigration {
			nextSchema.Migration = cmp.Or(m.Digest, noMigration)
		}
		inheritNames(schema.Fields, next.saved, func(was, now *serial.Field) bool { return m.Reads[was.Name] && sets(m, now.Name) })
		this, faults := r.link(v, schema.Fields, next, m)
		if ok {
			r.reportFaults(v, m, faults)
		}
		rec.Older = slices.Insert(rec.Older, 0, v)
		next, nextSchema = this, schema
	}
}

// noMigration stands in a schema for a step that needs none.
const noMigration = "none"

// forward gives a version the fields that another branch has added to the one
// before it, so that their values have a way to the later version that has them.
func (r *resolver) forward() {
	rec := r.record
	older := rec.Schema.Older
	for i := 0; i+1 < len(older); i++ {
		m, next := r.unit.Migrations[rec.MigrationFunc(older[i].Version)], &older[i+1]
		for j, paired := range serial.Pair(older[i].Fields, next.Fields) {
			f := older[i].Fields[j]
			clashes := func(other serial.Field) bool {
				return identity(&other) == identity(&f) || other.Name == f.Name && !other.Dropped
			}
			awaits := func(later serial.Schema) bool { return serial.Pair(older[i].Fields, later.Fields)[j] != nil }
			if paired != nil || f.Dropped || m != nil && m.Reads[f.Name] || slices.ContainsFunc(next.Fields, clashes) {
				continue
			}
			if slices.ContainsFunc(older[i+2:], awaits) || awaits(rec.Schema) {
				f.Number = highestNumber(next.Fields) + 1
				next.Fields = append(slices.Clip(next.Fields), f)
			}
		}
	}
}

// link builds an older version's struct, and finds how each field reaches the next.
func (r *resolver) link(v *model.Version, saved []serial.Field, next stage, m *model.Migration) (this stage, faults faults) {
	this = stage{saved: saved, read: slices.Clone(saved)}
	pairs, carried := serial.Pair(saved, next.saved), map[int]*model.Field{}
	r.unhandled = nil
	for i := range saved {
		was, now, read := &saved[i], pairs[i], &this.read[i]
		switch {
		case was.Dropped:
		case now != nil && !now.Dropped && carries(was, now, numbered(next.read, now.Number), m):
			target := numbered(next.read, now.Number)
			if carried[was.Number] = fieldNumbered(next.Struct, now.Number); isScalar(was.Type) {
				read.Type, read.Enum = plainType(was.Type, target.Type), target.Enum
			} else {
				read.Type, read.Keys, read.Enum, read.Fields = target.Type, target.Keys, target.Enum, target.Fields
			}
			faults.checkCarried(was, now, m)
		case now != nil && now.Dropped && !m.Reads[was.Name]:
			*read = r.uncarried(*was, nil)
		default:
			*read = r.uncarried(*was, v)
			faults.checkUncarried(was, now, m)
		}
	}
	v.Root = build("struct", this.read, r.record.VersionType(v.Number))
	this.Struct = v.Root.Struct
	for _, f := range this.Fields {
		if to := carried[f.Number]; to != nil {
			if f.Intern = to.Intern; f.Type.String() == to.Type.String() {
				f.Type = to.Type
			}
			v.Carried = append(v.Carried, [2]*model.Field{f, to})
		}
	}
	if !reflect.DeepEqual(this.read, saved) {
		v.Read = &serial.Schema{Name: r.record.Name, Version: v.Number, Fields: this.read}
	}
	return this, faults
}

// carries reports whether the generator takes a field to the next version. That
// has it as now, and reads it as target.
func carries(was, now, target *serial.Field, m *model.Migration) bool {
	if valueFit(*was, *target, true) == incompatible || losesConstants(was, target) {
		return false
	}
	remade := m.Reads[was.Name] && sets(m, now.Name)
	return !remade || was.Number == now.Number && (isScalar(was.Type) || unchanged(was, now))
}

// unchanged reports whether two forms of a field have the same Go type, but for names and additions.
func unchanged(was, now *serial.Field) bool {
	return was.Type == now.Type && !slices.ContainsFunc(was.Fields, func(inner serial.Field) bool {
		same := numbered(now.Fields, inner.Number)
		return same == nil || same.Default != inner.Default || !unchanged(&inner, same)
	})
}

func losesConstants(was, now *serial.Field) bool {
	for i, same := range serial.Pair(was.Fields, now.Fields) {
		if same != nil && !same.Dropped && !was.Fields[i].Dropped && losesConstants(&was.Fields[i], same) {
			return true
		}
	}
	return len(vanished(was, now)) > 0
}

// uncarried returns the form in which an old struct holds a field whose Go type
// is not known. Without a version, no migration looks at it.
func (r *resolver) uncarried(f serial.Field, v *model.Version) serial.Field {
	if f.Dropped {
		return f
	}
	f.Type = strings.NewReplacer("[text]", "[string]", "[binary]", "[string]", "text", "string", "binary", "bytes").Replace(f.Type)
	if v != nil {
		enums := enumsOf(&f)
		for i, e := range enums {
			enums[i] = r.today(e, v)
		}
		setEnums(&f, enums)
	}
	f.Fields = slices.Clone(f.Fields)
	for i := range f.Fields {
		f.Fields[i] = r.uncarried(f.Fields[i], v)
	}
	return f
}

// isScalar reports whether a type holds one value, which a conversion in Go takes to a wider type.
func isScalar(typ string) bool {
	return typ != "struct" && typ != "bytes" && !strings.ContainsAny(typ, "[*")
}

// plainType keeps a number as it was saved. What marshalled itself is read as the next version has it.
func plainType(was, now string) string {
	if was == "text" || was == "binary" {
		return now
	}
	return was
}

func numbered(fields []serial.Field, number int) *serial.Field {
	if i := slices.IndexFunc(fields, func(f serial.Field) bool { return f.Number == number }); i >= 0 {
		return &fields[i]
	}
	return nil
}

func fieldNumbered(s *model.Struct, number int) *model.Field {
	return s.Fields[slices.IndexFunc(s.Fields, func(f *model.Field) bool { return f.Number == number })]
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
