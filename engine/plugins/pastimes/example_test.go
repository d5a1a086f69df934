package pastimes_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/pastimes"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
)

// A die of twenty sides is a kind with one trait.
func Example() {
	tavern := engine.Plugin{Name: "tavern", Needs: []string{pastimes.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "tavern.d20", Name: "many-sided die", Graphic: 0x0FA7, Traits: []world.Trait{pastimes.Dice{Count: 1, Sides: 20}}})
		return nil
	}}
	shard, err := engine.New(engine.Config{}, standard.Plugin(), tavern)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		for id, dice := range catalog.ItemsWith[pastimes.Dice](w) {
			fmt.Println(id, dice.Count, dice.Sides)
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// game.dice 2 6
	// tavern.d20 1 20
}
