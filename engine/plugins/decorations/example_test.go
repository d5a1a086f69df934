package decorations_test

import (
	"fmt"
	"log"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	lamps := engine.Plugin{Name: "lamps", Needs: []string{decorations.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{
			ID: "crypt.skull_candle", Name: "skull candle", Graphic: 0x1853, Weight: 5, Glow: 2,
			Traits: []world.Trait{decorations.Light{Lit: 0x1854, Burns: 25 * time.Minute}},
		})
		return nil
	}}
	shard, err := engine.New(engine.Config{}, decorations.Plugin(), lamps)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		candle, err := w.NewItem("crypt.skull_candle", 1, world.Ground(w.Map("Felucca"), uo.Point{X: 100, Y: 100}))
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

// A deed unfolds into a loom of two pieces.
func ExampleAddon() {
	looms := engine.Plugin{Name: "looms", Needs: []string{decorations.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "deed.loom", Name: "loom deed", Graphic: 0x14F0, Weight: 1, Traits: []world.Trait{
			decorations.Addon{Name: "loom", Forms: []decorations.Form{{Pieces: []decorations.Piece{
				{Graphic: 0x1060},
				{Graphic: 0x105F, Offset: uo.Point{Y: 1}},
			}}}},
		}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, goods.Plugin(), decorations.Plugin(), looms).Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	anna.Use(anna.Give("deed.loom", 1))
	anna.TargetGround(anna.Near(2, 0).Point(), 0)
	for it := range anna.Mobile.Map().Items(anna.Mobile.Position(), 3) {
		fmt.Println(it.Name(), it.Position())
	}
	// Unordered output:
	// loom (5447, 1153, 0)
	// loom (5447, 1154, 0)
}
