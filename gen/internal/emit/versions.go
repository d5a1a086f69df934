package emit

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
)

// versions declares a record's older versions, and the way from each to the current one.
func (e *emitter) versions(rec *model.Record) {
	if len(rec.Older) == 0 {
		return
	}
	for i, v := range rec.Older {
		e.oldStruct(rec, v.Number, v.Root.Struct)
		for _, c := range v.Constants {
			e.reserve(c.Name, rec)
			e.doc("%s is a value that v%d of %s can hold, and for which the code has no constant.", c.Name, v.Number, rec.Name)
			e.p("const %s = %d", c.Name, c.Value)
		}
		e.relied = append(e.relied, v.Relied...)
		e.doc("savedUpgrade sets every saved field of v from old.")
		e.block(fmt.Sprintf("func (old *%s) savedUpgrade(v *%s) error", v.Root.Struct.Name, rec.Struct().Name), func() {
			if i+1 < len(rec.Older) {
				next := rec.Older[i+1].Root.Struct
				e.p("next := new(%s)", next.Name)
				e.upgrade(v, next, "next")
				e.p("return next.savedUpgrade(v)")
			} else {
				e.upgrade(v, rec.Struct(), "v")
				e.p("return nil")
			}
		})
	}
	name := rec.VersionType(rec.Version)
	e.reserve(name, rec)
	e.doc("%s is the current version. A migration that uses this name still compiles after the next one.", name)
	e.p("type %s = %s", name, rec.Struct().Name)
}

// upgrade writes the statements that fill x, which is of the version after v.
func (e *emitter) upgrade(v *model.Version, next *model.Struct, x string) {
	for _, f := range next.Fields {
		i := slices.IndexFunc(v.Carried, func(pair [2]*model.Field) bool { return pair[1] == f })
		switch {
		case i < 0:
			e.p("%s.%s = %s", x, f.Name, e.initial(f.Type, f.Default))
		case v.Carried[i][0].Type == f.Type:
			e.p("%s.%s = old.%s", x, f.Name, v.Carried[i][0].Name)
		default:
			e.p("%s.%s = %s(old.%s)", x, f.Name, e.typeName(f.Type), v.Carried[i][0].Name)
		}
	}
	if v.Fallible {
		e.p("if err := %s(old, %s); err != nil {\nreturn %s\n}", v.Migration, x, e.call("fmt.Errorf", fmt.Sprintf("%q", v.Migration+": %w"), "err"))
	} else if v.Migration != "" {
		e.p("%s(old, %s)", v.Migration, x)
	}
}

// converter returns what lays out an older version's records as its struct reads them.
func (e *emitter) converter(v *model.Version, stored string) string {
	return e.helper(v.Root, "Converter", func(name string) {
		e.p("var %s = %s", name, e.call("field.Converter", stored, "&"+e.serial("Schema")+e.schemaLiteral(*v.Read)))
	})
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
