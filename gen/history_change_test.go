package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A change is one step of an author's.
type change struct {
	kind     string
	careless bool  // the author leaves out what the manual asks for
	doubtful bool  // a migration uses a name that passes to another field
	raises   bool  // the version
	touches  []int // fields and constants
	edit     func(*subject)
}

func (c change) apply(s *subject) {
	if c.raises {
		s.version++
	}
	c.edit(s)
	if !c.doubtful { // then the migration still compiles, and the author does not think of it
		s.follow()
	}
}

// An author draws changes.
type author struct {
	*rand.Rand
	last int
}

func (a *author) next() int {
	a.last++
	return a.last
}

func (a *author) member(inner bool) member {
	types := []string{"int8", "uint8", "uint8", "string", "E", "E", "[]E", "map[E]int", "[]uint16"}
	id := a.next()
	return member{id: id, name: fmt.Sprint("f", id), inner: inner, typ: types[a.IntN(len(types))], defaults: []int{0}}
}

func (a *author) constant() constant {
	id := a.next()
	return constant{id, fmt.Sprint("k", id)}
}

func (a *author) subject(name string, part bool) subject {
	s := subject{name: name, part: part, version: 1, constants: []constant{a.constant(), a.constant(), a.constant()}}
	for i := range 7 {
		s.fields = append(s.fields, a.member(i%2 == 1))
	}
	s.fields[0].typ, s.fields[2].typ = "uint8", "int8"
	return s
}

// change draws one that suits s, and leaves alone what another branch is busy with.
func (a *author) change(s *subject, busy []int) change {
	kinds := []string{"add", "add", "drop", "rename", "reuse", "swap", "reorder", "widen", "retype", "default", "insert", "append", "relabel"}
	for {
		kind := kinds[a.IntN(len(kinds))]
		for range 50 {
			c, ok := a.draw(kind, s, s.fields[a.IntN(len(s.fields))], s.fields[a.IntN(len(s.fields))])
			if ok && !slices.ContainsFunc(c.touches, func(id int) bool { return slices.Contains(busy, id) }) {
				return c
			}
		}
	}
}

func (a *author) draw(kind string, s *subject, f, g member) (c change, ok bool) {
	c = change{kind: kind, careless: a.IntN(4) == 0, touches: []int{f.id}}
	added, name, k, ok := a.member(f.inner), fmt.Sprint("g", a.next()), a.constant(), true
	at := a.IntN(len(s.constants))
	switch c.kind {
	case "add":
		c.careless, c.touches, c.edit = false, nil, func(s *subject) { s.fields = slices.Insert(s.fields, 0, added) }
	case "drop":
		// A drop works once for each name.
		ok = len(s.fields) > 4 && !slices.Contains(s.spent, f.path())
		c.edit = func(s *subject) {
			if s.fields = slices.DeleteFunc(s.fields, func(other member) bool { return other.id == f.id }); !c.careless {
				s.drops, s.spent = append(slices.Clip(s.drops), f.path()), append(slices.Clip(s.spent), f.path())
			}
		}
	case "rename", "reuse":
		// Without its tag, a reuse cannot be told from a new field.
		c.careless, added.name = c.careless && c.kind == "rename", f.name
		c.edit = func(s *subject) {
			renamed := s.field(f.id)
			if renamed.name, renamed.was = name, f.name; c.careless {
				renamed.was = ""
			}
			if c.kind == "reuse" {
				s.fields = append(s.fields, added)
			}
		}
	case "swap":
		ok, c.careless, c.touches = f.id != g.id && f.inner == g.inner && (!f.swapped || !g.swapped), false, []int{f.id, g.id}
		c.edit = func(s *subject) {
			x, y := s.field(f.id), s.field(g.id)
			x.name, x.was, x.swapped, y.name, y.was, y.swapped = g.name, f.name, true, f.name, g.name, true
		}
	case "reorder":
		c.careless, c.touches, c.edit = false, nil, func(s *subject) { slices.Reverse(s.fields) }
	case "widen":
		wider := map[string]string{"int8": "int32", "int32": "int64", "uint8": "uint16", "uint16": "int", "[]uint16": "[]int32"}[f.typ]
		ok, c.raises, c.edit = wider != "", !c.careless, func(s *subject) { s.field(f.id).typ = wider }
	case "retype":
		ok, c.raises, c.touches = f.id != g.id, true, []int{f.id, g.id}
		for _, m := range []member{f, g} {
			ok = ok && m.isNumber() && !m.inner && !strings.HasPrefix(m.typ, "[]")
		}
		c.edit = func(s *subject) {
			for _, m := range []member{f, g} {
				s.field(m.id).typ = "string"
				s.migrations = append(s.migrations, migration{from: s.version - 1, field: m.id, old: m.name, forgets: c.careless && m.id == g.id})
			}
		}
	case "default":
		n := 1 + a.IntN(100)
		ok, c.raises = f.isNumber() && !strings.HasPrefix(f.typ, "[]"), !c.careless
		c.edit = func(s *subject) { s.field(f.id).absent, s.field(f.id).defaults = n, append(slices.Clip(f.defaults), n) }
	case "insert":
		c.raises, c.touches, c.edit = !c.careless, nil, func(s *subject) { s.constants = slices.Insert(s.constants, at, k) }
	case "append":
		c.careless, c.touches, c.edit = false, nil, func(s *subject) { s.constants = append(s.constants, k) }
	case "relabel":
		old := s.constants[at]
		c.touches, c.edit = []int{old.id}, func(s *subject) {
			if s.constants[slices.Index(s.constants, old)].name = k.name; !c.careless {
				s.renames = append(slices.Clip(s.renames), old.name+":"+k.name)
			}
		}
	}
	c.doubtful = (kind == "swap" || kind == "reuse") && slices.ContainsFunc(s.migrations, func(m migration) bool {
		return m.from == s.version-1 && (slices.Contains([]string{m.old, m.next}, f.name) || kind == "swap" && slices.Contains([]string{m.old, m.next}, g.name))
	})
	return c, ok
}
