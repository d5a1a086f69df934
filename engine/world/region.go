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
	"github.com/uokit/uokit/timer"
)

// A RegionSpec describes a region.
type RegionSpec struct {
	Name  string // may be empty, and need not be unique
	Areas []Area
	// Parent is a region of the same map. Whoever is in this one is in the parent
	// too, wherever the parent's own areas lie.
	Parent *Region
	// Priority decides between regions that overlap: the highest wins, then the
	// one with the most parents, then the one added last. A region never has less than its parent.
	Priority int
	// Music is the track that players hear, such as new(9). The default is the parent's.
	Music *int
	// Go is where staff arrive when they go there. The default is the middle of its first area.
	Go *uo.Point
	// Hooks answer [Enter], [Entered] and [Left] for the region, and every event
	// about an item or a mobile that is inside it, so they can veto what happens
	// there. A [Drop] on the ground counts as being where the item would land.
	Hooks []Hook
}

// An Area is a box of tiles. As in package image, Max is outside it.
type Area struct {
	image.Rectangle
	// MinZ and MaxZ bound its heights, of which MaxZ is outside. If both are zero it has all.
	MinZ, MaxZ int
}

func (a Area) contains(p uo.Point) bool {
	return image.Pt(p.X, p.Y).In(a.Rectangle) && (a.MinZ == 0 && a.MaxZ == 0 || a.MinZ <= p.Z && p.Z < a.MaxZ)
}

// A Region is a part of a map with rules of its own. Regions are not saved: a
// plugin adds them at each boot.
type Region struct {
	spec    RegionSpec // with what it takes from its parent
	own     inherited  // as it was given
	on      *Map
	depth   int
	number  int // rises with each that is added to the map
	plugin  timer.Tag
	removed bool
}

// inherited is what a region can take from its parent.
type inherited struct {
	priority int
	music    *int
}

// regions indexes a map's regions by cells, which are far larger than sectors
// since a region can cover a whole map.
type regions struct {
	all   []*Region // each after its parents
	added int
	cells [][]*Region // by column; in each, the one that wins comes first
}

const cellBits = 7 // 128 tiles to a side

func (m *Map) cell(x, y int) *[]*Region {
	rows := (m.spec.Height-1)>>cellBits + 1
	if m.regions.cells == nil {
		m.regions.cells = make([][]*Region, rows*((m.spec.Width-1)>>cellBits+1))
	}
	return &m.regions.cells[x>>cellBits*rows+y>>cellBits]
}

// eachCell calls fn for the cells of each of the region's areas, so perhaps twice for one.
func (r *Region) eachCell(fn func(*[]*Region)) {
	for _, a := range r.spec.Areas {
		within := a.Intersect(r.on.bounds())
		for x := within.Min.X >> cellBits; x<<cellBits < within.Max.X; x++ {
			for y := within.Min.Y >> cellBits; y<<cellBits < within.Max.Y; y++ {
				fn(r.on.cell(x<<cellBits, y<<cellBits))
			}
		}
	}
}

// AddRegion adds a region to the map. Mobiles that are in it have [Entered] it when this returns.
func (m *Map) AddRegion(spec RegionSpec) (*Region, error) {
	if err := m.checkRegion(spec); err != nil {
		return nil, fmt.Errorf("region %q of %v: %w", spec.Name, m, err)
	}
	spec.Areas, spec.Hooks = slices.Clone(spec.Areas), slices.Clone(spec.Hooks)
	r := &Region{spec: spec, own: inherited{spec.Priority, spec.Music}, on: m, plugin: m.world.guard.running}
	r.inherit()
	for _, hook := range spec.Hooks {
		hook.expectInRegions(m.world)
	}
	m.regions.added++
	r.number, m.regions.all = m.regions.added, append(m.regions.all, r)
	r.eachCell(func(cell *[]*Region) {
		if !slices.Contains(*cell, r) {
			*cell = append(*cell, r)
			slices.SortFunc(*cell, winnerFirst)
		}
	})
	r.resettle()
	return r, nil
}

func (r *Region) inherit() {
	r.depth, r.spec.Priority, r.spec.Music = 0, r.own.priority, r.own.music
	if p := r.spec.Parent; p != nil {
		r.depth, r.spec.Priority, r.spec.Music = p.depth+1, max(r.own.priority, p.spec.Priority), cmp.Or(r.own.music, p.spec.Music)
	}
}

