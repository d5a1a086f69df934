package emit

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

func (e *emitter) record(rec *model.Record) {
	s := rec.Struct()
	e.pin(rec.Root)

	e.doc("Encode writes v as a record of %s v%d.", rec.Name, rec.Version)
	e.method(s, rec.Pos, "Encode", fmt.Sprintf("(w *%s)", e.serial("Writer")), func() {
		e.p("w.Version(%d)", rec.Version)
		e.encodeFields(s)
	})

	e.doc("Decode replaces the saved fields of v with a record of %s. After an error they are undefined.", rec.Name)
	e.method(s, rec.Pos, "Decode", fmt.Sprintf("(r *%s) error", e.serial("Reader")), func() { e.decodeRecord(rec) })

	e.doc("Clone returns a copy of the saved fields of v, which shares nothing with it.")
	e.method(s, rec.Pos, "Clone", "() *"+s.Name, func() {
		if rec.Cloned == "" {
			e.p("return &%s", e.cloneLiteral(rec.Root))
		} else {
			e.p("c := &%s\nc.%s()\nreturn c", e.cloneLiteral(rec.Root), rec.Cloned)
		}
	})

	schema := e.fresh(e.prefix() + rec.Root.Path + "Schema")
	e.doc("Schema describes the records of %s. Every call returns the same value, which must not be changed.", rec.Name)
	e.method(s, rec.Pos, "Schema", "() *"+e.serial("Schema"), func() { e.p("return &%s", schema) })
	e.p("\nvar %s = %s%s", schema, e.serial("Schema"), e.schemaLiteral(rec.Schema))

	if s.Role == model.Part {
		e.part(rec)
	}
	e.accessors(s)
	e.versions(rec)
}

// method writes a method of s, unless its name is taken.
func (e *emitter) method(s *model.Struct, pos token.Position, name, signature string, body func()) {
	existing, path, _ := types.LookupFieldOrMethod(s.Go, true, e.unit.Package, name)
	// These shadow the same methods of an embedded saved type.
	shadows := len(path) > 1 && slices.Contains([]string{"Encode", "Decode", "Clone", "Schema"}, name)
	if existing != nil && !shadows || e.taken[s.Name+"."+name] {
		e.problems.Add(pos, "the generator needs the name %s.%s, which is taken; rename the field, or what has that name", s.Name, name)
	}
	e.taken[s.Name+"."+name] = true
	e.block(fmt.Sprintf("func (v *%s) %s%s", s.Name, name, signature), body)
}

// pin makes the file stop compiling when a struct's fields or tags change.
func (e *emitter) pin(t *model.Type) {
	s := t.Inner()
	if s == nil {
		return
	}
	if s.Name != "" && !slices.ContainsFunc(e.pinned, func(other types.Type) bool { return types.Identical(other, s.Go) }) {
		e.pinned = append(e.pinned, s.Go)
		e.doc("If this does not compile, %s has changed: run go generate.", s.Name)
		e.p("var _ struct {")
		fields := s.Go.Underlying().(*types.Struct)
		for i := range fields.NumFields() {
			line := e.goType(fields.Field(i).Type())
			if f := fields.Field(i); !f.Embedded() {
				line = f.Name() + " " + line
			}
			if tag := fields.Tag(i); !strconv.CanBackquote(tag) {
				line += " " + strconv.Quote(tag)
			} else if tag != "" {
				line += " `" + tag + "`"
			}
			e.p("%s", line)
		}
		e.p("} = %s{}", e.goType(s.Go))
	}
	for _, f := range s.Fields {
		e.pin(f.Type)
	}
}

func (e *emitter) reset(s *model.Struct, x string, except []*model.Field) {
	for _, f := range s.Fields {
		if !slices.Contains(except, f) {
			e.p("%s.%s = %s", x, f.Name, e.initial(f.Type, f.Default))
		}
	}
}

func (e *emitter) decodeRecord(rec *model.Record) {
	current := func() {
		e.reset(rec.Struct(), "v", nil)
		e.decodeFields(rec.Struct())
	}
	if rec.Version == 1 {
		e.p("r.Version(1)")
		current()
	} else {
		e.block(fmt.Sprintf("switch r.Version(%d)", rec.Version), func() {
			for i, old := range rec.Older {
				e.p("case %d:", old.Number)
				e.decodeOlder(rec.Older[i:])
			}
			e.p("case %d:", rec.Version)
			current()
			if len(rec.Older) < rec.Version-1 {
				e.p("default:\nr.Fail(%s)", e.call("errors.New", `"the record's version is no longer read"`))
			}
		})
	}
	// The world calls a part's hook, once the part is attached.
	if rec.Loaded == "" || rec.Struct().Role == model.Part {
		e.p("return r.Finish()")
	} else {
		e.p("if err := r.Finish(); err != nil {\nreturn err\n}\nv.%s()\nreturn nil", rec.Loaded)
	}
}

