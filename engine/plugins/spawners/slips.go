package spawners

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// slips are the kinds that spawners name and no plugin registers. Each is logged once in a
// run, and all that come together in one line, as an imported world can have thousands of spawners.
type slips struct {
	known    map[string]bool
	unlogged []string
	waiting  []*spawner // those that name one, for a reload that may bring it
}

// listed is the memo of a spawner that is among those waiting.
type listed struct{}

func (s *spawner) noteSlips() {
	w := s.World()
	sl, _ := world.Service[*slips](w)
	for _, e := range s.spec.Entries {
		if _, ok := e.resolve(w); ok {
			continue
		}
		if world.MemoOf[listed](s.Item()) == nil {
			world.EnsureMemo[listed](s.Item())
			sl.waiting = append(sl.waiting, s)
		}
		if sl.known[e.Kind] {
			continue
		}
		if len(sl.unlogged) == 0 {
			world.After(w, 0, func() { sl.log(w) })
		}
		sl.known[e.Kind], sl.unlogged = true, append(sl.unlogged, e.Kind)
	}
}

// log leaves out the names that no spawner has any more, as when the importer has just found their kinds.
func (sl *slips) log(w *world.World) {
	named := map[string]bool{}
	for _, s := range sl.waiting {
		for _, e := range s.spec.Entries {
			named[e.Kind] = true
		}
	}
	kinds := slices.DeleteFunc(sl.unlogged, func(kind string) bool { return !named[kind] })
	if sl.unlogged = nil; len(kinds) > 0 {
		slices.Sort(kinds)
		w.Logger().Warn("kinds that no plugin registers are left out", "of", "spawners", "kinds", strings.Join(kinds, " "))
	}
}

// retry fills the spawners whose kinds a reload has brought.
func (sl *slips) retry(w *world.World) {
	waiting := sl.waiting
	sl.waiting = nil
	world.Go(w, func(t *world.Task) {
		for _, s := range waiting {
			if t.Yield(); s.Item().Deleted() {
				continue
			}
			world.DropMemo[listed](s.Item())
			if s.noteSlips(); !s.next.Running() && s.lacks() {
				s.fill()
			}
		}
	})
}
