package format

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// teleporterTable reads ServUO's teleporters.csv, also as a spreadsheet saves it.
func (r *reader) teleporterTable(text []byte) {
	comma := ','
	for _, line := range statements(text) {
		if found := csvLine.FindStringSubmatch(line); found != nil {
			comma = rune(found[1][0])
			break
		}
	}
	for n, line := range lines(text) {
		if line == "" || isRemark(line) {
			continue
		}
		r.record(sortServTeleporters, func() {
			row := csv.NewReader(strings.NewReader(line)) // by itself, so that a stray quote costs one row
			row.Comma, row.TrimLeadingSpace = comma, comma != '\t'
			cells, err := row.Read()
			if bad, ok := errors.AsType[*csv.ParseError](err); ok {
				r.fail(n, "this is not CSV: %v", bad.Err)
			}
			r.teleporterRow(n, cells)
		})
	}
}

// errorCell is what a spreadsheet saves for a number that it could not work out or show.
var errorCell = regexp.MustCompile(`^(?:#[A-Z/0]+[!?]|#N/A|#{3,})"?\s*[,;\t|]\s*"?[-\d#]`)

func isRemark(line string) bool {
	line = strings.TrimLeft(line, `" `)
	return isComment(line) && !errorCell.MatchString(line)
}

func (r *reader) teleporterRow(line int, cells []string) {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	names := []string{"x", "y", "z", "the map", "the destination's x", "the destination's y", "the destination's z", "the destination's map", "back"}
	switch {
	case len(cells) == 0:
	case r.Teleporters == nil && !slices.ContainsFunc(cells, isNumeral):
		r.Ignored = append(r.Ignored, Remark{line, "a heading above the teleporters"})
	case len(cells) != len(names) || slices.Contains(cells, ""):
		r.fail(line, "a teleporter has nine values: x, y, z and map, the same of its destination, and True or False")
	default:
		cell := func(i int) *node { return scalar(names[i], line, cells[i]) }
		spot := func(i int) Spot {
			return Spot{cells[i+3], uo.Point{X: r.number(cell(i), 0), Y: r.number(cell(i+1), 0), Z: r.number(cell(i+2), 0)}}
		}
		r.addTeleporter(Teleporter{Record: Record{Line: line, Sort: sortServTeleporters}, From: spot(0), To: spot(4)}, r.flag(cell(8), false))
	}
}

func isNumeral(text string) bool { return text != "" && strings.Trim(text, "-0123456789") == "" }
