package format

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// A header places one of its things.
type header func(at uo.Point, rec Record)

func (r *reader) decorations(text []byte) {
	var place header
	for n, line := range statements(text) {
		if parts := pointLine.FindStringSubmatch(line); parts != nil && place != nil {
			rec := Record{Line: n}
			if parts[4] != "" {
				rec.ignore(n, "the text after a decoration's x, y and z")
			}
			place(r.xyz(n, parts[1:]), rec)
		} else if parts != nil {
			r.fail(n, "a place must come after a type, such as Static 0x0080")
		} else if parts = headerLine.FindStringSubmatch(line); parts != nil {
			place = r.header(n, parts[1], parts[2], parts[3])
		} else {
			r.fail(n, "%s is neither a type, such as Static 0x0080 (Hue=5), nor x, y and z", quote(line))
		}
		if r.fault != nil {
			return
		}
	}
}

func (r *reader) xyz(line int, v []string) uo.Point {
	return uo.Point{X: r.number(scalar("x", line, v[0]), 0), Y: r.number(scalar("y", line, v[1]), 0), Z: r.number(scalar("z", line, v[2]), 0)}
}

// mostKeys bounds what each of a header's places repeats.
const mostKeys = 32

func (r *reader) header(line int, class, graphic, list string) header {
	keys := &node{line: line}
	for pair := range strings.SplitSeq(list, ";") {
		name, value, valued := strings.Cut(pair, "=")
		if name = strings.TrimSpace(name); !valued {
			value = "True"
		}
		if name != "" {
			keys.kids = append(keys.kids, scalar(name, line, value))
		}
		if len(keys.kids) > mostKeys {
			r.fail(line, "a type has over %d keys", mostKeys)
			return nil
		}
	}
	look := Look{Type: class, Graphic: uo.Graphic(r.short(scalar("the graphic", line, graphic))), ToMap: r.word(r.get(keys, "MapDestination"))}
	if to := r.get(keys, "PointDest"); to != nil {
		look.To = new(r.point(to))
	}
	var place header
	switch {
	case strings.EqualFold(class, "Spawner"):
		place = r.cfgSpawner(keys)
	case strings.EqualFold(class, "Teleporter") && look.To != nil:
		place = func(at uo.Point, rec Record) {
			rec.Sort = "decoration teleporters"
			r.Teleporters = append(r.Teleporters, Teleporter{rec, Spot{At: at}, Spot{look.ToMap, *look.To}, look.Graphic})
		}
	default:
		look.Hue, look.Amount = uo.Hue(r.short(r.get(keys, "Hue"))), r.number(r.get(keys, "Amount"), 0)
		look.Name, look.Label = r.word(r.get(keys, "Name")), uo.Cliloc(max(r.number(r.get(keys, "LabelNumber"), 0), 0))
		look.Facing, look.Unlit = r.word(r.get(keys, "Facing")), r.flag(r.get(keys, "Unlit"), false)
		place = func(at uo.Point, rec Record) {
			rec.Sort = "decorations"
			r.Decorations = append(r.Decorations, Decoration{rec, Spot{At: at}, look})
		}
	}
	var shared Record
	shared.leftovers(keys, "a decoration")
	return func(at uo.Point, rec Record) {
		if rec.Ignored == nil {
			rec.Ignored = shared.Ignored
		} else {
			rec.Ignored = append(rec.Ignored, shared.Ignored...)
		}
		place(at, rec)
	}
}

func (r *reader) cfgSpawner(keys *node) header {
	s := Spawner{
		Count: r.number(r.get(keys, "Count"), 1), Range: r.number(r.get(keys, "HomeRange"), 4),
		MinDelay: r.span(r.get(keys, "MinDelay"), usualMinDelay), MaxDelay: r.span(r.get(keys, "MaxDelay"), usualMaxDelay),
	}
	s.Wander = max(s.Range, 1)
	for _, spawn := range keys.all("Spawn") {
		s.Entries = append(s.Entries, Entry{Record{Line: keys.line, Sort: "decoration spawner entries"}, spawn.value(), 1, s.Count})
	}
	keys.unless("Team", "0")
	return func(at uo.Point, rec Record) {
		rec.Sort = "decoration spawners"
		s.Record, s.At = rec, at
		r.Spawners = append(r.Spawners, s)
	}
}

var signFields = regexp.MustCompile(`^(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s+(\S+)\s+(.+)$`)

func (r *reader) signs(text []byte) {
	facets := []string{Britannia, "Felucca", "Trammel", "Ilshenar", "Malas", "Tokuno", "TerMur"}
	for n, line := range statements(text) {
		parts := signFields.FindStringSubmatch(line)
		if parts == nil {
			r.fail(n, "a sign has a facet, a graphic, x, y, z and a text")
			return
		}
		code := scalar("the facet", n, parts[1])
		facet := r.number(code, 0)
		if facet < 0 || facet >= len(facets) {
			r.expect(code, "from 0 to 6")
			return
		}
		look := Look{Type: "Sign", Graphic: uo.Graphic(r.short(scalar("the graphic", n, parts[2]))), Name: parts[6]}
		if digits, marked := strings.CutPrefix(look.Name, "#"); marked {
			if id, err := strconv.ParseUint(digits, 10, 31); err == nil {
				look.Name, look.Label = "", uo.Cliloc(id)
			}
		}
		r.Decorations = append(r.Decorations, Decoration{Record{Line: n, Sort: "signs"}, Spot{facets[facet], r.xyz(n, parts[3:])}, look})
	}
}
