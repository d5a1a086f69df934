// Minimal is the smallest shard: flat land, and one plugin that greets each player.
package main

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/world"
)

func main() {
	cli.Main(engine.Plugin{Name: "greeter", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *world.Connected) {
			e.Mobile.Tell("Welcome, " + e.Mobile.Name() + ".")
		})
		return nil
	}})
}
