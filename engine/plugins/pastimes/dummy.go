package pastimes

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// dummy is the trait of what a novice practises on: with a weapon in hand, or with bare fists.
// While it swings it shows the graphic after its own, and no one can use it.
type dummy struct {
	Teaches int  `min:"1" max:"120"` // the points of skill up to which it does
	Pockets bool // it teaches Stealing instead, and swings only at a failure
}

// Check implements [world.Trait].
func (d dummy) Check() error { return checkTeaches(d.Teaches) }

// Hooks implements [world.HookedTrait].
func (d dummy) Hooks() []world.Hook { return []world.Hook{world.Handle(d.use)} }

func (d dummy) use(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	weapon := combat.WeaponOf(by)
	skill := weapon.Skill
	if d.Pockets {
		skill = uo.Stealing
	}
	check := func() error {
		switch {
		case !d.Pockets && weapon.Style == arms.Shoot:
			return world.Denied("You can't practice ranged weapons on this.")
		case by.Worn(uo.LayerMount) != nil:
			return world.Denied("You can't practice on this while on a mount.")
		case world.PartOf[*swing](it) != nil:
			return world.Denied("You have to wait until it stops swinging.")
		case skills.Base(by, skill) >= 10*d.Teaches:
			return world.Denied("Your skill cannot improve any further by simply practicing with a dummy.")
		}
		return nil
	}
	act.Do(by, act.Action{Name: "pastimes.practise", Target: it, Range: 1, Check: check, Cooldown: time.Second}, func() error {
		turnTo(by, it)
		success := practise(by, skill, d.Teaches)
		switch {
		case !d.Pockets:
			combat.Flourish(by)
			by.PlaySound([...]uo.Sound{0x3A4, 0x3A6, 0x3A9, 0x3AE, 0x3B4, 0x3B6}[by.World().Rand().IntN(6)])
		case success:
			by.PlaySound(0x4F)
			by.TellFrom(it, "You successfully avoid disturbing the dip while searching it.")
			return nil
		default:
			by.PlaySound(0x390)
			by.TellFrom(it, "You carelessly bump the dip and start it swinging.")
		}
		return startSwinging(it)
	})
}

// A swing is on a dummy until it is at rest. It is saved, because its graphic is.
//
//uokit:saved pastimes.swing v1
type swing struct {
	world.ItemPart
	atRest uo.Graphic
	end    world.Timer `save:"fire=settle"`
}

const swingTime = 3 * time.Second

func startSwinging(it *world.Item) error {
	s := &swing{atRest: it.Graphic()}
	if err := world.Attach(it, s); err != nil {
		return err
	}
	s.startEnd(swingTime)
	it.SetGraphic(s.atRest + 1)
	return nil
}

func (s *swing) settle() {
	s.Item().SetGraphic(s.atRest)
	world.Detach(s)
}
