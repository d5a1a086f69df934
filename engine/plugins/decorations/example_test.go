package decorations_test

import (
	"fmt"
	"log"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	lamps := engine.Plugin{Name: "lamps", Needs: []string{decorations.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{
			ID: "light.skull_candle", Name: "skull candle", Graphic: 0x1853, Weight: 5, Glow: 2,
			Traits: []world.Trait{decorations.Light{Lit: 0x1854, Burns: 25 * time.Minute}},
		})
		return nil
	}}
	shard, err := engine.New(engine.Config{}, decorations.Plugin(), lamps)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		candle, err := w.NewItem("light.skull_candle", 1, world.Ground(w.Map("Felucca"), uo.Point{X: 100, Y: 100}))
		if err == nil && decorations.SetLit(candle, true) {
			fmt.Printf("%#x\n", candle.Graphic())
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 0x1854
}
