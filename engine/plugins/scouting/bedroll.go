package scouting

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// A bedroll is the trait of what a camper sleeps in. The kind's own graphic is the one that is rolled up.
type bedroll struct {
	Unrolled uo.Graphic `catalog:",bare"`
}

// sleeper is the memo of a player who is logging out in a camp.
type sleeper struct{}

func (bedroll) Check() error { return nil }

func (b bedroll) Hooks() []world.Hook { return []world.Hook{world.Handle(b.use)} }

func bedding(it *world.Item) act.Action {
	return act.Action{Name: "scouting.bed", Target: it, Alters: true, Stealthy: true, Check: func() error {
		if it.Place().Map() == nil {
			return world.Denied("Put the bedroll on the ground first.")
		}
		return nil
	}}
}

func (b bedroll) use(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	act.Do(by, bedding(it), func() error {
		if it.Graphic() != b.Unrolled {
			it.SetGraphic(b.Unrolled)
			by.Tell("You unroll the bedroll. Use it again in a secure camp to log out.")
			return nil
		}
		it.SetGraphic(it.Kind().Graphic)
		if err := maySleep(by); err != nil {
			return err
		}
		by.Client().ShowGump(gump.Confirm("Camp", "Will you log out here, and take your bedroll with you?", func(yes bool) {
			if yes {
				act.Do(by, bedding(it), func() error { return turnIn(by, it) })
			}
		}))
		return nil
	})
}

func maySleep(m *world.Mobile) error {
	switch {
	case !inSecureCamp(m):
		return world.Denied("You roll up the bedroll, as you are in no secure camp.")
	case len(law.Fights(m)) > 0 || m.Notoriety() == uo.Criminal:
		return world.Denied("You cannot rest so soon after a fight or a crime.")
	}
	return nil
}

func turnIn(m *world.Mobile, roll *world.Item) error {
	if err := maySleep(m); err != nil {
		return err
	}
	if err := roll.MoveTo(world.Inside(m.Backpack())); err != nil {
		return err
	}
	world.EnsureMemo[sleeper](m)
	m.Client().Disconnect("logged out in a camp")
	return nil
}

func sleep(e *world.Disconnected) {
	if world.MemoOf[sleeper](e.Mobile) != nil {
		world.DropMemo[sleeper](e.Mobile)
		e.LogoutDelay = 0
	}
}