// decodeOlder reads the first of a chain of versions and takes it through the rest.
func (e *emitter) decodeOlder(chain []*model.Version) {
	names := make([]string, len(chain), len(chain)+1)
	for i, v := range chain {
		names[i] = fmt.Sprintf("v%d", v.Number)
	}
	e.declare(names[0], chain[0].Root)
	e.p("%s(r, &%s)", e.decoder(chain[0].Root), names[0])
	e.block("if r.Finish() == nil", func() {
		for i, name := range names {
			next := "v"
			if i+1 < len(names) {
				e.p("var %s %s", names[i+1], e.typeName(chain[i+1].Root))
				next = "&" + names[i+1]
			}
			e.p("%s.savedUpgrade(%s)", name, next)
		}
	})
}

func (e *emitter) versions(rec *model.Record) {
	if len(rec.Older) == 0 {
		return
	}
	for i, v := range rec.Older {
		next := rec.Struct()
		if i+1 < len(rec.Older) {
			next = rec.Older[i+1].Root.Struct
		}
		e.oldStruct(rec, v.Number, v.Root.Struct)
		e.doc("savedUpgrade sets every saved field of next from old.")
		e.block(fmt.Sprintf("func (old *%s) savedUpgrade(next *%s)", v.Root.Struct.Name, rec.VersionType(v.Number+1)), func() {
			var carried []*model.Field
			for _, pair := range v.Carried {
				e.p("next.%s = old.%s", pair[1].Name, pair[0].Name)
				carried = append(carried, pair[1])
			}
			e.reset(next, "next", carried)
			if v.Migration != "" {
				e.p("%s(old, next)", v.Migration)
			}
		})
	}
	name := rec.VersionType(rec.Version)
	e.reserve(name, rec)
	e.doc("%s is the current version. A migration that uses this name still compiles after the next one.", name)
	e.p("type %s = %s", name, rec.Struct().Name)
}

// oldStruct declares a struct that lives on only in a schema, and those in it.
func (e *emitter) oldStruct(rec *model.Record, version int, s *model.Struct) {
	if s == nil || s.Go != nil || slices.Contains(e.declared, s) {
		return
	}
	e.declared = append(e.declared, s)
	e.reserve(s.Name, rec)
	e.doc("%s holds fields as v%d of %s saved them.", s.Name, version, rec.Name)
	e.block("type "+s.Name+" struct", func() {
		for _, f := range s.Fields {
			e.p("%s %s", f.Name, e.typeName(f.Type))
		}
	})
	for _, f := range s.Fields {
		e.oldStruct(rec, version, f.Type.Inner())
	}
}

func (e *emitter) schemaLiteral(s serial.Schema) string {
	literal := fmt.Sprintf("{\nName: %q,\nVersion: %d,\n", s.Name, s.Version)
	if len(s.Aliases) > 0 {
		literal += fmt.Sprintf("Aliases: %#v,\n", s.Aliases)
	}
	literal += fmt.Sprintf("Fields: %s,\n", e.fieldsLiteral(s.Fields))
	if len(s.Older) > 0 {
		var older []string
		for _, old := range s.Older {
			older = append(older, e.schemaLiteral(old))
		}
		literal += fmt.Sprintf("Older: []%s{%s},\n", e.serial("Schema"), strings.Join(older, ", "))
	}
	return literal + "}"
}

func (e *emitter) fieldsLiteral(fields []serial.Field) string {
	literal := "[]" + e.serial("Field") + "{\n"
	for _, f := range fields {
		literal += e.fieldLiteral(f) + ",\n"
	}
	return literal + "}"
}

func (e *emitter) fieldLiteral(f serial.Field) string {
	literal := fmt.Sprintf("{Number: %d, Name: %q", f.Number, f.Name)
	if len(f.Aliases) > 0 {
		literal += fmt.Sprintf(", Aliases: %#v", f.Aliases)
	}
	literal += fmt.Sprintf(", Type: %q", f.Type)
	if f.Default != "" {
		literal += fmt.Sprintf(", Default: %q", f.Default)
	}
	if f.Dropped {
		literal += ", Dropped: true"
	}
	if len(f.Fields) > 0 {
		literal += ", Fields: " + e.fieldsLiteral(f.Fields)
	}
	return literal + "}"
}
