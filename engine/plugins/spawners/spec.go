package spawners

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/world"
)

// A Spec says what a spawner makes, where, and how often.
type Spec struct {
	Entries []Entry // at most 200
	Count   int     // how many it keeps in all, at most 1,000; default 1

	// They appear in the region of this name, or else in Area, or else within Range tiles
	// of the spawner. A region that does not exist yet is looked for again after each delay.
	Region string
	Area   world.Area
	Range  int

	// One is replaced after a time between these. The defaults are 5 minutes, and twice MinDelay.
	MinDelay, MaxDelay time.Duration
	// HomeRange is how many tiles a creature wanders from where it appeared. The default is the creature's own.
	HomeRange int
	// Team, unless it is zero, sets its creatures against all that are not of that number: see [creatures.SetTeam].
	Team int
}

// An Entry is one thing that a spawner may make.
type Entry struct {
	// Kind is a kind of creature or, if there is none of that ID, of item. One that no
	// plugin registers is logged and kept, and is made from the first boot or reload at which there is one.
	Kind     string
	Weight   int // its share of the picks, at most 1,000,000; default 1
	MaxCount int // of it at a time; default the Count. Entries of one kind add theirs up.
}

// The reasons for which a spawner cannot be made or edited.
var (
	ErrBadSpec   = errors.New("the spawner cannot be set up so")
	ErrNoSpawner = errors.New("that is no spawner")
)

const (
	mostEntries = 200
	mostSpawn   = 1000
	mostWeight  = 1_000_000
	mostTiles   = 1 << 14
	// longestName is that of a kind or a region.
	longestName = 100
)

// withDefaults returns a copy that shares nothing.
func (s Spec) withDefaults() Spec {
	s.Entries = slices.Clone(s.Entries)
	for i := range s.Entries {
		s.Entries[i].Weight = cmp.Or(s.Entries[i].Weight, 1)
	}
	s.Count = cmp.Or(s.Count, 1)
	if s.MinDelay == 0 {
		s.MinDelay = min(5*time.Minute, cmp.Or(s.MaxDelay, 5*time.Minute))
	}
	s.MaxDelay = cmp.Or(s.MaxDelay, max(s.MinDelay, 2*s.MinDelay)) // which may overflow
	return s
}

// Check returns the [ErrBadSpec] that [New] would for a spawner on a map, or nil.
func (s Spec) Check(on *world.Map) error {
	w, s := on.World(), s.withDefaults()
	switch {
	case len(s.Entries) > mostEntries:
		return fmt.Errorf("%w: it has over %d entries", ErrBadSpec, mostEntries)
	case s.Count < 1 || s.Count > mostSpawn:
		return fmt.Errorf("%w: its count is not from 1 to %d", ErrBadSpec, mostSpawn)
	case min(s.Range, s.HomeRange) < 0 || max(s.Range, s.HomeRange) > mostTiles:
		return fmt.Errorf("%w: a range is not from 0 to %d", ErrBadSpec, mostTiles)
	case s.MinDelay < 0 || s.MaxDelay < s.MinDelay:
		return fmt.Errorf("%w: its least delay is not from 0 to its most", ErrBadSpec)
	case len(s.Region) > longestName:
		return fmt.Errorf("%w: the name of its region is too long", ErrBadSpec)
	case s.Area != world.Area{} && (!s.Area.Overlaps(bounds(on)) || s.Area.MaxZ < s.Area.MinZ):
		return fmt.Errorf("%w: its area has no tile of the map", ErrBadSpec)
	}
	for i, e := range s.Entries {
		item := w.ItemKind(e.Kind)
		switch {
		case e.Kind == "" || len(e.Kind) > longestName:
			return fmt.Errorf("%w: entry %d names no kind", ErrBadSpec, i+1)
		case strings.EqualFold(e.Kind, world.PlayerKind) || item != nil && item.ID == SpawnerKind:
			return fmt.Errorf("%w: %s cannot be spawned", ErrBadSpec, e.Kind)
		case e.Weight < 1 || e.Weight > mostWeight || e.MaxCount < 0:
			return fmt.Errorf("%w: a number of %s is out of range", ErrBadSpec, e.Kind)
		}
	}
	return nil
}
