// Package regions keeps regions in the save, with the rules of the stock game:
// guards, no housing, no magic of travel, darkness and inns.
//
// The world forgets a [world.Region] at each stop. One from [Add] is back as soon as
// the save is loaded: before any plugin's Start, and in a subcommand too. For rules of
// your own, hear [world.Entered] with [world.On], or add a region with hooks in Start.
package regions

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "regions"

// A Spec describes a saved region. See [world.RegionSpec] for the common fields.
type Spec struct {
	Name     string
	Areas    []world.Area
	Parent   string // the ID of a saved region of the same map; default none
	Priority int
	Music    *int
	Go       *uo.Point

	// These hold in the regions inside it too.
	Guarded   *bool // by package guards; default as the parent is
	NoHousing bool  // players cannot place a house that reaches into it
	NoTravel  bool  // players cannot mark, recall, gate or teleport in it, into it or out of it
	Dark      bool  // it has a dungeon's light at any hour, by package daylight
	Inn       bool  // a character logs out at once, unless it is in a fight or a criminal
}

// The reasons for which a region cannot be added.
var (
	ErrExists   = errors.New("a saved region has that ID")
	ErrNoParent = errors.New("no saved region of that map has the parent's ID")
)

//uokit:saved regions.region v1 loaded=restore
type region struct {
	world.WorldPart
	id      string
	mapName string `save:"intern"`
	spec    Spec
}

type state struct {
	w    *world.World
	byID map[string]*world.Region // nil for one whose map the shard lacks
	next int                      // the first key above those in the table
}

// Plugin returns the plugin. It needs no other: a rule whose plugin is absent does nothing.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		world.Provide(s.World(), &state{w: s.World(), byID: map[string]*world.Region{}})
		// This goes first, so that other rules can keep someone in the world all the same.
		const first = -1
		world.OnPriority(s.World(), first, rest)
		return nil
	}}
}

// table is keyed by the order of adding, which puts parents first and decides ties.
func (st *state) table() world.Table[int, *region] {
	return world.TableOf[int, *region](st.w, "regions.saved")
}

func (st *state) has(id string) bool {
	_, ok := st.byID[id]
	return ok
}

// restore has the first region that is loaded bring back all, in their order.
func (r *region) restore() {
	st, _ := world.Service[*state](r.World())
	if st.has(r.id) {
		return
	}
	for key, saved := range st.table().All() {
		var live *world.Region
		if on := st.w.Map(saved.mapName); on != nil {
			var err error
			if live, err = st.raise(on, saved.spec); err != nil {
				st.w.Logger().Warn("a saved region is kept, but does not fit its map", "id", saved.id, "error", err)
			}
		}
		st.byID[saved.id], st.next = live, key+1
	}
}

func (st *state) raise(on *world.Map, s Spec) (*world.Region, error) {
	spec := world.RegionSpec{Name: s.Name, Areas: s.Areas, Priority: s.Priority, Music: s.Music, Go: s.Go, Hooks: s.hooks()}
	if s.Parent != "" {
		spec.Parent = Find(st.w, s.Parent)
		if spec.Parent == nil || spec.Parent.Map() != on {
			return nil, fmt.Errorf("%q: %w", s.Parent, ErrNoParent)
		}
	}
	return on.AddRegion(spec)
}

// Listed reports whether a shard has the plugin, without which [Add] panics.
func Listed(w *world.World) bool {
	_, ok := world.Service[*state](w)
	return ok
}

// Add adds a region to a map for good, under an ID of the caller's choice. It fails
// with [ErrExists] or [ErrNoParent], or as [world.Map.AddRegion] does.
func Add(on *world.Map, id string, spec Spec) (*world.Region, error) {
	st := listed.State[*state](on.World(), Name)
	if st.has(id) {
		return nil, fmt.Errorf("%q: %w", id, ErrExists)
	}
	saved := (&region{id: id, mapName: on.String(), spec: spec}).Clone() // which shares nothing with the caller
	live, err := st.raise(on, saved.spec)
	if err != nil {
		return nil, err
	}
	if err := st.table().Put(st.next, saved); err != nil {
		live.Remove()
		return nil, err
	}
	st.byID[id] = live
	st.next++
	return live, nil
}

// Find returns the saved region with an ID, or nil if there is none on the shard's maps.
func Find(w *world.World, id string) *world.Region {
	if st, ok := world.Service[*state](w); ok {
		return st.byID[id]
	}
	return nil
}

// Remove removes the saved region with an ID for good, with the saved ones inside it.
// [world.Region.Remove] lasts only until the next boot.
func Remove(w *world.World, id string) {
	st, ok := world.Service[*state](w)
	if !ok || !st.has(id) {
		return
	}
	gone, live := []string{id}, []*world.Region{}
	for key, saved := range st.table().All() {
		if saved.id == id || saved.spec.Parent != "" && slices.Contains(gone, saved.spec.Parent) {
			gone = append(gone, saved.id)
			if st.byID[saved.id] != nil {
				live = append(live, st.byID[saved.id])
			}
			delete(st.byID, saved.id)
			st.table().Delete(key)
		}
	}
	for _, r := range slices.Backward(live) { // the innermost first
		r.Remove()
	}
}
