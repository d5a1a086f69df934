package main

import (
	"errors"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// All of it is on Trammel, where players pass through each other.
const field = "Trammel"

type settings struct {
	Spread  int `help:"The side of the square around (2000, 2000) in which new characters start." min:"1" max:"4000"`
	Items   int `help:"How many items an empty world is filled with." min:"0" max:"100000000"`
	Mobiles int `help:"How many creatures an empty world is filled with." min:"0" max:"10000000"`
}

func bench() engine.Plugin {
	set, report := settings{Spread: 1000}, new(report)
	return engine.Plugin{
		Name: "bench", Needs: []string{"standard"},
		Configure: func(s *engine.Setup) error {
			w := s.World()
			if w.Map(field) == nil {
				return errors.New("it needs the map " + field)
			}
			world.On(w, func(e *world.CreateCharacter) {
				along := func() int { return 2000 - set.Spread/2 + w.Rand().IntN(set.Spread) }
				e.Map, e.At = w.Map(field), uo.Point{X: along(), Y: along()}
			})
			s.Item(world.ItemKind{ID: scenery, Name: "scenery", Graphic: 1, Immovable: true})
			report.shard = s.Shard()
			return engine.LoadSettings(s, &set)
		},
		Start: func(w *world.World) error {
			report.watch(w)
			if n := w.Counts(); n.Items+n.Mobiles > 0 {
				return nil
			}
			return fill(w, set.Items, set.Mobiles)
		},
		Stop: report.log,
	}
}
