package cartography_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A quest hands out a map that is decoded already, for a site of its own.
func ExampleBury() {
	shard, err := engine.New(engine.Config{}, standard.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		felucca := w.Map("Felucca")
		it, err := w.NewItem("map.treasure_2", 1, world.Ground(felucca, uo.Point{X: 1480, Y: 1750}))
		if err != nil {
			return err
		}
		err = cartography.Bury(it, cartography.Site{Map: felucca, At: uo.Point{X: 900, Y: 1900}})
		site, _ := cartography.SiteOf(it)
		fmt.Println(site.Map, site.At.X, site.At.Y, site.Dug)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: Felucca 900 1900 false
}
