package clientfiles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/textfile"
)

// Components are what the client's designer of houses offers.
type Components struct {
	Walls       []uo.Graphic // with windows, arches, fences and the like
	Floors      []uo.Graphic
	Doors       []uo.Graphic // each closed, in one of its facings
	Teleporters []uo.Graphic
	Roofs       []uo.Graphic
	Stairs      []uo.Graphic // single steps and blocks
	Flights     []Flight
}

// A Flight is a whole staircase.
type Flight struct {
	Multi       int // the number by which a client asks for it
	Block, Step uo.Graphic
	Rises       uo.Direction
}

// Components reads walls.txt, misc.txt, floors.txt, doors.txt, teleprts.txt, roof.txt and
// stairs.txt. As a client does, it passes over a file that is absent, a line that it does
// not understand, and a line that needs a feature other than those given.
func (f *Files) Components(features uint32) (c Components, err error) {
	// Each line has some numbers that name it, the graphics, and then the features.
	read := func(name string, skip, count int) (rows [][]uo.Graphic) {
		if err == nil && f.folders.hasContent(name) {
			rows, err = f.readComponents(name, skip, count, features)
		}
		return rows
	}
	c.Walls = present(append(read("walls.txt", 3, 14), read("misc.txt", 3, 8)...)...)
	c.Floors = present(read("floors.txt", 1, 16)...)
	c.Doors = present(read("doors.txt", 1, 8)...)
	c.Teleporters = present(read("teleprts.txt", 1, 16)...)
	c.Roofs = present(read("roof.txt", 3, 16)...)
	for _, row := range read("stairs.txt", 1, 13) {
		block, steps, multis := row[0], row[1:5], row[9:]
		c.Stairs = append(c.Stairs, present(row[:9])...)
		for i, rises := range [...]uo.Direction{uo.North, uo.East, uo.South, uo.West} {
			if block != 0 && steps[i] != 0 && multis[i] != 0 {
				c.Flights = append(c.Flights, Flight{int(multis[i]), block, steps[i], rises})
			}
		}
	}
	return c, err
}

func present(rows ...[]uo.Graphic) []uo.Graphic {
	return slices.DeleteFunc(slices.Concat(rows...), func(g uo.Graphic) bool { return g == 0 })
}

func (f *Files) readComponents(name string, skip, count int, features uint32) (rows [][]uo.Graphic, err error) {
	text, err := f.folders.open(name, "a list of the components of houses")
	if err != nil {
		return nil, f.folders.explain(err)
	}
	defer text.release()
	if len(text.data) > maxTextSize {
		return nil, f.folders.explain(text.errorf("expected at most %d bytes of text", maxTextSize))
	}
	for line := range strings.Lines(string(textfile.Decode(text.data))) {
		if row, ok := parseComponents(strings.Fields(line), skip, count, features); ok {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func parseComponents(fields []string, skip, count int, features uint32) (row []uo.Graphic, ok bool) {
	if len(fields) <= skip+count {
		return nil, false
	}
	for _, field := range fields[skip : skip+count] {
		g, err := strconv.ParseUint(field, 10, 16)
		if err != nil {
			return nil, false
		}
		row = append(row, uo.Graphic(g))
	}
	needs, err := strconv.ParseUint(fields[skip+count], 10, 32)
	return row, err == nil && (needs == 0 || uint32(needs)&features != 0)
}
