package fishing_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/fishing"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A quest hands out an SOS for a wreck of its own.
func ExampleSetWreck() {
	shard, err := engine.New(engine.Config{}, standard.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		felucca := w.Map("Felucca")
		message, err := w.NewItem("sea.sos_3", 1, world.Ground(felucca, uo.Point{X: 1480, Y: 1750}))
		if err == nil {
			fmt.Println(message.Name(), fishing.SetWreck(message, felucca, uo.Point{X: 1520, Y: 1850}))
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: waterstained SOS <nil>
}
