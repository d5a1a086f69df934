package raffle_test

import (
	"fmt"
	"image"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	shard, err := engine.New(engine.Config{}, goods.Plugin(), money.Plugin(), raffle.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		stone, err := w.NewItem(raffle.StoneKind, 1, world.Ground(w.Map("Felucca"), uo.Point{X: 99, Y: 99}))
		if err != nil {
			return err
		}
		err = raffle.Open(stone, raffle.Terms{Plot: image.Rect(100, 100, 118, 118), Price: 20_000})
		fmt.Println(world.TooltipOf(stone).Lines(nil)[1:3])
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [Plot: 18 by 18 at (100, 100) in Felucca Ticket: 20,000 gold]
}
