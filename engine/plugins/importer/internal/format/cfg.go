package format

import (
	"cmp"
	"math"
	"regexp"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// A header places one of its things.
type header func(at uo.Point, rec Record)

var (
	// Among the places of another, only a type with a graphic is taken for a header.
	headerStart = regexp.MustCompile(`^[A-Za-z_][\w.]*\s+(?:0[xX]|\d+\s*(?:\(|$))`)
	placeStart  = regexp.MustCompile(`^[-\d]`)
)

func (r *reader) decorations(text []byte) {
	place, placing := r.badHeader(nil), false
	for n, line := range lines(text) {
		switch parts := pointLine.FindStringSubmatch(line); {
		case line == "":
			placing = false
		case isComment(line):
		case parts != nil:
			rec := Record{Line: n}
			if parts[4] != "" {
				rec.ignore(n, "the text after a decoration's x, y and z")
			}
			r.record(sortDecorations, func() { place(r.xyz(n, parts[1:]), rec) })
			placing = true
		case placeStart.MatchString(line) || placing && !headerStart.MatchString(line):
			r.reject(sortDecorations, faultAt(n, "%s is not x, y and z", quote(line)))
		default:
			if fault := r.try(func() { place = r.header(n, line) }); fault != nil {
				place = r.badHeader(fault)
			}
		}
	}
}

// badHeader is one that has a fault or, with nil, is missing. Each of its places is lost.
func (r *reader) badHeader(fault *Error) header {
	return func(_ uo.Point, rec Record) {
		r.fault = cmp.Or(fault, faultAt(rec.Line, "a place must come after a type, such as Static 0x0080"))
	}
}

func (r *reader) xyz(line int, v []string) uo.Point {
	return uo.Point{X: r.number(scalar("x", line, v[0]), 0), Y: r.number(scalar("y", line, v[1]), 0), Z: r.number(scalar("z", line, v[2]), 0)}
}

// keys reads what a header has in brackets.
func (r *reader) keys(line int, list string) *node {
	const most = 32 // since each of its places repeats them
	keys := &node{line: line}
	for pair := range strings.SplitSeq(list, ";") {
		name, value, valued := strings.Cut(pair, "=")
		if name = strings.TrimSpace(name); !valued {
			value = "True"
		}
		if name != "" {
			keys.kids = append(keys.kids, scalar(name, line, value))
		}
		if len(keys.kids) > most {
			r.fail(line, "a type has over %d keys", most)
			break
		}
	}
	return keys
}

func (r *reader) header(line int, text string) header {
	parts := headerLine.FindStringSubmatch(text)
	if parts == nil {
		parts = headerLine.FindStringSubmatch(text + ")") // the old servers do without it
	}
	if parts == nil {
		r.fail(line, "%s is not a type, such as Static 0x0080 (Hue=5)", quote(text))
		return nil
	}
	keys := r.keys(line, parts[3])
	look := &Look{Type: parts[1], Graphic: uo.Graphic(r.short(scalar("the graphic", line, parts[2])))}
	if to := r.either(keys, "PointDest", "PointDestination", "LocDest", "Target"); to != nil {
		look.To, look.ToMap, look.Terms = new(r.point(to)), r.word(r.either(keys, "MapDest", "MapDestination", "TargetMap")), r.terms(keys)
	}
	var place header
	switch {
	case strings.EqualFold(look.Type, "Spawner"):
		place = r.cfgSpawner(keys)
	case strings.EqualFold(look.Type, "Teleporter") && look.To != nil:
		place = func(at uo.Point, rec Record) {
			rec.Sort = "decoration teleporters"
			r.Teleporters = append(r.Teleporters, Teleporter{rec, Spot{At: at}, Spot{look.ToMap, *look.To}, look.Graphic, look.Terms})
		}
	default:
		r.looks(keys, look)
		place = func(at uo.Point, rec Record) {
			rec.Sort = sortDecorations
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

func (r *reader) looks(keys *node, look *Look) {
	look.Hue, look.Amount = uo.Hue(r.short(r.get(keys, "Hue"))), r.number(r.get(keys, "Amount"), 0)
	look.Name, look.Label = r.word(r.get(keys, "Name")), r.cliloc(r.get(keys, "LabelNumber"))
	look.Facing, look.Unlit = r.word(r.get(keys, "Facing")), r.flag(r.get(keys, "Unlit"), false)
	look.Light, look.Liquid, look.Shop = r.word(r.get(keys, "Light")), r.word(r.get(keys, "Content")), r.word(r.get(keys, "ContentType"))
}

func (r *reader) cliloc(n *node) uo.Cliloc { return uo.Cliloc(max(r.number(n, 0), 0)) }

func (r *reader) terms(keys *node) Terms {
	t := Terms{
		Word: r.word(r.get(keys, "Substring")), Range: r.number(r.get(keys, "Range"), 0),
		Skill: r.word(r.get(keys, "Skill")), Refusal: r.cliloc(r.get(keys, "MessageNumber")),
		Creatures: r.flag(r.get(keys, "Creatures"), false), Delay: r.span(r.get(keys, "Delay"), 0), Sound: uo.Sound(r.short(r.get(keys, "SoundID"))),
	}
	t.Least = r.number(r.get(keys, "RequiredFixedPoint"), int(math.Round(10*r.real(r.get(keys, "Required"), 0, 1000))))
	leaving, arriving := r.flag(r.get(keys, "SourceEffect"), false), r.flag(r.get(keys, "DestEffect"), false)
	t.Sparkles = leaving || arriving
	return t
}

func (r *reader) cfgSpawner(keys *node) header {
	s := Spawner{
		Count: r.number(r.get(keys, "Count"), 1), Range: r.number(r.get(keys, "HomeRange"), 4), Team: r.number(r.get(keys, "Team"), 0),
		MinDelay: r.span(r.get(keys, "MinDelay"), usualMinDelay), MaxDelay: r.span(r.get(keys, "MaxDelay"), usualMaxDelay),
		Name: r.word(r.get(keys, "Name")),
	}
	if s.Wander = r.number(r.get(keys, "WalkingRange"), -1); s.Wander < 1 {
		s.Wander = max(s.Range, 1)
	}
	for _, spawn := range keys.all("Spawn") {
		s.Entries = append(s.Entries, Entry{Record{Line: keys.line, Sort: "decoration spawner entries"}, r.word(spawn), 1, s.Count})
	}
	running := r.flag(r.get(keys, "Running"), true)
	return func(at uo.Point, rec Record) {
		if rec.Sort = "decoration spawners"; !running {
			rec.Skip = "a spawner that is switched off"
		}
		s.Record, s.At = rec, at
		r.Spawners = append(r.Spawners, s)
	}
}
