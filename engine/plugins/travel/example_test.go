package travel_test

import (
	"fmt"
	"image"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	shard, err := engine.New(engine.Config{}, engine.Plugin{Name: "mages", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "mage", Body: 0x190})
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		vault := travel.Spot{Map: w.Map("Felucca"), At: uo.Point{X: 105, Y: 105}}
		mage, err := w.NewMobile("mage", vault.Map, vault.At)
		if err != nil {
			return err
		}
		_, err = vault.Map.AddRegion(world.RegionSpec{
			Areas: []world.Area{{Rectangle: image.Rect(100, 100, 110, 110)}},
			Hooks: []world.Hook{world.Handle(func(e *travel.Attempt) {
				if e.How != travel.Leave {
					e.Deny("The vault is warded.")
				}
			})},
		})
		fmt.Println(travel.Mark, travel.Check(mage, travel.Mark, vault))
		fmt.Println(travel.Leave, travel.Check(mage, travel.Leave, vault))
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// mark denied: The vault is warded.
	// leave <nil>
}
