package history

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// A loss is a change after which a saved field no longer reads as it did.
type loss struct {
	pos      token.Position
	path     string
	was, now *serial.Field // now is nil if the field is gone
}

// number gives each field of s the number that it has in saved, or a new one
// above highest. It returns the struct's schema.
func (r *resolver) number(s *model.Struct, saved []serial.Field, highest int, path string) []serial.Field {
	var live []serial.Field
	for _, f := range saved {
		if f.Dropped {
			s.Dropped = append(s.Dropped, f)
		} else {
			live = append(live, f)
		}
	}
	// A drop works once for each name, so one that stays in the marker cannot
	// discard a later field of that name.
	drop := func(f serial.Field) bool {
		if !slices.Contains(r.record.Drops, path+f.Name) || named(s.Dropped, f.Name) != nil {
			return false
		}
		f.Dropped = true
		s.Dropped = append(s.Dropped, f)
		return true
	}

	matches, gone := match(s.Fields, live)
	var fields []serial.Field
	for _, f := range s.Fields {
		now := serial.Field{Name: f.Name, Type: f.Type.String(), Default: f.Default}
		var inner []serial.Field
		was, ok := matches[f]
		if !ok || was.Type != now.Type && drop(was) {
			highest++
			now.Number = highest
		} else {
			now.Number, now.Aliases = was.Number, others(append([]string{was.Name}, was.Aliases...), f.Name)
			if was.Type == now.Type {
				inner = was.Fields
			}
			if was.Type != now.Type || was.Default != now.Default {
				r.losses = append(r.losses, loss{f.Pos, path + f.Name, &was, &now})
			}
		}
		if nested := f.Type.Inner(); nested != nil {
			now.Fields = r.number(nested, inner, highestNumber(inner), path+f.Name+".")
		}
		f.Number = now.Number
		fields = append(fields, now)
	}
	for _, was := range gone {
		if !drop(was) {
			r.losses = append(r.losses, loss{r.record.Pos, path + was.Name, &was, nil})
		}
	}
	for _, f := range s.Dropped {
		r.dropped = append(r.dropped, path+f.Name)
	}
	byNumber := func(a, b serial.Field) int { return a.Number - b.Number }
	fields = append(fields, s.Dropped...)
	slices.SortFunc(fields, byNumber)
	slices.SortFunc(s.Dropped, byNumber)
	return fields
}

// match pairs fields with saved ones. A renamed field chooses first, so that
// its former name is free for a new field.
func match(fields []*model.Field, saved []serial.Field) (matches map[*model.Field]serial.Field, gone []serial.Field) {
	matches, gone = map[*model.Field]serial.Field{}, slices.Clone(saved)
	take := func(f *model.Field, names ...string) {
		i := slices.IndexFunc(gone, func(was serial.Field) bool { return slices.Contains(names, was.Name) })
		if _, done := matches[f]; i >= 0 && !done {
			matches[f] = gone[i]
			gone = slices.Delete(gone, i, i+1)
		}
	}
	for _, f := range fields {
		if named(saved, f.Name) == nil {
			take(f, f.Aliases...)
		}
	}
	for _, f := range fields {
		take(f, f.Name)
	}
	return matches, gone
}

func named(fields []serial.Field, name string) *serial.Field {
	if i := slices.IndexFunc(fields, func(f serial.Field) bool { return f.Name == name }); i >= 0 {
		return &fields[i]
	}
	return nil
}

func (r *resolver) reportLoss(l loss) {
	rec := r.record
	migrate := fmt.Sprintf("mark the type v%d and write %s", rec.Version+1, r.signature(rec.Version))
	if !slices.Contains(r.dropped, l.path) {
		migrate += fmt.Sprintf(", or add drop=%s to the marker to discard its values", l.path)
	}
	switch {
	case l.now == nil:
		r.problems.Add(l.pos, "the saved field %s is gone from %s; if it was renamed tag it was=%s, and otherwise %s", l.path, rec.Struct().Name, l.was.Name, migrate)
	case l.was.Type != l.now.Type:
		r.problems.Add(l.pos, "%s was saved as %s and is now %s; %s", l.path, l.was.Type, l.now.Type, migrate)
	default:
		r.problems.Add(l.pos, "the default of %s was %s and is now %s, which would change saved values; mark the type v%d",
			l.path, cmp.Or(l.was.Default, "zero"), cmp.Or(l.now.Default, "zero"), rec.Version+1)
	}
}

func (r *resolver) signature(from int) string {
	rec := r.record
	return fmt.Sprintf("func %s(old *%s, next *%s)", rec.MigrationFunc(from), rec.VersionType(from), rec.VersionType(from+1))
}
