package produce

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	carve = "produce.carve"

	logKind, kindlingKind          = "supply.log", "supply.kindling"
	kindlingRest                   = 2 * time.Second
	chopSound             uo.Sound = 0x13E
)

// blade is the trait of a kind of item that carves.
type blade bool

func (blade) Check() error { return nil }

// useBlade leaves alone a kind with Go code of its own, which may have another use for a double click.
func useBlade(e *world.Use) {
	tool, _ := e.Target.(*world.Item)
	if sharp, _ := world.TraitOf[blade](tool); !bool(sharp) || len(tool.Kind().Hooks) > 0 || tool.Kind().Parts != nil {
		return
	}
	by := e.By
	aim := world.Aim{Prompt: "What will you use the " + tool.Name() + " on?", Range: world.ReachRange, Ground: true}
	act.Ask(by, act.Action{Name: carve, Tool: tool}, aim, func(t world.Target) error { return cutWith(by, tool, t) })
	if harvests(tool) {
		e.Deny("") // so that harvest shows no second cursor
	}
}

func harvests(tool *world.Item) bool {
	_, ok := world.TraitOf[harvest.Tool](tool)
	return ok
}

func cutWith(by *world.Mobile, tool *world.Item, t world.Target) error {
	it := t.Item()
	if fleece, ok := world.TraitOf[Fleece](t.Mobile()); ok {
		return fleece.shear(by, tool, t.Mobile())
	}
	if carves, ok := world.TraitOf[Carves](it); ok {
		return carves.cutUp(by, tool, it)
	}
	switch {
	case it != nil && it.Is(combat.CorpseKind):
		return carveCorpse(by, tool, it)
	case harvests(tool):
		return harvest.Begin(by, tool, t)
	case it != nil && it.Is(logKind), harvest.Holds(by.World(), "wood", t):
		return cutKindling(by, tool, t)
	}
	return world.Denied("You can't use a bladed item on that!")
}

// cutKindling uses up a log, or takes twigs from a tree.
func cutKindling(by *world.Mobile, tool *world.Item, from world.Target) error {
	a := act.Action{Name: "produce.whittle", Tool: tool, Target: from.Object, Cooldown: kindlingRest}
	if from.Object == nil {
		a.At = world.Ground(from.Map, from.At)
	} else if from.Item().Is(logKind) {
		a.Spends = from.Item()
	}
	a.Start = func() error {
		if _, err := goods.Make(by, kindlingKind, 1); err != nil {
			return err
		}
		by.PlaySound(chopSound)
		by.Tell("You put some kindling into your backpack.")
		return nil
	}
	return act.Begin(by, a)
}
