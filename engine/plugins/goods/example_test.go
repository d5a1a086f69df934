package goods_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	shard, err := engine.New(engine.Config{}, goods.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		bag, err := w.NewItem(goods.BagKind, 1, world.Ground(w.Map("Felucca"), uo.Point{X: 100, Y: 100}))
		if err != nil {
			return err
		}
		_, err = w.NewItem(goods.GoldKind, 250, world.Inside(bag))
		fmt.Println(bag.Weight(), "stones")
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 7 stones
}
