package world

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// A MapSpec describes a map.
type MapSpec struct {
	Name          string   // names it in saves; matches in any case
	Facet         uo.Facet // the client's map to draw
	Width, Height int      // in tiles, at most 16,384; default the facet's
	Season        uo.Season
}

// A Map is one land that things can be on. Without the client's files it is flat and empty.
type Map struct {
	world   *World
	spec    MapSpec
	columns [][]*sector // each is nil until something has been in it, as is each sector
	rows    int
	land    land
	climate climate
	regions regions
	copied  *copied // nil unless it is a copy
	unknown bool    // it stands in for a map that the save names and no plugin registers
}

// longestSide is what the 14 bits of an old ground item packet can name.
const longestSide = 1 << 14

func (w *World) newMap(spec MapSpec) *Map {
	m := &Map{world: w, spec: spec, rows: sectorOf(spec.Height-1) + 1}
	m.columns = make([][]*sector, sectorOf(spec.Width-1)+1)
	m.climate.weather = uo.NoWeather
	return m
}

func (w *World) addMap(spec MapSpec) *Map {
	m := w.newMap(spec)
	w.maps = append(w.maps, m)
	return m
}

func (w *World) registerMap(spec MapSpec) error {
	land, err := w.loadLand(&spec)
	switch {
	case spec.Name == "":
		return errors.New("a map has no Name")
	case spec.Name == vaultName:
		return fmt.Errorf("map %q: that name is the vault's", spec.Name)
	case w.Map(spec.Name) != nil:
		return fmt.Errorf("map %q: that name is registered already", spec.Name)
	case err != nil:
		return fmt.Errorf("map %q: %w", spec.Name, err)
	case min(spec.Width, spec.Height) < 1, max(spec.Width, spec.Height) > longestSide:
		return fmt.Errorf("map %q: its size of %d by %d is not from 1 to %d", spec.Name, spec.Width, spec.Height, longestSide)
	}
	w.addMap(spec).land = land
	return nil
}

// Map returns the map or the copy with the name, or nil. The six facets have their own names.
func (w *World) Map(name string) *Map {
	if m := w.anyMap(name); m != nil && !m.unknown {
		return m
	}
	return nil
}

func (w *World) anyMap(name string) *Map {
	for _, m := range w.maps {
		if strings.EqualFold(m.spec.Name, name) {
			return m
		}
	}
	return w.copyNamed(name)
}

// Maps yields the maps that are registered. [World.MapCopies] has the others.
func (w *World) Maps() iter.Seq[*Map] {
	return slices.Values(slices.DeleteFunc(slices.Clone(w.maps), func(m *Map) bool { return m.unknown }))
}

// World returns the map's world.
func (m *Map) World() *World { return m.world }

// Spec returns the map's description.
func (m *Map) Spec() MapSpec { return m.spec }

// String returns the map's name.
func (m *Map) String() string { return m.spec.Name }

func (m *Map) bounds() area { return image.Rect(0, 0, m.spec.Width, m.spec.Height) }

// Contains reports whether p is within the map's edges and the heights of the wire. A deleted copy has no points.
func (m *Map) Contains(p uo.Point) bool {
	return 0 <= p.X && p.X < m.spec.Width && 0 <= p.Y && p.Y < m.spec.Height && -128 <= p.Z && p.Z <= 127
}

// Items yields the items on the ground within a number of tiles of a point, or with
// [AnyRange] on the whole map. It allocates nothing. The loop's body may change the
// world: it is given the items that were in range at the start and are not deleted.
func (m *Map) Items(center uo.Point, within int) iter.Seq[*Item] {
	return func(yield func(*Item) bool) { // which is inlined, and the loop's body with it
		spare := &m.world.scratch.items
		found := m.appendItems(spare.take(), around(center, within))
		for _, it := range found {
			if !it.gone() && !yield(it) {
				break
			}
		}
		spare.give(found)
	}
}

// Mobiles yields the mobiles within a number of tiles of a point, as [Map.Items] does.
func (m *Map) Mobiles(center uo.Point, within int) iter.Seq[*Mobile] {
	return func(yield func(*Mobile) bool) {
		spare := &m.world.scratch.mobiles
		found := m.appendMobiles(spare.take(), around(center, within))
		for _, mob := range found {
			if !mob.gone() && !yield(mob) {
				break
			}
		}
		spare.give(found)
	}
}

// Absent returns a new list of the mobiles that are out of the world, and would come back within
// a number of tiles of a point: characters that are logged out, and stowed creatures.
func (m *Map) Absent(center uo.Point, within int) []*Mobile {
	return m.appendAbsent(nil, around(center, within))
}

// Contents returns a new list of all that is on the map, in the order of their IDs: the
// mobiles, also those that are [Map.Absent], and the items on the ground.
func (m *Map) Contents() (all []Object) {
	for s := range m.sectors {
		for _, e := range slices.Concat(s.mobiles, s.absent) {
			all = append(all, e.of)
		}
		for r := range s.rosters {
			for _, e := range r {
				all = append(all, e.of)
			}
		}
	}
	slices.SortFunc(all, func(a, b Object) int { return cmp.Compare(a.ID(), b.ID()) })
	return all
}
