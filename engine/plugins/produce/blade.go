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

// useBlade leaves an axe to package harvest, and leaves alone a kind with Go code of its own, which may have another use for a double click.
func useBlade(e *world.Use) {
	tool, _ := e.Target.(*world.Item)
	if _, harvests := world.TraitOf[harvest.Tool](tool); harvests || !sharp(tool) || len(tool.Kind().Hooks) > 0 || tool.Kind().Parts != nil {
		return
	}
	by := e.By
	aim := world.Aim{Prompt: "What will you use the " + tool.Name() + " on?", Range: world.ReachRange, Ground: true}
	act.Ask(by, act.Action{Name: carve, Tool: tool}, aim, func(t world.Target) error {
		if taken, err := cutFlesh(by, tool, t); taken {
			return err
		}
		if it := t.Item(); it != nil && it.Is(logKind) || harvest.Holds(by.World(), "wood", t) {
			return cutKindling(by, tool, t)
		}
		return world.Denied("You can't use a bladed item on that!")
	})
}

func aimAxe(e *harvest.Aimed) {
	if !e.Taken && sharp(e.Tool) {
		var err error
		e.Taken, err = cutFlesh(e.By, e.Tool, e.Target)
		e.By.Explain(err)
	}
}

func sharp(tool *world.Item) bool {
	b, _ := world.TraitOf[blade](tool)
	return bool(b)
}

// cutFlesh shears or carves a target, and reports whether it is a thing for that.
func cutFlesh(by *world.Mobile, tool *world.Item, t world.Target) (taken bool, err error) {
	it := t.Item()
	if fleece, ok := world.TraitOf[Fleece](t.Mobile()); ok {
		return true, fleece.shear(by, tool, t.Mobile())
	}
	if carves, ok := world.TraitOf[Carves](it); ok {
		return true, carves.cutUp(by, tool, it)
	}
	if it != nil && it.Is(combat.CorpseKind) {
		return true, carveCorpse(by, tool, it)
	}
	return false, nil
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
