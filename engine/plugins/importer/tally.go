package importer

import (
	"cmp"
	"maps"
	"slices"
)

// sortFiles is the row that counts files.
const sortFiles = "files"

// A tally is a report in the making.
type tally struct {
	rows  map[string]*Tally
	notes map[reason][]Place
}

type reason struct {
	class Class
	text  string
}

func (t *tally) row(sort string) *Tally {
	if t.rows == nil {
		t.rows = map[string]*Tally{}
	}
	if t.rows[sort] == nil {
		t.rows[sort] = &Tally{Name: sort}
	}
	return t.rows[sort]
}

func (t *tally) note(class Class, text string, at Place) {
	if t.notes == nil {
		t.notes = map[reason][]Place{}
	}
	t.notes[reason{class, text}] = append(t.notes[reason{class, text}], at)
}

func (t *tally) skip(sort, why string, at Place) {
	t.row(sort).Skipped++
	t.note(Skipped, why, at)
}

// keep counts a new record that waits for something.
func (t *tally) keep(sort, what string, at Place) {
	t.row(sort).Placeholders++
	t.note(Placeholder, what, at)
}

func (t *tally) report() *Report {
	r := &Report{Files: t.row(sortFiles).Read, FilesSkipped: t.row(sortFiles).Skipped}
	for _, sort := range slices.Sorted(maps.Keys(t.rows)) {
		if row := *t.rows[sort]; sort != sortFiles {
			row.Read = row.New + row.Repeated + row.Skipped
			r.Tallies = append(r.Tallies, row)
		}
	}
	for why, places := range t.notes {
		r.Notes = append(r.Notes, Note{why.class, why.text, places})
	}
	slices.SortFunc(r.Notes, func(a, b Note) int {
		return cmp.Or(cmp.Compare(a.Class, b.Class), cmp.Compare(len(b.Places), len(a.Places)), cmp.Compare(a.Text, b.Text))
	})
	return r
}
