package history

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// enumsOf returns those of a field's keys, and then that of its values. Some may be empty.
func enumsOf(f *serial.Field) []serial.Enum {
	enums := make([]serial.Enum, strings.Count(f.Type, "map[")+strings.Count(f.Type, "set["))
	copy(enums, f.Keys)
	return append(enums, f.Enum)
}

func setEnums(f *serial.Field, enums []serial.Enum) {
	f.Keys, f.Enum = enums[:len(enums)-1], enums[len(enums)-1]
	if !slices.ContainsFunc(f.Keys, hasNames) {
		f.Keys = nil
	}
}

func hasNames(e serial.Enum) bool { return len(e.Constants) > 0 }
func isSparse(e serial.Enum) bool { return model.IsSparse(e.Constants) }

// eachConstant calls fn with each constant of was, and with what stands for it in now.
func eachConstant(was, now *serial.Field, fn func(c serial.Constant, found *serial.Constant, isKey bool)) {
	from, to := enumsOf(was), enumsOf(now)
	for i := 0; len(from) == len(to) && i < len(from); i++ {
		for _, c := range from[i].Constants {
			if hasNames(to[i]) {
				fn(c, to[i].Find(c, from[i]), i < len(from)-1)
			}
		}
	}
}

// vanished returns the constants of was that have no place in now. Two keys cannot share one.
func vanished(was, now *serial.Field) (names []string) {
	keys := map[*serial.Constant]bool{}
	eachConstant(was, now, func(c serial.Constant, found *serial.Constant, isKey bool) {
		if found == nil || isKey && keys[found] {
			names = append(names, c.Name)
		}
		keys[found] = true
	})
	return names
}

func moved(was, now *serial.Field) (names []string) {
	eachConstant(was, now, func(c serial.Constant, found *serial.Constant, _ bool) {
		if found != nil && found.Value != c.Value && !slices.Contains(names, c.Name) {
			names = append(names, c.Name)
		}
	})
	return names
}

// describe returns what a field holds, as a schema has it. The saved form may be nil.
func (r *resolver) describe(f *model.Field, was *serial.Field) serial.Field {
	now := serial.Field{Name: f.Name, Type: f.Type.String(), Default: f.Default}
	keys, last := f.Type.Leaves()
	enums := enumsOf(&now)
	if was != nil && len(enumsOf(was)) == len(enums) {
		enums = enumsOf(was)
	}
	for i, t := range append(keys, last) {
		switch {
		case t == nil || f.By == "number" || !strings.Contains(t.Wire, "int") || t.Wire == "point":
			enums[i] = serial.Enum{}
		case t.Enum != nil:
			enums[i] = r.succeed(enums[i], t.Enum)
		}
		// An integer that has lost its constants keeps their names, by which older versions reach it.
	}
	setEnums(&now, enums)
	return now
}

// succeed returns an enum's constants, with the former names that each stands for.
func (r *resolver) succeed(saved serial.Enum, e *model.Enum) serial.Enum {
	now := serial.Enum{Type: e.Type, Constants: slices.Clone(e.Constants)}
	find := func(name string) int {
		v, other := e.Others[name]
		return slices.IndexFunc(now.Constants, func(c serial.Constant) bool { return c.Name == name || other && c.Value == v })
	}
	for _, c := range saved.Constants {
		name := c.Name
		for _, rename := range r.record.Renames {
			done := slices.ContainsFunc(saved.Constants, func(c serial.Constant) bool { return slices.Contains(c.Aliases, rename[0]) })
			if rename[0] == c.Name && (!done || find(c.Name) < 0) && find(rename[1]) >= 0 {
				name = rename[1]
			}
		}
		i := find(name)
		if v, union := e.Others[name]; i < 0 && union { // of flags, which was once taken for a value of its own
			i, now.Constants = len(now.Constants), append(now.Constants, serial.Constant{Name: name, Value: v})
		}
		if i >= 0 {
			to := &now.Constants[i]
			to.Aliases = others(slices.Concat(to.Aliases, c.Aliases, []string{c.Name}), to.Name)
		}
	}
	slices.SortStableFunc(now.Constants, byValue)
	return now
}

