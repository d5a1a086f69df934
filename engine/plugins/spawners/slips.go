package spawners

import (
	"github.com/uokit/uokit/engine/plugins/internal/missing"
	"github.com/uokit/uokit/engine/world"
)

// slips are the kinds that spawners name and no plugin registers. Each is logged once in a
// run, and all that come together in one line, as an imported world can have thousands of spawners.
type slips struct {
	known    map[string]bool
	unlogged []string
}

func noteSlips(w *world.World, entries []Entry) {
	sl, _ := world.Service[*slips](w)
	for _, e := range entries {
		if _, ok := e.resolve(w); ok || sl.known[e.Kind] {
			continue
		}
		if len(sl.unlogged) == 0 {
			world.After(w, 0, func() {
				missing.Warn(w, "spawners", sl.unlogged)
				sl.unlogged = nil
			})
		}
		sl.known[e.Kind], sl.unlogged = true, append(sl.unlogged, e.Kind)
	}
}

func checkAltars(w *world.World) error {
	var named []string
	for k := range w.ItemKinds() {
		if a, ok := world.TraitIn[Altar](k.Traits); ok {
			named = append(named, a.Boss)
			for _, wave := range a.Waves {
				named = append(named, wave.Kinds...)
			}
		}
	}
	missing.Warn(w, "altars", named)
	return nil
}
