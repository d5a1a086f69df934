package history

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// number gives each field of s the number and identity that it has in saved, or
// new ones that none of the forms in all has used. It returns the struct's schema.
func (r *resolver) number(s *model.Struct, saved []serial.Field, all [][]serial.Field, path string) []serial.Field {
	highest := 0
	for _, form := range all {
		highest = max(highest, highestNumber(form))
	}
	s.Dropped = slices.DeleteFunc(slices.Clone(saved), func(f serial.Field) bool { return !f.Dropped })
	// A drop works once for each name, so one that stays in the marker cannot
	// discard a later field of that name.
	drop := func(f serial.Field) bool {
		if !slices.Contains(r.record.Drops, path+f.Name) || named(s.Dropped, f.Name) != nil {
			return false
		}
		f.Dropped, f.Swapped = true, false
		s.Dropped = append(s.Dropped, f)
		return true
	}

	matches, gone := match(s.Fields, saved)
	var fields []serial.Field
	for _, f := range s.Fields {
		was := matches[f]
		now := r.describe(f, was)
		if was != nil && (was.Type != now.Type || len(vanished(was, &now)) > 0) && drop(*was) {
			was, now = nil, r.describe(f, nil)
		}
		r.checkHandedOn(f, matches, path)
		var inner []serial.Field
		if was == nil {
			highest++
			now.Number, now.Aliases = highest, others(f.Aliases, f.Name)
			now.ID = freshID(f, s.Fields, slices.Concat(saved, fields))
			r.checkRival(f, path)
		} else {
			now.Number, now.ID = was.Number, was.ID
			if now.Aliases = others(slices.Concat([]string{was.Name}, was.Aliases, f.Aliases), f.Name); len(now.Aliases) > 0 {
				now.ID = serial.Identity(was, saved)
			}
			if r.checkChange(f, was, &now, path+f.Name) != incompatible || was.Type == now.Type {
				inner = was.Fields
			}
		}
		// Names that have been traded are all known. Only the flag tells tags that have stayed from new ones.
		if now.Swapped = trades(f, s.Fields); now.Swapped && was != nil && was.Name == f.Name && !was.Swapped {
			r.problems.Add(f.Pos, "%s has traded names before, so its was= tag may be an old one; remove the tag, or to trade again give one field a third name first, and generate after each renaming", path+f.Name)
		}
		if nested := f.Type.Inner(); nested != nil {
			now.Fields = r.number(nested, inner, innerForms(all, &now), path+f.Name+".")
		}
		f.Number = now.Number
		fields = append(fields, now)
	}
	for _, was := range gone {
		if !drop(*was) {
			r.reportGone(was, path+was.Name)
		}
	}
	fields = append(fields, s.Dropped...)
	slices.SortFunc(fields, byNumber)
	slices.SortFunc(s.Dropped, byNumber)
	return fields
}

func byNumber(a, b serial.Field) int { return a.Number - b.Number }

// innerForms returns the structs that a field may have held.
func innerForms(all [][]serial.Field, f *serial.Field) (forms [][]serial.Field) {
	for _, was := range slices.Concat(all...) {
		if was.Number == f.Number {
			forms = append(forms, was.Fields)
		}
	}
	return forms
}

// freshID returns the ID of a new field, or "" if its name will do. One that
// says what it was called has been saved under that name, by another branch.
func freshID(f *model.Field, siblings []*model.Field, existing []serial.Field) string {
	taken := func(id string) bool {
		for i := range existing {
			if f := &existing[i]; f.ID == id || f.ID == "" && knows(f, id) {
				return true
			}
		}
		return slices.ContainsFunc(siblings, func(other *model.Field) bool { return other != f && slices.Contains(other.Aliases, id) })
	}
	if len(f.Aliases) == 1 && !taken(f.Aliases[0]) {
		return f.Aliases[0]
	}
	id := f.Name
	for n := 2; taken(id); n++ {
		id = fmt.Sprintf("%s#%d", f.Name, n)
	}
	if id == f.Name && len(f.Aliases) == 0 {
		return ""
	}
	return id
}

// match pairs fields with saved ones. A renamed field chooses first, so that its
// former name is free for another. A was= tag that has been carried out is ignored.
func match(fields []*model.Field, saved []serial.Field) (matches map[*model.Field]*serial.Field, gone []*serial.Field) {
	matches, free := map[*model.Field]*serial.Field{}, map[string]*serial.Field{}
	for i := range saved {
		if !saved[i].Dropped {
			free[saved[i].Name] = &saved[i]
		}
	}
	take := func(f *model.Field, name string) {
		if matches[f] == nil && free[name] != nil {
			matches[f] = free[name]
			delete(free, name)
		}
	}
	for before := -1; before < len(matches); {
		before = len(matches)
		for _, f := range fields {
			for _, name := range f.Aliases {
				if own := free[f.Name]; own == nil || !knows(own, name) {
					take(f, name)
				}
			}
		}
	}
	for _, f := range fields {
		take(f, f.Name)
	}
	for i := range saved {
		if free[saved[i].Name] == &saved[i] {
			gone = append(gone, &saved[i])
		}
	}
	return matches, gone
}

// trades reports whether the was= tags lead from f, through other fields, back to it.
func trades(f *model.Field, fields []*model.Field) bool {
	last := f
	for range fields {
		i := slices.IndexFunc(fields, func(other *model.Field) bool { return other != last && slices.Contains(last.Aliases, other.Name) })
		if i < 0 {
			break
		}
		if last = fields[i]; last == f {
			return true
		}
	}
	return false
}

func knows(f *serial.Field, name string) bool {
	return f.Name == name || slices.Contains(f.Aliases, name)
}

func named(fields []serial.Field, name string) *serial.Field {
	if i := slices.IndexFunc(fields, func(f serial.Field) bool { return f.Name == name }); i >= 0 {
		return &fields[i]
	}
	return nil
}

func highestNumber(fields []serial.Field) int {
	if len(fields) == 0 {
		return 0
	}
	return fields[len(fields)-1].Number
}

// identity is what a field is known by in other forms of its struct, as far as that is recorded.
func identity(f *serial.Field) string { return cmp.Or(f.ID, f.Name) }
