package champions_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// A skull that is worth 400 points to whoever crushes it.
func Example() {
	skulls := engine.Plugin{Name: "skulls", Needs: []string{champions.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "skulls.abyss", Name: "skull", Graphic: 0x1AE1, Hooks: []world.Hook{
			world.Handle(func(e *world.Use) {
				e.Target.Delete()
				champions.Award(e.By, champions.Abyss, 400)
				e.By.Tell("You are now the " + champions.Title(e.By) + ".")
			}),
		}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, champions.Plugin(), skulls).Join("Anna")
	anna.Use(anna.Give("skulls.abyss", 1))
	fmt.Println(anna.Journal())
	// Output: You are now the Foe of the Abyss.
}
