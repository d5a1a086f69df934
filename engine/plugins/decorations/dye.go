package decorations

import (
	"strings"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// DyeTub is the trait of what gives its own hue to things that are [Dyeable].
type DyeTub struct {
	Fixed bool // dyes cannot change its hue
}

// Check implements [world.Trait].
func (DyeTub) Check() error { return nil }

// Parts implements [world.StatefulTrait].
func (DyeTub) Parts() []world.Part { return []world.Part{new(tub)} }

// Dyeable is the trait that says whether a tub can dye a kind. Without it, those whose
// ID begins with "clothing." can be dyed. That of a deed counts for its [Addon].
type Dyeable bool

// Check implements [world.Trait].
func (Dyeable) Check() error { return nil }

func dyeable(k *world.ItemKind) bool {
	if d, ok := world.TraitIn[Dyeable](k.Traits); ok {
		return bool(d)
	}
	return strings.HasPrefix(strings.ToLower(k.ID), "clothing.")
}

//uokit:saved decorations.tub v1
type tub struct{ world.ItemPart }

func (t *tub) OnUse(e *world.Use) {
	if !alive(e) {
		return
	}
	m := e.By
	m.Client().Target(world.Aim{Prompt: "What do you want to dye?"}, func(picked world.Target, err error) {
		if err == nil {
			m.Explain(dye(m, picked.Item(), t.Item().Hue()))
		}
	}, inReach(m, t.Item()))
}

func dye(m *world.Mobile, it *world.Item, hue uo.Hue) error {
	const splash uo.Sound = 0x23E
	if it == nil {
		return world.Denied("You cannot dye that.")
	}
	if err := m.CanReach(it); err != nil {
		return err
	}
	dyed := []*world.Item{it}
	switch p := pieceOf(it); {
	case p != nil && dyeable(p.deedKind()):
		if err := p.mayTakeUp(m); err != nil {
			return err
		}
		dyed = p.whole()
	case !dyeable(it.Kind()) || !it.Movable():
		return world.Denied("You cannot dye that.")
	case it.Place().Wearer() != nil:
		return world.Denied("You cannot dye what is being worn.")
	}
	for _, it := range dyed {
		it.SetHue(hue)
	}
	m.PlaySound(splash)
	return nil
}

func useDyes(e *world.Use) {
	if !alive(e) {
		return
	}
	m, dyes := e.By, e.Target.(*world.Item)
	m.Client().Target(world.Aim{Prompt: "Which dye tub do you want to use the dyes on?"}, func(picked world.Target, err error) {
		if err == nil {
			m.Explain(mix(m, dyes, picked.Item()))
		}
	}, inReach(m, dyes))
}

func mix(m *world.Mobile, dyes, in *world.Item) error {
	switch t, ok := world.TraitOf[DyeTub](in); {
	case !ok:
		return world.Denied("Use the dyes on a dye tub.")
	case t.Fixed:
		return world.Denied("That tub's colour cannot be changed.")
	}
	if err := m.CanReach(in); err != nil {
		return err
	}
	m.Client().PickHue(in.Graphic(), func(hue uo.Hue, err error) {
		if err == nil {
			in.SetHue(hue)
		}
	}, inReach(m, dyes), world.Tie{To: in})
	return nil
}
