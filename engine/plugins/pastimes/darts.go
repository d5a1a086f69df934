package pastimes

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// dartBoard is the trait of a target for the knife in one's hand. A throw is luck alone, and the knife is not lost.
type dartBoard struct {
	Knives []string   `refers:"item,group"` // the kinds that can be thrown
	East   uo.Graphic // with which it faces east; with any other it faces south
	Range  int        `min:"1" max:"18"` // in tiles
	Rings  []ring
}

var _ world.FarTrait = dartBoard{}

// Check implements [world.Trait].
func (d dartBoard) Check() error {
	if len(d.Knives) == 0 || d.Range < 1 {
		return errors.New("it needs Knives and a Range")
	}
	return checkRings(d.Rings)
}

// UseRange implements [world.FarTrait].
func (d dartBoard) UseRange() int { return d.Range }

// Hooks implements [world.HookedTrait].
func (d dartBoard) Hooks() []world.Hook { return []world.Hook{world.Handle(d.use)} }

func (d dartBoard) takes(knife *world.Item) bool {
	return knife != nil && slices.ContainsFunc(d.Knives, func(name string) bool {
		return slices.ContainsFunc(catalog.Match(knife.World(), name), knife.Is)
	})
}

func (d dartBoard) use(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	knife := combat.WeaponOf(by).Item
	check := func() error {
		switch ahead, aside := stance(by, it, d.East); {
		case !d.takes(knife):
			return world.Denied("Try holding a knife...")
		case ahead < aside:
			return world.Denied("You must stand in front of the board.")
		}
		return nil
	}
	act.Do(by, act.Action{Name: "pastimes.throw", Target: it, Range: d.Range, Check: check, Cooldown: time.Second}, func() error {
		turnTo(by, it)
		combat.Flourish(by)
		by.ShootEffect(it, world.Effect{Graphic: knife.Graphic()})
		by.PlaySound(0x238)
		ring := pickRing(by.World(), d.Rings)
		announce(by, it, fmt.Sprintf("%s hits %s, and scores %d.", by.ShownName(), ring.Name, ring.Points))
		return nil
	})
}
