package bards_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/bards"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// On this shard, only a creature's strength counts against a bard.
func Example() {
	brawn := engine.Plugin{Name: "brawn", Needs: []string{bards.Name}, Configure: func(s *engine.Setup) error {
		bards.RulesOf(s.World()).Difficulty = func(m *world.Mobile) float64 { return float64(m.Stat(uo.Str)) / 8 }
		return nil
	}}
	shard, err := engine.New(engine.Config{}, standard.Plugin(), brawn)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		kraken, err := w.NewMobile("monster.kraken", w.Map("Felucca"), uo.Point{X: 100, Y: 100})
		if err == nil {
			fmt.Println(bards.RulesOf(w).Difficulty(kraken))
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 96
}
