package spawners_test

import (
	"fmt"
	"log"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A camp has six orcs, of which one at most is a lord. A spawner is saved, so make it once.
func Example() {
	shard, err := engine.New(engine.Config{}, standard.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		camp, err := spawners.New(world.Ground(w.Map("Felucca"), uo.Point{X: 630, Y: 1490}), spawners.Spec{
			Entries: []spawners.Entry{{Kind: "monster.orc", Weight: 5}, {Kind: "monster.orcish_lord", MaxCount: 1}},
			Count:   6, Range: 8, MinDelay: 2 * time.Minute, MaxDelay: 5 * time.Minute,
		})
		fmt.Println(len(spawners.SpawnOf(camp)), "orcs")
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 6 orcs
}
