package spawners

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// A draft is a spec as the text of the editor's fields, so that a mistake loses nothing that was typed.
type draft struct {
	fields  [draftFields]string
	entries [][3]string // kind, weight and most
}

// The places of a draft's fields.
const (
	countField = iota
	rangeField
	homeField
	minField
	maxField
	teamField
	regionField
	areaField
	draftFields
)

func draftOf(s Spec) draft {
	d := draft{fields: [...]string{
		strconv.Itoa(s.Count), strconv.Itoa(s.Range), strconv.Itoa(s.HomeRange), s.MinDelay.String(), s.MaxDelay.String(), strconv.Itoa(s.Team), s.Region, "",
	}}
	if a := s.Area; a != (world.Area{}) {
		if d.fields[areaField] = fmt.Sprint(a.Min.X, a.Min.Y, a.Dx(), a.Dy()); a.MinZ != 0 || a.MaxZ != 0 {
			d.fields[areaField] += " " + fmt.Sprint(a.MinZ, a.MaxZ)
		}
	}
	for _, e := range s.Entries {
		d.entries = append(d.entries, [...]string{e.Kind, strconv.Itoa(e.Weight), strconv.Itoa(e.MaxCount)})
	}
	return d
}

// parse reads a blank field as its default.
func (d draft) parse() (s Spec, fault error) {
	number := func(text string) int {
		n, err := strconv.ParseInt(text, 10, 32)
		if err != nil && text != "" {
			fault = fmt.Errorf("%q is not a number", text)
		}
		return int(n)
	}
	duration := func(text string) time.Duration {
		t, err := time.ParseDuration(text)
		if err != nil && text != "" {
			fault = fmt.Errorf("%q is not a time such as 2m30s", text)
		}
		return t
	}
	f := d.fields
	s = Spec{
		Count: number(f[countField]), Range: number(f[rangeField]), HomeRange: number(f[homeField]),
		MinDelay: duration(f[minField]), MaxDelay: duration(f[maxField]), Team: number(f[teamField]), Region: f[regionField],
	}
	switch words := strings.Fields(f[areaField]); len(words) {
	case 0:
	case 4, 6:
		var n [6]int
		for i, word := range words {
			n[i] = number(word)
		}
		s.Area = world.Area{Rectangle: image.Rectangle{Min: image.Pt(n[0], n[1]), Max: image.Pt(n[0]+n[2], n[1]+n[3])}, MinZ: n[4], MaxZ: n[5]}
	default:
		fault = fmt.Errorf("%q is not x, y, width and height, and perhaps two heights", f[areaField])
	}
	for _, e := range d.entries {
		s.Entries = append(s.Entries, Entry{Kind: e[0], Weight: number(e[1]), MaxCount: number(e[2])})
	}
	return s, fault
}

func (s *spawner) OnUse(e *world.Use) {
	if e.By.Access() < settingsOf(s.World()).Access {
		e.Deny("Your rank does not let you edit a spawner.")
		return
	}
	s.showEditor(e.By.Client(), draftOf(s.spec), "")
}

// showEditor shows a draft with two blank entries after it, and a line of news.
func (s *spawner) showEditor(c *world.Client, d draft, news string) {
	var fields [draftFields]*gump.Field
	var cells [draftFields]gump.Widget
	for i, label := range [draftFields]string{"Count", "Range", "Home range", "Least delay", "Most delay", "Team", "Region", "Area"} {
		limit, width := 20, 70
		if i >= regionField {
			limit, width = longestName, 180
		}
		fields[i] = gump.Entry(d.fields[i], limit)
		cells[i] = gump.Row(gump.Box(80, 0, gump.Label(label)), gump.Box(width, 0, fields[i]))
	}
	var rows [][3]*gump.Field
	texts := append(slices.Clone(d.entries), [3]string{}, [3]string{})
	for _, e := range texts {
		rows = append(rows, [...]*gump.Field{gump.Entry(e[0], longestName), gump.Entry(e[1], 10), gump.Entry(e[2], 10)})
	}
	read := func(r *gump.Reply) (typed draft) {
		text := func(f *gump.Field) string { return strings.TrimSpace(r.Text(f)) }
		for i, f := range fields {
			typed.fields[i] = text(f)
		}
		for _, row := range rows {
			if kind := text(row[0]); kind != "" && len(typed.entries) <= mostEntries {
				typed.entries = append(typed.entries, [...]string{kind, text(row[1]), text(row[2])})
			}
		}
		return typed
	}
	apply := func(afresh bool) func(*gump.Reply) {
		return func(r *gump.Reply) { s.apply(c, read(r), afresh) }
	}
	spawn := s.spawn()
	list := gump.List[[3]*gump.Field]{
		Title: "Spawner", Items: rows, PerPage: 6,
		Above: gump.Column(gump.Row(cells[:minField]...), gump.Row(cells[minField:regionField]...), gump.Row(cells[regionField:]...)),
		Row: func(i int, row [3]*gump.Field) gump.Widget {
			n := strconv.Itoa(i + 1)
			return gump.Row(
				gump.Label("Kind "+n), gump.Box(180, 0, row[0]), gump.Label("Weight "+n), gump.Box(45, 0, row[1]),
				gump.Label("Most "+n), gump.Box(45, 0, row[2]), gump.Label(s.tally(texts[i][0], spawn)),
			)
		},
		Below: gump.Column(
			gump.Label("An area is x y width height. A blank kind removes its entry."),
			gump.Text(strings.TrimSpace(s.status(len(spawn))+" "+news)),
			gump.Row(gump.Button("Apply", apply(false)), gump.Button("Respawn", apply(true)), gump.Button("Close", nil)),
		),
	}
	c.ShowGump(list.Gump(), world.Tie{To: s.Item(), Range: world.AnyRange, Access: settingsOf(s.World()).Access})
}

func (s *spawner) apply(c *world.Client, d draft, afresh bool) {
	spec, err := d.parse()
	if err == nil {
		err = Edit(s.Item(), spec)
	}
	if err != nil {
		s.showEditor(c, d, "Nothing was changed: "+err.Error()+".")
		return
	}
	if afresh {
		s.respawn()
	}
	s.World().Logger().Info("a spawner was edited", "spawner", s.Item(), "by", c.Mobile())
	s.showEditor(c, draftOf(s.spec), "")
}

// tally says how many of a kind there are among the spawn.
func (s *spawner) tally(id string, spawn []world.Object) string {
	kind, ok := Entry{Kind: id}.resolve(s.World())
	switch {
	case id == "":
		return ""
	case !ok:
		return "unknown"
	}
	return strconv.Itoa(len(slices.DeleteFunc(slices.Clone(spawn), func(o world.Object) bool { return kindOf(o) != kind }))) + " out"
}

func (s *spawner) status(spawned int) string {
	text := fmt.Sprintf("%d of %d are out.", spawned, s.spec.Count)
	if s.next.Running() {
		text += fmt.Sprintf(" The next comes in %v.", s.next.Remaining().Round(time.Second))
	}
	if s.spec.Region != "" && s.Item().Map().Region(s.spec.Region) == nil {
		text += " This map has no such region."
	}
	return text
}
