package format

import (
	"cmp"
	"image"
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// The delays of a spawner that gives none.
const usualMinDelay, usualMaxDelay = 5 * time.Minute, 10 * time.Minute

func (r *reader) modernSpawner(n *node) {
	s := Spawner{
		Record: Record{Line: n.line, Sort: sortModernSpawners},
		Spot:   Spot{r.word(r.need(n, "map")), r.point(r.need(n, "location"))},
		GUID:   r.word(r.get(n, "guid")), Name: r.word(r.get(n, "name")), Region: r.word(r.get(n, "region")),
		Count: r.number(r.get(n, "count"), 1), Team: r.number(r.get(n, "team"), 0),
		MinDelay: r.span(r.get(n, "minDelay"), usualMinDelay), MaxDelay: r.span(r.get(n, "maxDelay"), usualMaxDelay),
	}
	if home := r.number(r.get(n, "homeRange"), -1); home >= 0 {
		s.Range, s.Wander = home, max(home, 1)
	}
	if walking := r.number(r.get(n, "walkingRange"), -1); walking > 0 {
		s.Wander = walking
	}
	if bounds := r.get(n, "spawnBounds"); bounds != nil && (bounds.kids != nil || bounds.value() != "") {
		from, to := r.point(r.need(bounds, "start")), r.point(r.need(bounds, "end"))
		s.Box = &Box{image.Rect(from.X, from.Y, to.X, to.Y), from.Z, to.Z}
	}
	switch class := cmp.Or(r.word(r.get(n, "$type")), r.word(r.get(n, "type"))); strings.ToLower(class) {
	case "", "spawner", "regionspawner":
	default:
		s.Skip = "a spawner of the type " + quote(class)
	}
	for _, e := range r.list(r.get(n, "entries")) {
		entry := Entry{Record: Record{Line: e.line, Sort: "ModernUO spawner entries"}}
		r.part(&entry.Record, func() {
			if e.kids == nil {
				r.expect(e, "an entry with a name")
			}
			entry.Type = r.word(r.need(e, "name"))
			entry.Weight, entry.Most = r.number(r.get(e, "probability"), 100), r.number(r.get(e, "maxCount"), 1)
		})
		entry.leftovers(e, "a spawner's entry")
		s.Entries = append(s.Entries, entry)
	}
	s.leftovers(n, "a spawner")
	r.Spawners = append(r.Spawners, s)
}

func (r *reader) modernRegion(n *node) {
	g := Region{
		Record: Record{Line: n.line, Sort: sortModernRegions},
		Map:    r.word(r.need(n, "Map")), Name: r.word(r.get(n, "Name")), Music: r.word(r.get(n, "Music")),
		Type:     cmp.Or(r.word(r.get(n, "$type")), r.word(r.get(n, "Type"))),
		Priority: r.priority(n), From: r.expansion(r.get(n, "MinExpansion")), Until: r.expansion(r.get(n, "MaxExpansion")),
		GuardsDisabled: r.flag(r.get(n, "GuardsDisabled"), false), NoLogoutDelay: r.flag(r.get(n, "NoLogoutDelay"), false),
	}
	if parent := r.get(n, "Parent"); parent == nil || parent.kids == nil {
		g.ParentName = r.word(parent)
	} else {
		g.ParentName = r.word(r.need(parent, "Name"))
		if on := r.word(r.get(parent, "Map")); on != "" && !strings.EqualFold(on, g.Map) {
			g.Skip = "a region whose parent is on another map"
		}
	}
	for _, a := range r.list(r.either(n, "Area", "rects")) {
		g.Boxes = append(g.Boxes, Box{r.rect(a), r.number(r.get(a, "z1"), Floor), r.number(r.get(a, "z2"), Ceiling)})
	}
	g.Go = r.goPoint(r.either(n, "GoLocation", "go"), &g.Record)
	g.leftovers(n, "a region")
	r.Regions = append(r.Regions, g)
}

func (r *reader) priority(region *node) *int {
	if n := r.get(region, "Priority"); r.word(n) != "" {
		return new(r.number(n, 0))
	}
	return nil
}

func (r *reader) expansion(n *node) (e uo.Expansion) {
	if text := r.word(n); text != "" {
		if err := e.UnmarshalText([]byte(text)); err != nil {
			r.fail(n.line, "%v", err)
		}
	}
	return e
}

func (r *reader) modernTeleporter(n *node) {
	spot := func(name string) Spot {
		end := r.need(n, name)
		return Spot{r.word(r.need(end, "map")), r.point(r.need(end, "loc"))}
	}
	t := Teleporter{Record: Record{Line: n.line, Sort: sortModernTeleporters}, From: spot("src"), To: spot("dst")}
	back := r.flag(r.get(n, "back"), false)
	t.leftovers(n, "a teleporter")
	r.addTeleporter(t, back)
}

func (r *reader) addTeleporter(t Teleporter, back bool) {
	r.Teleporters = append(r.Teleporters, t)
	if back {
		r.Teleporters = append(r.Teleporters, Teleporter{Record: Record{Line: t.Line, Sort: t.Sort + " back"}, From: t.To, To: t.From})
	}
}
