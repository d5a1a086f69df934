package history

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// sides returns the two texts between git's conflict markers, or the text alone if it has none.
func sides(text []byte) [][]byte {
	var ours, theirs []byte
	in, marked := byte(0), false
	for line := range bytes.Lines(text) {
		switch marker := line[0]; {
		case bytes.IndexByte([]byte("<|=>"), marker) >= 0 && bytes.HasPrefix(line, bytes.Repeat(line[:1], 7)):
			in, marked = marker, true
			continue
		case in == '<':
			ours = append(ours, line...)
		case in == '=':
			theirs = append(theirs, line...)
		case in != '|':
			ours, theirs = append(ours, line...), append(theirs, line...)
		}
	}
	if !marked {
		return [][]byte{text}
	}
	return [][]byte{ours, theirs}
}

// A merge unites the forms that two branches gave to one version.
type merge struct {
	converts bool     // records of one side must be converted to be read
	rivals   []string // paths that a side has, and whose field the other side calls otherwise
}

func (m *merge) schemas(ours, theirs serial.Schema) (serial.Schema, error) {
	if ours.Migration != theirs.Migration && ours.Migration != "" && theirs.Migration != "" {
		return ours, fmt.Errorf("two branches have each made v%d of %s; keep the file and the migration of the one that has saves, mark the type v%d, and make the other's migration the one from v%[1]d",
			ours.Version, ours.Name, ours.Version+1)
	}
	united := ours
	united.Aliases = others(slices.Concat(ours.Aliases, theirs.Aliases), ours.Name)
	fields, err := m.fields(ours.Fields, theirs.Fields, "")
	if err != nil {
		return ours, fmt.Errorf("%w; keep the side of the conflict that has saves, and generate again", err)
	}
	united.Fields = fields
	m.converts = fitOf(ours.Fields, fields) != exact || fitOf(theirs.Fields, fields) != exact
	return united, nil
}

func (m *merge) fields(ours, theirs []serial.Field, path string) ([]serial.Field, error) {
	united, highest := slices.Clone(ours), max(highestNumber(ours), highestNumber(theirs))
	for _, f := range theirs {
		id := serial.Identity(&f, theirs)
		i := slices.IndexFunc(ours, func(other serial.Field) bool {
			has := serial.Identity(&other, ours)
			return id != "" && id == has || (id == "" || has == "") && other.Number == f.Number && (knows(&f, other.Name) || knows(&other, f.Name))
		})
		if i < 0 {
			if numbered(united, f.Number) != nil {
				highest++
				f.Number = highest
			}
			united = append(united, f)
			continue
		}
		var err error
		if united[i], err = m.field(ours[i], f, path); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(united, byNumber)
	for i, f := range united {
		if !f.Dropped && slices.ContainsFunc(united[:i], func(other serial.Field) bool { return other.Name == f.Name && !other.Dropped }) {
			return nil, fmt.Errorf("two branches have given the name %s to different fields", path+f.Name)
		}
	}
	return united, nil
}

func (m *merge) field(ours, theirs serial.Field, path string) (f serial.Field, err error) {
	f = ours
	if ours.Name != theirs.Name && knows(&theirs, ours.Name) {
		if knows(&ours, theirs.Name) {
			return f, fmt.Errorf("two branches have each renamed the field that one calls %s and the other %s", path+ours.Name, path+theirs.Name)
		}
		f.Name, f.Swapped = theirs.Name, theirs.Swapped
	}
	f.ID, f.Dropped = max(ours.ID, theirs.ID), ours.Dropped || theirs.Dropped
	f.Aliases = others(slices.Concat(ours.Aliases, theirs.Aliases, []string{ours.Name, theirs.Name}), f.Name)
	for _, side := range []serial.Field{ours, theirs} {
		if side.Name != f.Name || side.Dropped != f.Dropped {
			m.rivals = append(m.rivals, path+side.Name)
		}
	}
	if valueFit(theirs, ours, false) == incompatible {
		if f.Type, f.Default = theirs.Type, theirs.Default; valueFit(ours, theirs, false) == incompatible {
			return f, errors.New("two branches have saved " + path + f.Name + " as " + ours.Type + " and as " + theirs.Type)
		}
	}
	enums := enumsOf(&ours)
	for i, other := range enumsOf(&theirs) {
		enums[i] = uniteEnums(enums[i], other)
	}
	setEnums(&f, enums)
	f.Fields, err = m.fields(ours.Fields, theirs.Fields, path+f.Name+".")
	return f, err
}

// uniteEnums leaves out constants on whose values the sides differ. The code then decides those.
func uniteEnums(ours, theirs serial.Enum) serial.Enum {
	united := serial.Enum{Type: max(ours.Type, theirs.Type)}
	for _, pair := range [][2]serial.Enum{{ours, theirs}, {theirs, ours}} {
		for _, c := range pair[0].Constants {
			other := pair[1].Find(c, pair[0])
			hasValue := func(other serial.Constant) bool { return other.Value == c.Value }
			switch {
			case slices.ContainsFunc(united.Constants, hasValue):
			case other != nil && other.Value == c.Value:
				if slices.Contains(other.Aliases, c.Name) {
					c = *other
				}
				united.Constants = append(united.Constants, c)
			case other == nil && !slices.ContainsFunc(pair[1].Constants, hasValue):
				united.Constants = append(united.Constants, c)
			}
		}
	}
	slices.SortFunc(united.Constants, byValue)
	return united
}

// checkRival reports a new field whose name a merge has taken for that of another.
func (r *resolver) checkRival(f *model.Field, path string) {
	if slices.Contains(r.rivals, path+f.Name) {
		r.problems.Add(f.Pos, "one branch has a field %s, and the other has renamed or dropped one of that name, so they cannot be told apart; keep the side of the schema file's conflict that has saves, and generate again", path+f.Name)
	}
}
