package decorations

import (
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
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
	m, a := e.By, act.Action{Name: "decorations.dye", With: t.Item()}
	act.Ask(m, a, world.Aim{Prompt: "What do you want to dye?"}, func(picked world.Target) error {
		return dye(m, a, picked.Item(), t.Item().Hue())
	})
}

func dye(m *world.Mobile, a act.Action, it *world.Item, hue uo.Hue) error {
	const splash uo.Sound = 0x23E
	if it == nil {
		return world.Denied("You cannot dye that.")
	}
	dyed := []*world.Item{it}
	switch p := pieceOf(it); {
	case p != nil && dyeable(p.deedKind()):
		dyed, a.Check = p.whole(), func() error { return p.mayTakeUp(m) }
	case !dyeable(it.Kind()):
		return world.Denied("You cannot dye that.")
	case it.Place().Wearer() != nil:
		return world.Denied("You cannot dye what is being worn.")
	default:
		a.Alters = true
	}
	a.Target = it
	a.Then = func() error {
		for _, it := range dyed {
			it.SetHue(hue)
		}
		m.PlaySound(splash)
		return nil
	}
	return act.Begin(m, a)
}

func useDyes(e *world.Use) {
	m, a := e.By, act.Action{Name: "decorations.mix", With: e.Target.(*world.Item), Alters: true}
	act.Ask(m, a, world.Aim{Prompt: "Which dye tub do you want to use the dyes on?"}, func(picked world.Target) error {
		return mix(m, a, picked.Item())
	})
}

func mix(m *world.Mobile, a act.Action, in *world.Item) error {
	switch t, ok := world.TraitOf[DyeTub](in); {
	case !ok:
		return world.Denied("Use the dyes on a dye tub.")
	case t.Fixed:
		return world.Denied("That tub's colour cannot be changed.")
	}
	a.Target = in
	if err := act.Can(m, a); err != nil {
		return err
	}
	m.Client().PickHue(in.Graphic(), func(hue uo.Hue, err error) {
		if err == nil {
			act.Do(m, a, func() error { in.SetHue(hue); return nil })
		}
	})
	return nil
}
