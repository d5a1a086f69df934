package standard_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// The whole stock game, with a plugin of one's own in place of the starting equipment.
func Example() {
	castaways := engine.Plugin{Name: "castaways", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *world.CharacterCreated) {
			goods.Wear(e.Mobile, goods.BackpackKind)
			goods.Wear(e.Mobile, "clothing.robe")
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin().Without(starter.Name), castaways).Join("Anna")
	for it := range anna.Mobile.Equipment() {
		fmt.Println(it.Name())
	}
	// Output:
	// backpack
	// robe
}
