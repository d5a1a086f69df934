package potions

import (
	"strconv"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	purple     uo.Graphic = 0x0F0D
	lit                   = "potion.lit_explosion"
	throwRange            = 12
	blastRange            = 2
)

// A fuse is on a potion that is about to explode. It is saved, so that a restart leaves no dud.
//
//uokit:saved potions.fuse v2
type fuse struct {
	world.ItemPart
	blame  law.Blame
	damage int
	count  int
	tick   world.Timer `save:"fire=burn"`
}

func migrateFuseV1(old *fuseV1, next *fuseV2) { next.blame.Agent = old.by }

// light takes one potion from a pile, and starts its fuse.
func light(by *world.Mobile, pile *world.Item, least, most int) error {
	return act.Begin(by, act.Action{Name: "potions.light", Tool: pile, Spends: pile, Then: func() error {
		it, err := by.World().NewItem(lit, 1, world.Inside(by.Backpack()).Overfill())
		if err != nil {
			return err
		}
		f := &fuse{blame: law.BlameOf(by), damage: random.Between(by.World(), least, most), count: 3}
		if err := world.Attach(it, f); err != nil {
			return err
		}
		f.repeatTick(750*time.Millisecond, time.Second)
		f.aim(by)
		return nil
	}})
}

func (f *fuse) OnUse(e *world.Use) { f.aim(e.By) }

func (f *fuse) aim(by *world.Mobile) {
	it := f.Item()
	throw := act.Action{Name: "potions.throw", Tool: it, WhileFrozen: true}
	act.Aim(by, throw, world.Aim{Prompt: "Throw it now!", Range: throwRange, Ground: true}, func(t world.Target) error {
		at, _ := t.Map.RestingPoint(t.At, purple) // where there is no room it lands all the same
		err := it.MoveTo(world.Ground(t.Map, at))
		if err == nil {
			f.setBlame(law.BlameOf(by))
			by.ShootEffect(it, world.Effect{Graphic: purple})
		}
		return err
	})
}

func (f *fuse) burn() {
	if f.count == 0 {
		f.explode()
		return
	}
	if m := f.Item().Carrier(); m != nil {
		m.Say(strconv.Itoa(f.count))
	}
	f.setCount(f.count - 1)
}

func (f *fuse) explode() {
	it := f.Item()
	on, at, carrier := it.Map(), it.Position(), it.Carrier()
	it.Delete()
	if carrier != nil && !carrier.InWorld() {
		return
	}
	on.PlaySound(at, 0x207)
	on.ShowEffect(at, world.Effect{Graphic: 0x36B0})
	const chest = 10 // the height at which a blast spreads
	for m := range on.Mobiles(at, blastRange) {
		to := m.Position()
		if to.SameFloor(at) && on.InSight(uo.Point{X: at.X, Y: at.Y, Z: at.Z + chest}, uo.Point{X: to.X, Y: to.Y, Z: to.Z + chest}) && !f.blame.Spares(m) {
			_ = combat.Hurt(combat.Wound{Victim: m, Blame: f.blame, Amount: f.damage, Element: uo.Fire}) // a hook may spare any one of them
		}
	}
}
