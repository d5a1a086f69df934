package guards_test

import (
	"fmt"
	"image"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// A region with the hook is a town, where a call brings a guard down on a criminal.
func Example() {
	village := engine.Plugin{Name: "village", Needs: []string{guards.Name}, Start: func(w *world.World) error {
		_, err := w.Map("Felucca").AddRegion(world.RegionSpec{
			Areas: []world.Area{{Rectangle: image.Rect(5435, 1143, 5456, 1164)}},
			Hooks: []world.Hook{guards.Guarded(true)},
		})
		return err
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), village)
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	fmt.Println(anna.Journal())
	combat.Incriminate(bruno.Mobile)
	anna.Say("Guards!")
	s.Advance(time.Second)
	fmt.Println("Bruno is dead:", bruno.Mobile.Dead())
	// Output:
	// You are now under the protection of the town guards.
	// Bruno is dead: true
}
