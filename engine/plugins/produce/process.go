package produce

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// process is the trait of a kind that is used on a station to make another. The station keeps
// nothing, so a static of the map serves as well as an item.
type process struct {
	At     crafting.Station
	Takes  int    `default:"1" min:"1" max:"1000" help:"How many of the pile one turn uses."`
	Into   string `refers:"item"`
	Amount int    `default:"1" min:"1" max:"1000"`
	Time   time.Duration
	Sound  uo.Sound
}

func (p process) Check() error {
	if p.At.Name == "" || p.Into == "" {
		return errors.New("it needs the station that it is at, and the kind that it is made into")
	}
	return nil
}

func (p process) Hooks() []world.Hook { return []world.Hook{world.Handle(p.use)} }

func (p process) lot() goods.Lot { return goods.Lot{Kind: p.Into, Amount: p.Amount} }

func (p process) use(e *world.Use) {
	by, pile := e.By, e.Target.(*world.Item)
	a := act.Action{Name: "produce.process", Target: pile, Packed: true, Alters: true, Takes: p.Time, Wait: "You are already at work."}
	a.Check = func() error {
		if pile.Amount() < p.Takes {
			return world.Denied(fmt.Sprintf("That takes a pile of %d.", p.Takes))
		}
		return nil
	}
	a.Start = func() error {
		if p.Sound != 0 {
			by.PlaySound(p.Sound)
		}
		if p.Time > 0 {
			by.Tell("You set to work.")
		}
		return nil
	}
	a.Then = func() error {
		made, err := goods.Turn(by, pile, p.Takes, p.lot())
		if err == nil {
			by.Tell(fmt.Sprintf("You finish the work: %d %s.", p.Amount, made.Name()))
		}
		return err
	}
	act.Ask(by, a, world.Aim{Prompt: "Point at " + p.At.Name + ".", Range: world.ReachRange, Ground: true}, func(t world.Target) error {
		if !p.At.Picked(by, t) {
			return world.Denied("Use that on " + p.At.Name + ".")
		}
		a.With, a.At = t.Item(), world.Ground(t.Map, t.At)
		return act.Begin(by, a)
	})
}
