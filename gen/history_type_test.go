package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// A subject is one saved type as its author thinks of it. Its fields and
// constants have numbers that no change alters, and that the code never sees.
type subject struct {
	name       string
	part       bool
	version    int
	fields     []member
	constants  []constant
	drops      []string
	spent      []string // the names that have been dropped
	renames    []string
	migrations []migration
}

type member struct {
	id       int
	name     string
	inner    bool   // it is in the nested struct
	typ      string // E stands for the enum
	absent   int    // its default
	defaults []int  // all that it has had
	was      string
	swapped  bool
}

type constant struct {
	id   int
	name string
}

// A migration turns a number into text.
type migration struct {
	from      int
	field     int
	old, next string // the field's names; next is empty once it has been dropped
	forgets   bool
}

func (s subject) clone() subject {
	s.fields, s.constants, s.migrations = slices.Clone(s.fields), slices.Clone(s.constants), slices.Clone(s.migrations)
	return s
}

func (s *subject) field(id int) *member {
	return &s.fields[slices.IndexFunc(s.fields, func(f member) bool { return f.id == id })]
}

func (f *member) isNumber() bool {
	return strings.Contains(f.typ, "int") && !strings.Contains(f.typ, "E")
}

func (f *member) path() string {
	if f.inner {
		return "inner." + f.name
	}
	return f.name
}

// value draws a field's value. It returns its code, and how show writes it.
func (s *subject) value(f *member, r *rand.Rand) (code, shown string) {
	c, n := s.constants[r.IntN(len(s.constants))], []int{0, f.absent, 1 + r.IntN(100), 1 + r.IntN(100)}[r.IntN(4)]
	typ := strings.ReplaceAll(f.typ, "E", s.name+"E")
	switch {
	case f.typ == "E":
		return c.name, fmt.Sprint("c", c.id)
	case f.typ == "[]E":
		return fmt.Sprintf("%s{%s}", typ, c.name), fmt.Sprintf("[c%d]", c.id)
	case f.typ == "map[E]int":
		return fmt.Sprintf("%s{%s: %d}", typ, c.name, n), fmt.Sprintf("map[c%d:%d]", c.id, n)
	case f.typ == "string":
		return fmt.Sprintf(`"%d"`, n), fmt.Sprint(n)
	case strings.HasPrefix(f.typ, "[]"):
		return fmt.Sprintf("%s{%d}", typ, n), fmt.Sprintf("[%d]", n)
	}
	return fmt.Sprint(n), fmt.Sprint(n)
}

// source returns the type's file, and the values that its method fill gives, by field.
func (s *subject) source(r *rand.Rand) (text string, values map[string]string) {
	var declared [2]string
	var fill, show, names, cases string
	values = map[string]string{}
	for _, f := range s.fields {
		var tags []string
		if f.was != "" {
			tags = append(tags, "was="+f.was)
		}
		if f.absent != 0 {
			tags = append(tags, fmt.Sprint("default=", f.absent))
		}
		level, place := 0, "v."+f.name
		if f.inner {
			level, place = 1, "v.inner[0]."+f.name
		}
		declared[level] += fmt.Sprintf("%s %s `save:%q`\n", f.name, strings.ReplaceAll(f.typ, "E", s.name+"E"), strings.Join(tags, ","))
		code, shown := s.value(&f, r)
		fill += fmt.Sprintf("%s = %s\n", place, code)
		show += fmt.Sprintf("\"%d\": fmt.Sprint(%s),\n", f.id, place)
		values[fmt.Sprint(f.id)] = shown
	}
	for _, c := range s.constants {
		names, cases = names+c.name+"\n", cases+fmt.Sprintf("%s: \"c%d\", ", c.name, c.id)
	}
	marker, base := fmt.Sprintf("%s v%d", s.name, s.version), "_ *world.World `save:\"-\"`"
	if len(s.drops) > 0 {
		marker += " drop=" + strings.Join(s.drops, ",")
	}
	if len(s.renames) > 0 {
		marker += " rename=" + strings.Join(s.renames, ",")
	}
	if s.part {
		base = "world.WorldPart"
	}
	text = fmt.Sprintf(`package main
import ("fmt"; "github.com/uokit/uokit/engine/world")
func init() { subjects["TYPE"] = func() subject { return new(TYPE) } }
type TYPEE int
const (%s)
func (e TYPEE) String() string { return map[TYPEE]string{%s}[e] }
//uokit:saved %s
type TYPE struct { %s; inner []TYPEInner; %s }
type TYPEInner struct { %s }
func (v *TYPE) fill() { v.inner = make([]TYPEInner, 1); %s }
func (v *TYPE) show() map[string]string { return map[string]string{%s} }
`, strings.Replace(names, "\n", " TYPEE = iota\n", 1), cases, marker, base, declared[0], declared[1], fill, show)
	bodies := map[int]string{}
	for _, m := range s.migrations {
		switch {
		case m.forgets:
			bodies[m.from] += "\n"
		case m.next == "":
			bodies[m.from] += fmt.Sprintf("_ = old.%s\n", m.old)
		default:
			bodies[m.from] += fmt.Sprintf("next.%s = fmt.Sprint(old.%s)\n", m.next, m.old)
		}
	}
	for _, from := range slices.Sorted(maps.Keys(bodies)) {
		text += fmt.Sprintf("func migrate%sV%d(old *TYPEV%[2]d, next *TYPEV%d) {\n%s}\n", strings.ToUpper(s.name), from, from+1, bodies[from])
	}
	return strings.ReplaceAll(text, "TYPE", s.name), values
}

// settle takes away what the manual lets an author remove once the generator has run, or leaves it.
func (s *subject) settle(r *rand.Rand) {
	if r.IntN(2) == 0 {
		s.drops, s.renames = nil, nil
		for i := range s.fields {
			s.fields[i].was = ""
		}
	}
}

// follow keeps the latest migration in step with the fields that it sets.
func (s *subject) follow() {
	for i := range s.migrations {
		if m := &s.migrations[i]; m.from == s.version-1 {
			if m.next = ""; slices.ContainsFunc(s.fields, func(f member) bool { return f.id == m.field }) {
				m.next = s.field(m.field).name
			}
		}
	}
}
