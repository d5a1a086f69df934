package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// A Report says what an import did with each record.
type Report struct {
	Files, FilesSkipped int
	Tallies             []Tally // by name
	Notes               []Note  // by class, and then the most frequent first
}

// A Tally counts one sort of record. Each that is read is new, repeats one of
// this import or an earlier one, or is skipped.
type Tally struct {
	Name                         string // such as "ModernUO spawners"
	Read, New, Repeated, Skipped int
}

// A Class is what a [Note] is about.
type Class uint8

// The classes. The last two are only about new records.
const (
	Skipped     Class = iota // a record or a file was left out, and a later import tries it again
	Placeholder              // a record waits for a kind or a region
	Ignored                  // a record was imported without something that it has
)

// A Note is one reason, with each place that it holds for.
type Note struct {
	Class  Class
	Text   string
	Places []Place // a line that makes several things is there for each
}

// A Place is a line of a file.
type Place struct {
	File string
	Line int // zero for the whole file
}

// String returns the place as FILE:LINE.
func (p Place) String() string {
	name := p.File
	if strings.ContainsFunc(name, unicode.IsControl) {
		name = strconv.Quote(name)
	}
	if p.Line == 0 {
		return name
	}
	return name + ":" + strconv.Itoa(p.Line)
}

// String returns the tallies, and the ten most frequent notes of each class.
func (r *Report) String() string { return r.text(false) }

// Full returns the tallies, every note, and every place of what was skipped.
func (r *Report) Full() string { return r.text(true) }

func (r *Report) text(full bool) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Files: %d read, %d skipped.\n", r.Files, r.FilesSkipped)
	if len(r.Tallies) > 0 {
		table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', tabwriter.AlignRight)
		_, _ = fmt.Fprint(table, "\nread\tnew\trepeated\tskipped\t\n")
		for _, t := range r.Tallies {
			_, _ = fmt.Fprintf(table, "%d\t%d\t%d\t%d\t  %s\n", t.Read, t.New, t.Repeated, t.Skipped, t.Name)
		}
		_ = table.Flush() // a Builder takes all
	}
	for class, title := range []string{Skipped: "Skipped:", Placeholder: "Kept as placeholders:", Ignored: "Imported without:"} {
		notes := slices.DeleteFunc(slices.Clone(r.Notes), func(n Note) bool { return n.Class != Class(class) })
		if len(notes) > 0 {
			fmt.Fprintf(&b, "\n%s\n", title)
			writeNotes(&b, notes, full)
		}
	}
	return b.String()
}

func writeNotes(b *strings.Builder, notes []Note, full bool) {
	const shown = 10
	for i, n := range notes {
		if i == shown && !full {
			sum := 0
			for _, rest := range notes[i:] {
				sum += len(rest.Places)
			}
			fmt.Fprintf(b, "%7d  in %d more notes, which --all lists\n", sum, len(notes)-i)
			return
		}
		fmt.Fprintf(b, "%7d  %s (%v)\n", len(n.Places), n.Text, n.Places[0])
		if full && n.Class == Skipped {
			for _, p := range slices.Compact(slices.Clone(n.Places))[1:] {
				fmt.Fprintf(b, "%11s%v\n", "", p)
			}
		}
	}
}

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
