package harvest_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A plugin lets miners dig for amber: in the sand of the client's map, and in any drift that is placed.
func Example() {
	beaches := engine.Plugin{Name: "beaches", Needs: []string{harvest.Name}, Configure: func(s *engine.Setup) error {
		harvest.Add(s, harvest.Resource{
			Name: "amber", Skill: uo.Mining, Tool: harvest.Pick, Land: []harvest.Tiles{{First: 22, Last: 62}},
			Yields: []harvest.Yield{{Kind: "gem.amber"}}, MinSwings: 1, MaxSwings: 1, Regrow: time.Hour, Action: 11, Sound: 0x125,
		})
		s.Item(world.ItemKind{ID: "beaches.drift", Name: "drift of sand", Graphic: 0x11EA, Immovable: true,
			Traits: []world.Trait{harvest.Source("amber")}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), beaches)
	anna := s.Join("Anna")
	anna.Mobile.SetSkill(uo.Mining, 1000)
	shovel, drift := anna.Give("tool.shovel", 1), s.NewItem("beaches.drift", 1, anna.Near(1, 0))
	for range 2 {
		anna.Use(shovel)
		anna.Journal() // the prompt
		anna.Target(drift)
		s.Advance(2 * time.Second)
		fmt.Println(anna.Journal())
	}
	// Output:
	// You gather: amber.
	// There is no amber left here.
}
