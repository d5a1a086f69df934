package world_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	shard, err := engine.New(engine.Config{}, engine.Plugin{Name: "stones", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "stones.squire", Name: "a squire", Body: 0x190, Str: 30})
		s.Item(world.ItemKind{ID: "stones.sword", Name: "sword in the stone", Graphic: 0x0F5E, Weight: 6, Hooks: []world.Hook{
			world.Handle(func(e *world.Lift) {
				if e.By.Stat(uo.Str) < 100 {
					e.Deny("It will not budge.")
				}
			}),
		}})
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		squire, err := w.NewMobile("stones.squire", w.Map("Felucca"), uo.Point{X: 100, Y: 100})
		if err != nil {
			return err
		}
		sword, err := w.NewItem("stones.sword", 1, squire.Feet())
		if err != nil {
			return err
		}
		fmt.Println(squire.Lift(sword, 1))
		squire.SetStat(uo.Str, 100)
		fmt.Println(squire.Lift(sword, 1), squire.Held().Name())
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// denied: It will not budge.
	// <nil> sword in the stone
}
