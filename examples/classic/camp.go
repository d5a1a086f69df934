package main

import (
	"errors"
	"image"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type campSettings struct {
	Enabled bool `help:"Start characters in the camp. Without it a new world has no creatures, and they start where the engine puts them."`
}

// camp surrounds the place where characters start with all that a first day needs.
func camp() engine.Plugin {
	set := campSettings{Enabled: true}
	return engine.Plugin{
		Name: "camp", Needs: []string{"standard"},
		Configure: func(s *engine.Setup) error {
			err := engine.LoadSettings(s, &set)
			if set.Enabled {
				offerCamp(s)
			}
			return err
		},
		Start: func(w *world.World) error {
			if !set.Enabled {
				return nil
			}
			return startCamp(w)
		},
	}
}

// offerCamp has characters start in the camp. With the client's files they can choose a town instead.
func offerCamp(s *engine.Setup) {
	if felucca := s.World().Map("Felucca"); felucca != nil {
		s.City(engine.City{Town: "Green Acres", Building: "The camp", Map: felucca.String(), At: ground(felucca, 0, 0).Point(), Inn: 10})
		for _, city := range s.ClassicCities(felucca) {
			s.City(city)
		}
	}
}

func startCamp(w *world.World) error {
	felucca := w.Map("Felucca")
	if felucca == nil {
		return nil
	}
	_, err := felucca.AddRegion(world.RegionSpec{
		Name:     "the camp",
		Priority: 50, // a town's, since imported regions put Green Acres around it
		Hooks:    []world.Hook{guards.Guarded(true), world.Handle(func(e *houses.PlaceHouse) { e.Deny("No one may build in the camp.") })},
		Areas:    []world.Area{{Rectangle: image.Rect(-campRadius, -campRadius, campRadius+1, campRadius+1).Add(image.Pt(campX, campY))}},
	})
	if err != nil {
		return err
	}
	return world.Once(w, "classic.camp", func() error { return errors.Join(pitch(w, felucca), stock(felucca)) })
}

const campX, campY, campRadius = 5445, 1153, 16

// A fixture is a kind of mobile or item at an offset from the middle of the camp.
type fixture struct {
	kind   string
	dx, dy int
}

func ground(on *world.Map, dx, dy int) world.Place {
	at := uo.Point{X: campX + dx, Y: campY + dy}
	if standing, ok := on.StandingPoint(at); ok {
		at = standing
	}
	return world.Ground(on, at)
}

func pitch(w *world.World, on *world.Map) (err error) {
	for _, f := range []fixture{
		{"townsfolk.banker", -3, -5}, {"townsfolk.provisioner", 3, -4}, {"townsfolk.stablemaster", -6, 3},
		{"townsfolk.healer", 6, -9}, {"townsfolk.mage", -9, -6}, {"townsfolk.tailor", -11, -2},
		{"townsfolk.blacksmith", 9, 6}, {"townsfolk.carpenter", -4, 10}, {"townsfolk.architect", -9, 9},
		{"fixture.forge", 11, 7}, {"fixture.anvil", 11, 9}, {"healing.ankh", 22, -20}, // which outlaws need, beyond the guards
		{"resource.ore_vein", 14, 12}, {"resource.ore_vein", 15, 4}, {"resource.ore_vein", 9, 15},
		{"resource.tree", -8, 14}, {"resource.tree", -13, 12}, {"resource.tree", -3, 15}, {"resource.tree", -14, 6},
		{"resource.deep_water", -14, -13},
	} {
		if at := ground(on, f.dx, f.dy); w.MobileKind(f.kind) != nil {
			_, err = w.NewMobile(f.kind, on, at.Point())
		} else {
			_, err = w.NewItem(f.kind, 1, at)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
