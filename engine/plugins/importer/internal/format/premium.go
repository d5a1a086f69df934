package format

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// The values of a line of Premium Spawner, after its star.
const (
	premiumLists  = 1 // six, each of types with colons between them
	premiumPoint  = 7
	premiumMap    = 10
	premiumDelays = 11
	premiumWander = 13
	premiumRange  = 14
	premiumCounts = 16 // one for each list
	premiumValues = 22
)

// premiumSpawners reads a .map file of Premium Spawner.
func (r *reader) premiumSpawners(text []byte) {
	overrides := map[string]*node{} // each holds for the lines below it
	for n, line := range statements(text) {
		if words := strings.Fields(strings.ToLower(line)); len(words) == 2 && premiumLine.MatchString(line) && strings.HasPrefix(words[0], "override") {
			if overrides[words[0]] = scalar(words[0], n, words[1]); words[1] == "-1" {
				delete(overrides, words[0])
			}
			continue
		}
		r.record(sortPremiumSpawners, func() { r.premiumSpawner(n, strings.Split(line, "|"), overrides) })
	}
}

func (r *reader) premiumSpawner(line int, values []string, overrides map[string]*node) {
	if strings.TrimSpace(values[0]) != "*" || len(values) <= premiumCounts {
		r.fail(line, "a spawner has a star and %d values, with | between them", premiumValues-1)
		return
	}
	values = append(values, make([]string, max(premiumValues-len(values), 0))...)
	value := func(i int, name string) *node {
		if strings.TrimSpace(values[i]) == "" {
			r.fail(line, "%s is missing", name)
		}
		return scalar(name, line, values[i])
	}
	s := Spawner{
		Record: Record{Line: line, Sort: sortPremiumSpawners},
		Spot: Spot{
			r.facetCode(cmp.Or(overrides["overridemap"], scalar("the map", line, values[premiumMap]))),
			uo.Point{X: r.number(value(premiumPoint, "x"), 0), Y: r.number(value(premiumPoint+1, "y"), 0), Z: r.number(value(premiumPoint+2, "z"), 0)},
		},
		MinDelay: r.minutes(cmp.Or(overrides["overridemintime"], value(premiumDelays, "the least delay"))),
		MaxDelay: r.minutes(cmp.Or(overrides["overridemaxtime"], value(premiumDelays+1, "the longest delay"))),
		Range:    r.number(value(premiumRange, "the spawn range"), 0),
	}
	if s.Wander = r.number(value(premiumWander, "the home range"), 0); s.Wander < 0 {
		s.Wander = s.Range
	}
	s.Wander, s.MaxDelay = max(s.Wander, 1), max(s.MinDelay, s.MaxDelay)
	// Each list has its own count. Those of one type can share a spawner, and each other needs its own.
	shared, spawners := s, []Spawner(nil)
	for i, list := range values[premiumLists:premiumPoint] {
		types := slices.DeleteFunc(strings.Split(list, ":"), func(t string) bool { return strings.TrimSpace(t) == "" })
		own, into := s, &shared
		if len(types) > 1 {
			into = &own
		}
		count := r.number(scalar("a count", line, values[premiumCounts+i]), 0)
		for _, t := range types {
			into.Entries = append(into.Entries, Entry{Record{Line: line, Sort: "Premium spawner entries"}, r.word(scalar("a type", line, t)), 1, count})
		}
		if len(types) > 0 {
			into.Count += max(count, 0)
		}
		if len(types) > 1 {
			spawners = append(spawners, own)
		}
	}
	if shared.Entries != nil || spawners == nil {
		spawners = append(spawners, shared)
	}
	r.Spawners = append(r.Spawners, spawners...)
}

// minutes reads a number of them, or one that ends with s, m or h.
func (r *reader) minutes(n *node) time.Duration {
	text, unit := strings.ToLower(n.value()), time.Minute
	for suffix, d := range map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour} {
		if digits, ok := strings.CutSuffix(strings.ToLower(n.value()), suffix); ok && digits != "" {
			text, unit = digits, d
		}
	}
	return inSeconds(r.real(scalar(n.name, n.line, text), 0, math.MaxInt32) * unit.Seconds())
}
