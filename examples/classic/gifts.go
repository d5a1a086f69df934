package main

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

// gifts lets a player hand an item to another by dropping it on them.
func gifts() engine.Plugin {
	return engine.Plugin{Name: "gifts", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *world.Receive) {
			if to, ok := e.Target.(*world.Mobile); ok && to != e.By && to.Client() != nil {
				e.Into = to.Backpack()
			}
		})
		world.On(s.World(), func(e *world.Placed) {
			from, to := e.From.Holder(), e.Item.Carrier()
			if from != nil && to != nil && from != to {
				to.Tell(fmt.Sprintf("%s hands you %d %s.", from.Name(), e.Amount, e.Item.Name()))
			}
		})
		return nil
	}}
}
