package history

import (
	"go/types"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// migration gives a version its function, and returns what that mentions. It
// reports false if the function has the wrong form.
func (r *resolver) migration(v *model.Version) (m *model.Migration, ok bool) {
	name := r.record.MigrationFunc(v.Number)
	obj := r.unit.Package.Scope().Lookup(name)
	if obj == nil {
		return &model.Migration{Pos: r.record.Pos}, true
	}
	if fn, ok := obj.(*types.Func); ok && r.unit.Migrations[name] != nil && fn.Signature().Params().Len() == 2 {
		results := fn.Signature().Results()
		v.Fallible = results.Len() == 1 && types.Identical(results.At(0).Type(), types.Universe.Lookup("error").Type())
		if v.Fallible || results.Len() == 0 {
			v.Migration = name
			return r.unit.Migrations[name], true
		}
	}
	r.problems.Add(r.record.Pos, "%s has the wrong form for a migration; declare it as %s, which may return an error", name, r.signature(v.Number))
	return new(model.Migration), false
}

// sets reports whether a migration gives a field of next its value, directly or by a generated method.
func sets(m *model.Migration, name string) bool {
	for _, format := range []string{"set", "addTo", "insertIn", "putIn", "start", "repeat"} {
		method := format + model.Upper(name)
		if m.Sets[method] || m.Sets[model.Upper(method)] || m.Sets[method+"At"] || m.Sets[model.Upper(method)+"At"] {
			return true
		}
	}
	return m.Sets[name] || m.Converts
}

// checkHandedOn reports a name that passes from one field to another while a
// migration uses it. That would still compile, and mean the other field.
func (r *resolver) checkHandedOn(f *model.Field, matches map[*model.Field]*serial.Field, path string) {
	handedOn := false
	for other, was := range matches {
		handedOn = handedOn || other != f && was.Name == f.Name
	}
	for _, older := range r.record.Schema.Older {
		name, last := r.record.MigrationFunc(older.Version), older.Version == r.record.Version-1
		// Each version keeps its own names for its fields, but shares nested structs with the next.
		// A migration that comes with the renaming has been written for it.
		concerned := last && !r.raised || !last && path != ""
		if m := r.unit.Migrations[name]; handedOn && concerned && m != nil && (m.Names[f.Name] || sets(m, f.Name)) {
			r.problems.Add(f.Pos, "%s uses the name %s, which would now mean another field; first rename the field that has it, generate and mend the migration, and only then give the name to this one",
				name, path+f.Name)
		}
	}
}

// faults are the fields that a step from one version to the next would lose.
type faults struct {
	unread []string // of the old version
	unset  []string // of the next
	wiped  []string // carried, and then overwritten
}

func (f *faults) checkCarried(was, now *serial.Field, m *model.Migration) {
	switch {
	case m.Replaces && !m.Converts && !m.Reads[was.Name]:
		f.wiped = append(f.wiped, was.Name)
	case was.Number != now.Number && m.Reads[was.Name]:
		// Either another branch added it, or the migration has used it up and a new field has its name.
		f.unset = append(f.unset, now.Name)
	}
}

func (f *faults) checkUncarried(was, now *serial.Field, m *model.Migration) {
	switch {
	case m.Converts:
	case !m.Reads[was.Name]:
		f.unread = append(f.unread, was.Name)
	default:
		if f.checkInner(was, now, was.Name+".", m); now != nil && !now.Dropped && !sets(m, now.Name) {
			f.unset = append(f.unset, now.Name)
		}
	}
}

// checkInner finds what a migration leaves of a struct that it takes apart.
func (f *faults) checkInner(was, now *serial.Field, path string, m *model.Migration) {
	if !slices.ContainsFunc(was.Fields, func(inner serial.Field) bool { return m.Others[inner.Name] }) {
		return
	}
	pairs := make([]*serial.Field, len(was.Fields))
	if now != nil {
		pairs = serial.Pair(was.Fields, now.Fields)
	}
	for i, inner := range was.Fields {
		if m.Others[inner.Name] {
			f.checkInner(&inner, pairs[i], path+inner.Name+".", m)
		} else if !inner.Dropped && (pairs[i] == nil || !pairs[i].Dropped) {
			f.unread = append(f.unread, path+inner.Name)
		}
	}
}

func (r *resolver) reportFaults(v *model.Version, m *model.Migration, f faults) {
	rec := r.record
	if v.Migration == "" && len(f.unread) > 0 {
		r.problems.Add(rec.Pos, "nothing carries %s from v%d of %s to v%d; write %s", strings.Join(f.unread, ", "), v.Number, rec.Name, v.Number+1, r.signature(v.Number))
		return
	}
	for _, path := range f.unread {
		r.problems.Add(m.Pos, "%s does not read %s, and nothing else carries it to v%d; read it there, and to discard it assign it to _", v.Migration, path, v.Number+1)
	}
	for _, name := range f.unset {
		r.problems.Add(m.Pos, "%s reads what was saved under the name of next.%s, and gives that field no value; set it there: from the old value if that lives on, or else to its default", v.Migration, name)
	}
	if len(f.wiped) > 0 {
		r.problems.Add(m.Pos, "%s assigns to all of next, which would wipe %s; set its fields one by one", v.Migration, strings.Join(f.wiped, ", "))
	}
	for _, c := range r.unhandled {
		if !m.Names[c[1]] && len(f.unread) == 0 {
			r.problems.Add(m.Pos, "v%d of %s may hold the constant %s, which is gone; look for %s in %s, or add rename=%[3]s:NEW to the marker",
				v.Number, rec.Name, c[0], c[1], v.Migration)
		}
	}
}
