package format

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// teleporterTable reads ServUO's teleporters.csv, also as a spreadsheet saves it.
func (r *reader) teleporterTable(text []byte) {
	table := csv.NewReader(bytes.NewReader(text))
	table.Comment, table.FieldsPerRecord = '#', -1
	for _, line := range statements(text) {
		if found := csvLine.FindStringSubmatch(line); found != nil {
			table.Comma = rune(found[1][0])
			break
		}
	}
	table.TrimLeadingSpace = table.Comma != '\t'
	for r.fault == nil {
		cells, err := table.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			r.fail(bad.StartLine, "this is not CSV: %v", bad.Err)
		} else if err == io.EOF {
			return
		} else {
			line, _ := table.FieldPos(0)
			r.teleporterRow(line, cells)
		}
	}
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
	case len(cells) == 0 || strings.HasPrefix(cells[0], "#") || strings.HasPrefix(cells[0], "//"):
	case r.Teleporters == nil && !slices.ContainsFunc(cells, isNumeral):
		r.Ignored = append(r.Ignored, Remark{line, "a heading above the teleporters"})
	case len(cells) != len(names) || slices.Contains(cells, ""):
		r.fail(line, "a teleporter has nine values: x, y, z and map, the same of its destination, and True or False")
	default:
		cell := func(i int) *node { return scalar(names[i], line, cells[i]) }
		spot := func(i int) Spot {
			return Spot{cells[i+3], uo.Point{X: r.number(cell(i), 0), Y: r.number(cell(i+1), 0), Z: r.number(cell(i+2), 0)}}
		}
		r.addTeleporter(Teleporter{Record: Record{Line: line, Sort: "ServUO teleporters"}, From: spot(0), To: spot(4)}, r.flag(cell(8), false))
	}
}

func isNumeral(text string) bool { return text != "" && strings.Trim(text, "-0123456789") == "" }
