package regions_test

import (
	"fmt"
	"image"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A guarded town is added once, and is there at every boot.
func Example() {
	shard, err := engine.New(engine.Config{}, regions.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		_, err := regions.Add(w.Map("Felucca"), "harbour", regions.Spec{
			Name: "the harbour", Areas: []world.Area{{Rectangle: image.Rect(1400, 1700, 1500, 1780)}},
			Guarded: new(true), NoHousing: true,
		})
		fmt.Println(w.Map("Felucca").RegionAt(uo.Point{X: 1450, Y: 1750}))
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: the harbour
}
