package houses_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
)

// A vendor finds the deeds, and their prices, by their trait.
func Example() {
	shard, err := engine.New(engine.Config{}, goods.Plugin(), money.Plugin(), fixtures.Plugin(), houses.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		for k := range w.ItemKinds() {
			if h, ok := world.TraitIn[houses.House](k.Traits); ok && h.Price > 500_000 {
				fmt.Println(k.ID, money.Format(h.Price))
			}
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// deed.castle 1,022,800
	// deed.keep 665,200
}
