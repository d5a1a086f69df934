package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
)

func (p *plan) addSpawners(files []file) {
	p.rivals = rivals{}
	groups := map[string][]format.Entry{}
	for _, f := range files {
		for _, g := range f.Groups {
			groups[fold(g.Name)] = g.Entries
		}
	}
	for _, f := range files {
		twins := repeats{}
		for _, s := range f.Spawners {
			if s.Group != "" {
				s = withGroup(s, groups[fold(s.Group)])
			}
			for _, name := range f.mapsOf(s.Spot) {
				p.addSpawner(f, s, name, twins)
			}
		}
	}
}

func withGroup(s format.Spawner, entries []format.Entry) format.Spawner {
	if entries == nil {
		s.Skip = cmp.Or(s.Skip, fmt.Sprintf("a spawner of the group %.40q, which no SpawnDefinitions.xml has", s.Group))
	}
	for _, e := range entries {
		e.Line, e.Most = s.Line, s.Count
		s.Entries = append(s.Entries, e)
	}
	return s
}

// An entry is what will become of one of a spawner's.
type entry struct {
	format.Entry
	kind    string // for the spec
	unknown string // why that is a placeholder, if it is
}

func (p *plan) addSpawner(f file, s format.Spawner, mapName string, twins repeats) {
	on, why := p.locate(mapName, s.At)
	spec, entries := p.specOf(s)
	if why = cmp.Or(why, p.lacks(spawners.SpawnerKind, spawners.Name)); why == "" {
		why = fit(&spec, s, on)
	}
	// Files repeat GUIDs, so the place counts too.
	identity := s.GUID
	if identity == "" {
		for _, e := range s.Entries {
			identity += e.Type + ","
		}
	}
	identity = twins.number(fmt.Sprintf("%v|%d,%d,%d|%s", on, s.At.X, s.At.Y, s.At.Z, identity))
	identity = p.rivals.tell(identity, s.Sort)
	fate, waits := p.decide(f, s.Record, markOf("spawner", on, s.At, identity), why), false
	for _, e := range entries {
		switch {
		case e.Skip != "" && (fate != isSkipped || why == nothingToMake):
			p.tally.skip(e.Sort, e.Skip, f.at(e.Line))
		case fate == isSkipped:
			p.tally.row(e.Sort).Skipped++ // for the spawner's reason
		case fate == isOld:
			p.tally.row(e.Sort).Repeated++
		default:
			p.tally.row(e.Sort).New++
			if p.ignore(f, e.Ignored); e.unknown != "" {
				p.tally.keep(e.Sort, "the spawn "+e.unknown, f.at(e.Line))
				waits = true
			}
		}
	}
	if fate != isNew {
		return
	}
	if s.Region != "" && on.Region(s.Region) == nil && !p.regions[regionID(on, s.Region)] {
		p.tally.keep(s.Sort, fmt.Sprintf("a spawner in the region %.40q, which is not there yet", s.Region), f.at(s.Line))
	}
	p.addItem(f.at(s.Line), func() (*world.Item, error) {
		it, err := spawners.New(world.Ground(on, s.At), spec)
		if err != nil {
			return it, err
		}
		if it.SetName(s.Name); waits {
			err = world.Attach(it, new(waiting))
		}
		return it, err
	})
}

func (p *plan) specOf(s format.Spawner) (spawners.Spec, []entry) {
	// To a spec, no delay means the usual one.
	least, most := max(min(s.MinDelay, s.MaxDelay), time.Second), max(s.MinDelay, s.MaxDelay, time.Second)
	spec := spawners.Spec{Count: s.Count, Region: s.Region, Range: s.Range, HomeRange: s.Wander, MinDelay: least, MaxDelay: most, Team: s.Team}
	entries := make([]entry, len(s.Entries))
	for i, given := range s.Entries {
		e := entry{Entry: given}
		switch e.kind, e.unknown = p.names.spawn(e.Type); {
		case e.Skip != "":
		case e.Weight < 1 || e.Most < 1:
			e.Skip = "a spawner's entry with a share or a count of zero"
		case e.Type == "" || !spawnable(cmp.Or(e.kind, e.Type)):
			e.Skip = fmt.Sprintf("a spawner's entry for %.40q, which cannot be spawned", fold(e.Type))
		default:
			spec.Entries = append(spec.Entries, spawners.Entry{Kind: cmp.Or(e.kind, e.Type), Weight: e.Weight, MaxCount: e.Most})
		}
		entries[i] = e
	}
	return spec, entries
}

// spawnable is false for the kinds that a spawner refuses, and those that are nothing without arguments.
func spawnable(kind string) bool {
	return !slices.Contains([]string{world.PlayerKind, spawners.SpawnerKind, decorations.StaticKind, fixtures.SignKind, fixtures.TeleporterKind}, strings.ToLower(kind))
}

const nothingToMake = "a spawner with nothing that it could make"

// fit gives a spec its area on a map, and returns why it cannot be made there, if so.
func fit(spec *spawners.Spec, s format.Spawner, on *world.Map) (why string) {
	if s.Box != nil && s.Region == "" {
		var roomy bool
		if spec.Area, roomy = areaOf(*s.Box, on); !roomy {
			return "a spawner whose area is empty or off its map"
		}
	}
	if s.Count < 1 || len(spec.Entries) == 0 {
		return nothingToMake
	}
	if err := spec.Check(on); err != nil {
		return err.Error()
	}
	return ""
}
