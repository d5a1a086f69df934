package fishing

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/world"
)

const (
	netRange   = 6
	sinkTime   = 15 * time.Second
	castAction = 12 // of a person's body
)

// net is the trait of a kind of item that calls up creatures from deep water.
type net creatures.Ambush

func (n net) Check() error { return creatures.Ambush(n).Check() }

func (n net) Hooks() []world.Hook { return []world.Hook{world.Handle(n.use)} }

// use keeps the net in the backpack until the creatures come, so that no restart in between loses it.
func (n net) use(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	a := act.Action{Name: "fishing.net", Target: it, Packed: true, Alters: true, Range: netRange, Takes: sinkTime, Wait: "You are already using a net."}
	act.Ask(by, a, world.Aim{Prompt: "Where do you wish to use the net?", Range: netRange, Ground: true}, func(t world.Target) error {
		if !isDeep(t) {
			return world.Denied("You can only use this net in deep water!")
		}
		a.At = world.Ground(t.Map, t.At)
		a.Start = func() error {
			by.Animate(castAction, 5)
			splash(a.At)
			by.Tell("You plunge the net into the sea...")
			return nil
		}
		a.Then = func() error {
			if err := it.SetAmount(it.Amount() - 1); err != nil {
				return err
			}
			splash(a.At)
			by.Tell("Something tears the net from your hands!")
			creatures.Ambush(n).Spring(a.At, by)
			return nil
		}
		return act.Begin(by, a)
	})
}
