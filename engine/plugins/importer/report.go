package importer

import (
	"encoding/json"
	"fmt"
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
	Name         string `json:"sort"` // such as "ModernUO spawners"
	Read         int    `json:"read"`
	New          int    `json:"new"`
	Repeated     int    `json:"repeated"`
	Skipped      int    `json:"skipped"`
	Placeholders int    `json:"placeholders"` // among the new
}

// A Class is what a [Note] is about.
type Class uint8

// The classes. Placeholder and Ignored are only about new records.
const (
	Skipped     Class = iota // a record or a file was left out, and a later import tries it again
	Placeholder              // a record waits for a kind or a region
	Ignored                  // a record was imported without something that it has
	Chosen                   // a folder was taken for what its name says
	Left                     // a file or a folder does not suit the shard, and was not read
)

// String returns the constant's name in lower case.
func (c Class) String() string {
	if c > Left {
		return strconv.Itoa(int(c))
	}
	return [...]string{"skipped", "placeholder", "ignored", "chosen", "left"}[c]
}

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

// MarshalJSON gives the tallies as "records", and every note with the places that [Report.Full] shows.
func (r *Report) MarshalJSON() ([]byte, error) {
	type note struct {
		Class  string   `json:"class"`
		Text   string   `json:"text"`
		Count  int      `json:"count"`
		Places []string `json:"places"`
	}
	notes := make([]note, len(r.Notes))
	for i, n := range r.Notes {
		notes[i] = note{n.Class.String(), n.Text, len(n.Places), n.shown(true)}
	}
	return json.Marshal(struct {
		Records []Tally `json:"records"`
		Notes   []note  `json:"notes"`
	}{append([]Tally{}, r.Tallies...), notes})
}

// shown returns the places that a report names.
func (n Note) shown(full bool) (names []string) {
	for _, p := range n.Places {
		if names = append(names, p.String()); n.Class != Chosen && n.Class != Left && (!full || n.Class != Skipped) {
			break
		}
	}
	return slices.Compact(names)
}

func (r *Report) text(full bool) string {
	var b strings.Builder
	section := func(class Class, title string, write func(*strings.Builder, []Note, bool)) {
		if notes := slices.DeleteFunc(slices.Clone(r.Notes), func(n Note) bool { return n.Class != class }); len(notes) > 0 {
			fmt.Fprintf(&b, "\n%s\n", title)
			write(&b, notes, full)
		}
	}
	fmt.Fprintf(&b, "Files: %d read, %d skipped.\n", r.Files, r.FilesSkipped)
	section(Chosen, "Chosen:", writeChoices)
	section(Left, "Left out, unless you name it:", writeChoices)
	r.writeTallies(&b)
	section(Skipped, "Skipped:", writeNotes)
	section(Placeholder, "Kept as placeholders"+r.shares()+":", writeNotes)
	section(Ignored, "Imported without:", writeNotes)
	return b.String()
}

func (r *Report) writeTallies(b *strings.Builder) {
	if len(r.Tallies) == 0 {
		return
	}
	table := tabwriter.NewWriter(b, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprint(table, "\nread\tnew\trepeated\tskipped\tplaceholders\t\n")
	for _, t := range r.Tallies {
		_, _ = fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%d\t  %s\n", t.Read, t.New, t.Repeated, t.Skipped, t.Placeholders, t.Name)
	}
	_ = table.Flush() // a Builder takes all
}

// shares says how many of the new spawn entries and decorations are placeholders.
func (r *Report) shares() (text string) {
	for _, of := range []struct{ suffix, name string }{{" entries", "spawn entries"}, {"decorations", "decorations"}} {
		kept, all := 0, 0
		for _, t := range r.Tallies {
			if strings.HasSuffix(t.Name, of.suffix) {
				kept, all = kept+t.Placeholders, all+t.New
			}
		}
		if all > 0 {
			text += fmt.Sprintf(", %d of %d %s (%.1f%%)", kept, all, of.name, 100*float64(kept)/float64(all))
		}
	}
	return text
}

func writeChoices(b *strings.Builder, notes []Note, full bool) {
	for _, n := range notes {
		fmt.Fprintf(b, "  %s\n", n.Text)
		for _, name := range n.shown(full) {
			fmt.Fprintf(b, "      %s\n", name)
		}
	}
}

func writeNotes(b *strings.Builder, notes []Note, full bool) {
	const most = 10
	for i, n := range notes {
		if i == most && !full {
			sum := 0
			for _, rest := range notes[i:] {
				sum += len(rest.Places)
			}
			fmt.Fprintf(b, "%7d  in %d more notes, which --all lists\n", sum, len(notes)-i)
			return
		}
		places := n.shown(full)
		fmt.Fprintf(b, "%7d  %s (%s)\n", len(n.Places), n.Text, places[0])
		for _, name := range places[1:] {
			fmt.Fprintf(b, "%11s%s\n", "", name)
		}
	}
}
