package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// A fit says how one form of a field reads the values of another.
type fit int

const (
	exact fit = iota
	convertible
	incompatible
)

func fitOf(was, now []serial.Field) fit {
	stored, code := &serial.Schema{Name: "t", Version: 1, Fields: was}, &serial.Schema{Name: "t", Version: 1, Fields: now}
	if code.CanRead(stored) == nil {
		return exact
	}
	if _, err := code.Converter(stored); err == nil {
		return convertible
	}
	return incompatible
}

// valueFit compares only what two fields hold. With deep false it leaves out any struct in that.
func valueFit(was, now serial.Field, deep bool) fit {
	was.Number, was.Name, was.Aliases, was.ID = now.Number, now.Name, now.Aliases, now.ID
	if !deep {
		was.Fields, now.Fields = nil, nil
	}
	return fitOf([]serial.Field{was}, []serial.Field{now})
}

// checkChange reports what a field's version may not do with its saved values.
func (r *resolver) checkChange(f *model.Field, was, now *serial.Field, path string) fit {
	plain, bare := *was, *now
	plain.Default, plain.Enum, plain.Keys, bare.Default, bare.Enum, bare.Keys = "", serial.Enum{}, nil, "", serial.Enum{}, nil
	types, raise := valueFit(plain, bare, false), fmt.Sprintf("mark the type v%d", r.record.Version+1)
	gone, moves := vanished(was, now), moved(was, now)
	switch {
	case types != incompatible && len(gone)+len(moves) > 0 && f.By == "" && slices.ContainsFunc(enumsOf(was), isSparse):
		r.problems.Add(f.Pos, "the constant %s has changed, and the constants of %s may be mere quantities; tag it by=number if its saved values keep their numbers, or by=name if they follow the constants",
			slices.Concat(moves, gone)[0], path)
	case r.raised:
	case types == incompatible:
		r.problems.Add(f.Pos, "%s was saved as %s and is now %s; %s", path, was.Type, now.Type, r.cure(path))
	case len(gone) > 0:
		r.problems.Add(f.Pos, "%s may hold the constant %s, which is gone; add rename=%[2]s:NEW to the marker to load it as another, or %s", path, gone[0], r.cure(path))
	case len(moves) > 0:
		r.problems.Add(f.Pos, "the value of %s has changed, so saved values of %s would load as other constants; %s, which carries them over by name with no migration",
			strings.Join(moves, ", "), path, raise)
	case types == convertible:
		r.problems.Add(f.Pos, "%s was saved as %s and is now %s, which is written differently; %s, which converts it with no migration", path, was.Type, now.Type, raise)
	case was.Default != now.Default:
		r.problems.Add(f.Pos, "the default of %s was %s and is now %s, which would change saved values; %s",
			path, cmp.Or(was.Default, "zero"), cmp.Or(now.Default, "zero"), raise)
	}
	return types
}

func (r *resolver) reportGone(was *serial.Field, path string) {
	if !r.raised {
		r.problems.Add(r.record.Pos, "the saved field %s is gone from %s; if it was renamed tag it was=%s, and otherwise %s",
			path, r.record.Struct().Name, was.Name, r.cure(path))
	}
}

// cure says how a field's values are carried over or discarded.
func (r *resolver) cure(path string) string {
	cure := fmt.Sprintf("mark the type v%d and write %s", r.record.Version+1, r.signature(r.record.Version))
	if !slices.Contains(r.spent, path) {
		cure += fmt.Sprintf(", or add drop=%s to the marker to discard its values", path)
	}
	return cure
}

func (r *resolver) signature(from int) string {
	rec := r.record
	return fmt.Sprintf("func %s(old *%s, next *%s)", rec.MigrationFunc(from), rec.VersionType(from), rec.VersionType(from+1))
}

// droppedPaths returns those of the fields that a form has dropped.
func droppedPaths(fields []serial.Field, path string) (paths []string) {
	for _, f := range fields {
		if f.Dropped {
			paths = append(paths, path+f.Name)
		} else {
			paths = append(paths, droppedPaths(f.Fields, path+f.Name+".")...)
		}
	}
	return paths
}
