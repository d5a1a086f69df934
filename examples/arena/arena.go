// Package arena is a weekly event: a region whose gates open on Saturdays at 17:00
// for an hour, in which nothing may be dropped, and where the last one inside wins.
// To play it, list arena.Plugin() in a shard's main.
package arena

import (
	"image"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer/schedule"
)

//go:generate go tool github.com/uokit/uokit/gen

type settings struct {
	Prize int64 `help:"The gold that the winner gets." min:"0" max:"1000000"`
}

// games is the world's part. Its timer is saved, so a restart does not end a match.
//
//uokit:saved arena.games v1
type games struct {
	world.WorldPart
	match world.Timer `save:"fire=finish"`
	prize int64       `save:"-"`
}

// The arena lies east of where characters start.
const east, north, side = 5460, 1148, 11

func grounds() image.Rectangle { return image.Rect(east, north, east+side, north+side) }

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	set := settings{Prize: 1000}
	return engine.Plugin{
		Name: "arena", Needs: []string{money.Name}, Parts: savedParts(),
		Configure: func(s *engine.Setup) error { return engine.LoadSettings(s, &set) },
		Start:     func(w *world.World) error { return open(w, set.Prize) },
	}
}

func open(w *world.World, prize int64) error {
	g, err := world.EnsurePart[*games](w)
	if err != nil {
		return err
	}
	g.prize = prize
	_, err = w.Map("Felucca").AddRegion(world.RegionSpec{Name: "the arena", Areas: []world.Area{{Rectangle: grounds()}}, Hooks: []world.Hook{
		world.Handle(func(e *world.Enter) {
			if !g.match.Running() {
				e.Deny("The arena opens on Saturday at five.")
			}
		}),
		world.Handle(func(e *world.Drop) {
			if e.To.Map() != nil {
				e.Deny("No littering in the arena.")
			}
		}),
	}})
	if err != nil {
		return err
	}
	_, err = world.Schedule(w, schedule.Weekly(time.Saturday).At(17, 0), func() {
		g.startMatch(time.Hour)
		w.TellAll("The arena is open!")
	})
	return err
}

func (g *games) finish() {
	w, felucca := g.World(), g.World().Map("Felucca")
	var standing []*world.Mobile
	for m := range felucca.Mobiles(uo.Point{X: east + side/2, Y: north + side/2}, side/2) {
		if m.Client() != nil && !m.Dead() {
			standing = append(standing, m)
		}
		_ = m.Teleport(felucca, uo.Point{X: east - 2, Y: north + side/2}) // which is on the map
	}
	if len(standing) == 1 && money.Give(standing[0], g.prize) == nil {
		w.TellAll(standing[0].Name() + " has won in the arena.")
	} else {
		w.TellAll("The arena closes with no winner.")
	}
}
