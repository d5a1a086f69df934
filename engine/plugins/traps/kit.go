package traps

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A kit is the trait of a trap that a tinker has made, and that has yet to be set on a container.
type kit struct {
	Trap      string  `catalog:",bare" refers:"trap"`
	Tinkering float64 `min:"0" max:"1000" help:"The points that it takes to set."`
}

// pointsPerLevel is how much Tinkering makes a trap one level worse.
const pointsPerLevel = 20

func (kit) Check() error { return nil }

func (k kit) Hooks() []world.Hook { return []world.Hook{world.Handle(k.use)} }

func (k kit) use(e *world.Use) {
	by, pile := e.By, e.Target.(*world.Item)
	setting := act.Action{Name: "traps.set", Tool: pile, Spends: pile, Alters: true}
	setting.Check = func() error {
		if skills.Value(by, uo.Tinkering) < k.Tinkering {
			return world.Denied("You lack the skill in Tinkering to set that.")
		}
		return nil
	}
	act.Ask(by, setting, world.Aim{Prompt: "What would you like to set a trap on?", Range: world.ReachRange}, func(t world.Target) error {
		setting.Target = t.Object
		setting.Start = func() error { return k.set(by, t.Item()) }
		return act.Begin(by, setting)
	})
}

func (k kit) set(by *world.Mobile, box *world.Item) error {
	switch {
	case box == nil || !fixtures.HasKey(by.Backpack(), box) && !fixtures.HasKey(box, box):
		return world.Denied("You can only trap a container to which you have the key.")
	case fixtures.Locked(box):
		return world.Denied("You can only trap an unlocked object.")
	case snareOf(box) != nil:
		return world.Denied("You can only place one trap on an object at a time.")
	}
	level := min(max(int(skills.Value(by, uo.Tinkering))/pointsPerLevel, 1), MaxLevel)
	if err := Arm(box, Setting{Trap: k.Trap, Level: level, By: by}); err != nil {
		return err
	}
	sn := snareOf(box)
	sn.setKeyed(true)
	sn.setOff(true)
	by.PlaySound(tinkerSound)
	by.Tell("The trap is off until you lock it with its key.")
	return nil
}
