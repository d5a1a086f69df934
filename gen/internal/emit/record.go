package emit

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
)

func (e *emitter) record(rec *model.Record) {
	s := rec.Struct()
	e.pin(rec.Root)
	schema := e.fresh(e.prefix() + rec.Root.Path + "Schema")

	e.doc("Encode writes v as a record of %s v%d.", rec.Name, rec.Version)
	e.method(s, rec.Pos, "Encode", fmt.Sprintf("(w *%s)", e.serial("Writer")), func() {
		if e.p("w.Version(%d)", rec.Version); isFlat(s) {
			e.encodeFlat(s)
		} else {
			e.p("%s(&%s{W: w}, %s, v)", e.coder(rec.Root, nil), e.field("Codec"), e.field("Always"))
		}
	})

	e.doc("Decode replaces the saved fields of v. After an error they are undefined.")
	e.method(s, rec.Pos, "Decode", fmt.Sprintf("(r *%s) error", e.serial("Reader")), func() { e.decodeRecord(rec, schema) })

	e.doc("Clone returns a copy of the saved fields of v, which shares nothing with it.")
	e.method(s, rec.Pos, "Clone", "() *"+s.Name, func() {
		if rec.Cloned == "" {
			e.p("return &%s", e.cloneLiteral(rec.Root))
		} else {
			e.p("c := &%s\nc.%s()\nreturn c", e.cloneLiteral(rec.Root), rec.Cloned)
		}
	})

	e.doc("Schema describes the records of v. It is shared, and must not be changed.")
	e.method(s, rec.Pos, "Schema", "() *"+e.serial("Schema"), func() { e.p("return &%s", schema) })
	e.p("\nvar %s = %s%s", schema, e.serial("Schema"), e.schemaLiteral(rec.Schema))

	if s.Role == model.Part {
		e.part(rec, schema)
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
	e.function(fmt.Sprintf("func (v *%s) %s%s", s.Name, name, signature), body)
}

func (e *emitter) decodeRecord(rec *model.Record, schema string) {
	decode := func(t *model.Type, into string) {
		e.p("%s(&%s{R: r}, %s, %s)", e.coder(t, nil), e.field("Codec"), e.field("Always"), into)
	}
	if rec.Version == 1 {
		e.p("r.Version(1)")
		decode(rec.Root, "v")
	} else {
		e.block(fmt.Sprintf("switch r.Version(%d)", rec.Version), func() {
			for i, old := range rec.Older {
				e.p("case %d:\nvar old %s", old.Number, e.typeName(old.Root))
				if old.Read != nil {
					e.p("r.Convert(%s)", e.converter(old, fmt.Sprintf("&%s.Older[%d]", schema, i)))
				}
				decode(old.Root, "&old")
				e.p("if r.Finish() == nil {\nr.Fail(old.savedUpgrade(v))\n}")
			}
			e.p("case %d:", rec.Version)
			decode(rec.Root, "v")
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
