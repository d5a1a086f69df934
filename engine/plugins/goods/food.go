package goods

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// food is the trait of a kind that is eaten with a double click: how much one fills, where 20 is a full stomach.
type food int

const (
	fullStomach = 20
	// digestTime is how long it takes to make room for one more point of food.
	digestTime = 5 * time.Minute
	eatAction  = 34 // of a person's body
)

// Check implements [world.Trait].
func (f food) Check() error {
	if f < 1 || f > fullStomach {
		return errors.New("it must be from 1 to 20")
	}
	return nil
}

// Hooks implements [world.HookedTrait].
func (f food) Hooks() []world.Hook { return []world.Hook{world.Handle(f.use)} }

// Edible reports whether an item is food, or a vessel that has a drink in it.
func Edible(it *world.Item) bool {
	_, isFood := world.TraitOf[food](it)
	_, isVessel := world.TraitOf[vessel](it)
	return isFood || isVessel && contentsOf(it).draughts > 0
}

// Served comes when a mobile eats or drinks of an item, or pours from it, just before the item
// has that much less. It goes to the item.
type Served struct {
	By      *world.Mobile
	From    *world.Item
	Into    *world.Item // the vessel that is poured into; nil for what is swallowed
	Drained bool        // From is a vessel, and this is the last that it holds
}

// ServedHook is a part that answers [Served].
type ServedHook interface{ OnServed(*Served) }

// A stomach is on a mobile for as long as it has food in it.
//
//uokit:saved goods.stomach v1
type stomach struct {
	world.MobilePart
	empty world.Timer `save:"fire=emptied"`
}

func (s *stomach) emptied() {
	s.Mobile().Tell("You are hungry.")
	world.Detach(s)
}

// fullness counts a point that is partly digested.
func fullness(m *world.Mobile) int {
	if s := world.PartOf[*stomach](m); s != nil {
		return int((s.empty.Remaining() + digestTime - 1) / digestTime)
	}
	return 0
}

func (f food) use(e *world.Use) {
	by, pile := e.By, e.Target.(*world.Item)
	by.Explain(act.Begin(by, act.Action{
		Name: "goods.eat", Spends: pile,
		Check: func() error {
			if fullness(by) >= fullStomach {
				return world.Denied("You are too full to eat any more.")
			}
			return nil
		},
		Start: func() error { return f.eat(by, pile) },
	}))
}

func (f food) eat(m *world.Mobile, pile *world.Item) error {
	s, err := world.EnsurePart[*stomach](m)
	if err != nil {
		return err
	}
	s.startEmpty(min(s.empty.Remaining()+time.Duration(f)*digestTime, fullStomach*digestTime))
	r := m.World().Rand()
	m.SetVital(uo.Stamina, m.Vital(uo.Stamina)+6+r.IntN(3)+int(f)/5)
	m.PlaySound(0x3A + uo.Sound(r.IntN(3)))
	if m.Humanoid() && m.Worn(uo.LayerMount) == nil {
		m.Animate(eatAction, 5)
	}
	switch full := fullness(m); {
	case full < fullStomach/2:
		m.Tell("You eat the food, and are still hungry.")
	case full < fullStomach:
		m.Tell("You eat the food, and feel well fed.")
	default:
		m.Tell("You manage to eat the food, but you are stuffed.")
	}
	world.EmitTo(pile, Served{By: m, From: pile}, ServedHook.OnServed)
	return nil
}
