package world_test

import (
	"fmt"
	"image"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// What is said aloud is relayed, but not what any hook has hushed.
func ExampleOnPriority() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t)
	anna, w := s.Join("Anna"), s.World()
	relay := func(line string) { fmt.Println(line) }

	world.OnPriority(w, 1, func(e *world.Speak) {
		if e.Range > 1 { // no whisper, and no line for a guild
			relay(e.By.Name() + ": " + e.Text)
		}
	})

	anna.Say("Hail!")
	if _, err := anna.Mobile.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(5400, 1100, 5500, 1200)}},
		Hooks: []world.Hook{world.Handle(func(e *world.Speak) { e.Deny("Hush.") })},
	}); err != nil {
		panic(err)
	}
	anna.Say("Is this the library?")
	// Output: Anna: Hail!
}

func ExampleWorld_TellAll() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t)
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	s.World().TellAll("The fair is open.")
	s.Advance(0)
	fmt.Println(anna.Journal(), bruno.Journal())
	// Output: The fair is open. The fair is open.
}