func winnerFirst(a, b *Region) int {
	return cmp.Or(cmp.Compare(b.spec.Priority, a.spec.Priority), cmp.Compare(b.depth, a.depth), cmp.Compare(b.number, a.number))
}

func (m *Map) checkRegion(spec RegionSpec) error {
	if p := spec.Parent; p != nil && (p.on != m || p.removed) {
		return errors.New("its Parent is removed, or on another map")
	}
	for _, a := range spec.Areas {
		if !a.Overlaps(m.bounds()) || a.MinZ >= a.MaxZ && (a.MinZ != 0 || a.MaxZ != 0) {
			return fmt.Errorf("its area %v, from z %d to %d, is empty or off the map", a.Rectangle, a.MinZ, a.MaxZ)
		}
	}
	return nil
}

// Remove takes the region off its map. Those that have it as a parent stay, and
// have its parent instead. Mobiles that were in it have [Left] when this returns.
func (r *Region) Remove() {
	if r.removed {
		return
	}
	r.removed = true
	m := r.on
	isThis := func(other *Region) bool { return other == r }
	m.regions.all = slices.DeleteFunc(m.regions.all, isThis)
	r.eachCell(func(cell *[]*Region) { *cell = slices.DeleteFunc(*cell, isThis) })

	inner := slices.DeleteFunc(slices.Clone(m.regions.all), func(other *Region) bool { return !other.Within(r) })
	var inside []*Mobile
	for _, other := range inner {
		for _, a := range other.spec.Areas {
			inside = append(inside, slices.DeleteFunc(m.appendMobiles(nil, a.Rectangle), func(mobile *Mobile) bool { return mobile.region != other })...)
		}
	}
	slices.SortFunc(inside, func(a, b *Mobile) int { return cmp.Compare(a.id, b.id) })
	inside = slices.Compact(inside)
	for _, other := range inner {
		if other.spec.Parent == r {
			other.spec.Parent = r.spec.Parent
		}
		other.inherit()
	}
	for _, other := range inner {
		other.eachCell(func(cell *[]*Region) { slices.SortFunc(*cell, winnerFirst) })
	}
	// Those in an inner region are now out of this one, with no border for settle to cross.
	for _, mobile := range slices.DeleteFunc(inside, func(mobile *Mobile) bool { return mobile.region.Within(r) }) {
		if !mobile.gone() {
			emitToRegion(r, Left{Mobile: mobile, Region: r})
		}
	}
	for _, other := range append(inner, r) {
		other.resettle()
	}
}

// resettle finds the regions of the mobiles in a region's areas anew.
func (r *Region) resettle() {
	for _, a := range r.spec.Areas {
		for _, m := range r.on.appendMobiles(nil, a.Rectangle) {
			if !m.gone() {
				m.settle()
			}
		}
	}
}

// RegionAt returns the region that wins at a point, or nil.
func (m *Map) RegionAt(p uo.Point) *Region {
	if len(m.regions.all) == 0 || !m.Contains(p) {
		return nil
	}
	for _, r := range *m.cell(p.X, p.Y) {
		if r.Contains(p) {
			return r
		}
	}
	return nil
}

// Region returns the map's first region with the name, in any letter case, or nil.
func (m *Map) Region(name string) *Region {
	for _, r := range m.regions.all {
		if strings.EqualFold(r.spec.Name, name) {
			return r
		}
	}
	return nil
}

// Regions yields the map's regions, each after its parents. The loop's body may change them.
func (m *Map) Regions() iter.Seq[*Region] { return slices.Values(slices.Clone(m.regions.all)) }

// Spec returns the region's description, with what it takes from its parent. Its
// lists must not be changed.
func (r *Region) Spec() RegionSpec { return r.spec }

// Map returns the region's map.
func (r *Region) Map() *Map { return r.on }

// String returns the region's name.
func (r *Region) String() string { return r.spec.Name }

// Contains reports whether a point is in one of the region's own areas.
func (r *Region) Contains(p uo.Point) bool {
	return slices.ContainsFunc(r.spec.Areas, func(a Area) bool { return a.contains(p) })
}

// Within reports whether r is the other region, or has it among its parents. It
// is false for a nil r, so the result of [Map.RegionAt] needs no check.
func (r *Region) Within(other *Region) bool {
	for ; r != nil; r = r.spec.Parent {
		if r == other {
			return true
		}
	}
	return false
}
