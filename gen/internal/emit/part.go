package emit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// part writes what ties a marked struct to the world.
func (e *emitter) part(rec *model.Record, schema string) {
	s, self, part := rec.Struct(), e.typeName(rec.Root), e.world("Part")
	for _, hook := range rec.Hooks {
		e.p("\nvar _ %s = (*%s)(nil)", e.goType(hook), self)
	}

	name := e.fresh(e.prefix() + rec.Root.Path + "Type")
	e.parts = append(e.parts, name)
	e.doc("PartType describes %s to the world.", rec.Name)
	e.method(s, rec.Pos, "PartType", "() *"+e.world("PartType"), func() { e.p("return &%s", name) })

	withPart := func(field, params string, body func()) {
		e.p("%s: func(p %s%s) {\nv := p.(*%s)", field, part, params, self)
		body()
		e.p("},")
	}
	link := func() { e.link(rec.Root, "*v", "p", whole, 0) }
	e.p("")
	e.block(fmt.Sprintf("var %s = %s", name, e.world("PartType")), func() {
		e.p("Schema: &%s,", schema)
		e.p("New: func() %s { return new(%s) },", part, self)
		if hasLinks(rec.Root) {
			withPart("Encode", ", w *"+e.serial("Writer"), func() {
				e.p("// Code that calls Touch itself may have added nested objects.")
				link()
				e.p("v.Encode(w)")
			})
		} else {
			e.p("Encode: func(p %s, w *%s) { p.(*%s).Encode(w) },", part, e.serial("Writer"), self)
		}
		e.p("Decode: func(p %s, r *%s) error { return p.(*%s).Decode(r) },", part, e.serial("Reader"), self)
		e.p("Clone: func(p %s) %[1]s { return p.(*%s).Clone() },", part, self)
		if hasLinks(rec.Root) || rec.Root.Has((*model.Type).IsTimer) {
			withPart("Attached", "", func() {
				link()
				for _, f := range s.Fields {
					if f.Type.IsTimer() {
						e.p("v.%s.Resume(v, %s)", f.Name, fire(f))
					}
				}
			})
		}
		for _, hook := range [][2]string{{"Loaded", rec.Loaded}, {"WorldLoaded", rec.WorldLoaded}} {
			if hook[1] != "" {
				e.p("%s: func(p %s) { p.(*%s).%s() },", hook[0], part, self, hook[1])
			}
		}
		e.properties(s)
	})
}

func (e *emitter) properties(s *model.Struct) {
	if !slices.ContainsFunc(s.Fields, func(f *model.Field) bool { return f.Read != "" }) {
		return
	}
	e.p("Properties: []%s{", e.world("Property"))
	for _, f := range s.Fields {
		if f.Read == "" {
			continue
		}
		typ, set := e.outward(f.Type), fmt.Sprintf("v.%s(x)", mutatorName(f, "set%s"))
		if f.Allow == "" {
			set += "; return true"
		} else {
			set = "return " + set
		}
		e.p("%s(%q, %s, %s,", e.world("NewProperty"), f.Name, e.world(f.Read), e.world(f.Write))
		e.p("func(v *%s) %s { return %s },", e.goType(s.Go), typ, outwardValue(f.Type, "v."+f.Name))
		e.p("func(v *%s, x %s) bool { %s }),", e.goType(s.Go), typ, set)
	}
	e.p("},")
}

// partList writes the list of the unit's parts.
func (e *emitter) partList() {
	if len(e.parts) == 0 {
		return
	}
	name := e.prefix() + "Parts"
	e.reserve(name, e.unit.Records[0])
	e.doc("%s lists the parts that this file serves, for a plugin's Parts.", name)
	e.p("func %s() []*%s {\nreturn []*%[2]s{\n&%s,\n}\n}", name, e.world("PartType"), strings.Join(e.parts, ",\n&"))
}

// fire returns the function that a timer calls.
func fire(f *model.Field) string {
	if f.Tooltip {
		return fmt.Sprintf("func() { v.InvalidateTooltip(); v.%s() }", f.Fire)
	}
	return "v." + f.Fire
}

func (e *emitter) timerMethods(s *model.Struct, f *model.Field) {
	duration := e.in("time", "Duration")
	first, when, param := "delay", "after delay", "delay "+duration
	if f.Type.Wire == "walltimer" {
		first, when, param = "at", "at a time", "at "+e.in("time", "Time")
	}
	write := func(format, doc, params, call string) {
		e.accessorMethod(s, f, mutatorName(f, format), doc, "("+params+")", func() {
			e.p("v.%s.%s", f.Name, call)
			if f.Tooltip {
				e.p("v.InvalidateTooltip()")
			}
		})
	}
	calls := fmt.Sprintf("sets %s to call %s %s", f.Name, f.Fire, when)
	write("start%s", calls, param, fmt.Sprintf("Start(v, %s, 0, %s)", first, fire(f)))
	write("repeat%s", calls+", and then at each interval", param+", interval "+duration, fmt.Sprintf("Start(v, %s, interval, %s)", first, fire(f)))
	write("stop%s", "keeps "+f.Name+" from firing", "", "Stop(v)")
}
