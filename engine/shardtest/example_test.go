package shardtest_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
)

// A player rings a bell, and the clock skips to its echo.
func Example() {
	bells := engine.Plugin{Name: "bells", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "bells.hand", Name: "bell", Graphic: 0x1C12, Weight: 1, Hooks: []world.Hook{
			world.Handle(func(e *world.Use) {
				ringer := e.By
				ringer.PlaySound(0x0F5)
				world.After(ringer, time.Second, func() { ringer.Tell("An echo answers.") })
			}),
		}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, bells)
	anna := s.Join("Anna")
	anna.Use(anna.Give("bells.hand", 1))
	fmt.Println("sounds:", len(shardtest.Received[*packet.PlaySound](anna)))
	s.Advance(time.Second)
	fmt.Println(anna.Journal())
	// Output:
	// sounds: 1
	// An echo answers.
}