func byValue(a, b serial.Constant) int { return cmp.Compare(a.Value, b.Value) }

// inheritNames gives an older form the names that it lacks, as its numbers
// reached the next one unchanged. It passes over fields that a migration remakes.
func inheritNames(older, next []serial.Field, remade func(was, now *serial.Field) bool) {
	for i, now := range serial.Pair(older, next) {
		was := &older[i]
		if now == nil || was.Dropped || remade(was, now) || valueFit(*was, *now, false) == incompatible {
			continue
		}
		if !slices.ContainsFunc(enumsOf(was), hasNames) && was.Type != "bytes" {
			setEnums(was, enumsOf(now))
		}
		inheritNames(was.Fields, now.Fields, func(_, _ *serial.Field) bool { return false })
	}
}

// today returns the form in which a migration is given an enum that nothing
// carries. Its constants have the values that the code has for them now, so
// that the migration can use those. It adds to v any that the code has lost.
func (r *resolver) today(saved serial.Enum, v *model.Version) serial.Enum {
	if !hasNames(saved) || isSparse(saved) {
		return serial.Enum{}
	}
	now, used := serial.Enum{Type: saved.Type, Constants: slices.Clone(saved.Constants)}, map[int64]bool{}
	declared := r.constantsOf(saved.Type)
	for _, c := range declared {
		used[model.ValueOf(c)] = true
	}
	for i, c := range saved.Constants {
		if found := declared[r.presentName(c, saved)]; found != nil {
			now.Constants[i].Value, v.Relied = model.ValueOf(found), append(v.Relied, found)
			continue
		}
		lost := serial.Constant{Name: r.record.VersionType(v.Number) + model.Upper(c.Name), Value: c.Value}
		if known := slices.IndexFunc(v.Constants, func(other serial.Constant) bool { return other.Name == lost.Name }); known >= 0 {
			now.Constants[i].Value = v.Constants[known].Value
			continue
		}
		for used[lost.Value] {
			if model.IsSequence(saved.Constants) {
				lost.Value++
			} else {
				lost.Value = max(lost.Value<<1, 1)
			}
		}
		now.Constants[i].Value, used[lost.Value], v.Constants = lost.Value, true, append(v.Constants, lost)
		if len(declared) > 0 {
			r.unhandled = append(r.unhandled, [2]string{c.Name, lost.Name})
		}
	}
	return now
}

// presentName follows a constant's renamings, in the marker or in any field of the current version.
func (r *resolver) presentName(c serial.Constant, saved serial.Enum) string {
	var search func(fields []serial.Field) string
	search = func(fields []serial.Field) (name string) {
		for i := 0; i < len(fields) && name == ""; i++ {
			name = search(fields[i].Fields)
			for _, e := range enumsOf(&fields[i]) {
				if found := e.Find(c, saved); found != nil && e.Type == saved.Type && !fields[i].Dropped {
					name = found.Name
				}
			}
		}
		return name
	}
	name := search(r.record.Schema.Fields)
	if i := slices.IndexFunc(r.record.Renames, func(rename [2]string) bool { return rename[0] == c.Name }); i >= 0 && name == "" {
		name = r.record.Renames[i][1]
	}
	return cmp.Or(name, c.Name)
}

// constantsOf returns those of the type with a name, in the package or else in one that it imports.
func (r *resolver) constantsOf(typeName string) map[string]*types.Const {
	found := map[string]*types.Const{}
	for _, pkg := range append([]*types.Package{r.unit.Package}, r.unit.Package.Imports()...) {
		for _, name := range pkg.Scope().Names() {
			c, ok := pkg.Scope().Lookup(name).(*types.Const)
			if !ok || found[name] != nil || !c.Exported() && pkg != r.unit.Package {
				continue
			}
			if t, ok := types.Unalias(c.Type()).(*types.Named); ok && t.Obj().Name() == typeName {
				found[name] = c
			}
		}
		if pkg.Scope().Lookup(typeName) != nil {
			break
		}
	}
	return found
}
