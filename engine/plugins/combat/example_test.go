package combat_test

import (
	"fmt"
	"image"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// One hook keeps all harm out of a region: blows, spells, poison and whatever a later plugin adds.
func Example() {
	temple := engine.Plugin{Name: "temple", Start: func(w *world.World) error {
		_, err := w.Map("Felucca").AddRegion(world.RegionSpec{
			Areas: []world.Area{{Rectangle: image.Rect(5440, 1150, 5450, 1160)}},
			Hooks: []world.Hook{world.Handle(func(e *combat.Harm) { e.Deny("This is a place of peace.") })},
		})
		return err
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin(), temple).Join("Anna") // who starts in it
	fmt.Println(combat.Hurt(combat.Wound{Victim: anna.Mobile, Amount: 1000}))
	anna.Teleport(anna.Near(20, 0))
	fmt.Println(combat.Hurt(combat.Wound{Victim: anna.Mobile, Amount: 1000}), "dead:", anna.Mobile.Dead())
	// Output:
	// denied: This is a place of peace.
	// <nil> dead: true
}
