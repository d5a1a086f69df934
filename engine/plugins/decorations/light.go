package decorations

import (
	"cmp"
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Light is the trait of what a double click lights and puts out. The kind's Graphic
// is the unlit one, and its Glow is the shape of the light. With a Layer it can be
// held. An Immovable one, such as a street lamp, answers only to game masters.
type Light struct {
	Lit   uo.Graphic
	Burns time.Duration // in all, by world time; default for ever
	// These default to a candle's.
	LightSound, DouseSound uo.Sound
}

var _ world.StatefulTrait = Light{}

// Check implements [world.Trait].
func (l Light) Check() error {
	if l.Lit == 0 || l.Burns < 0 {
		return errors.New("it needs a Lit graphic, and Burns cannot be negative")
	}
	return nil
}

// Parts implements [world.StatefulTrait].
func (Light) Parts() []world.Part { return []world.Part{new(flame)} }

const (
	lightSound   uo.Sound = 0x047
	douseSound   uo.Sound = 0x3BE
	burnOutSound uo.Sound = 0x4B8
)

//uokit:saved decorations.flame v1
type flame struct {
	world.ItemPart
	lit   bool          `save:"allow=mayBurn,changed=show,access=gm"`
	burnt time.Duration `save:"changed=refuel,tooltip,access=gm"` // before it was last lit
	out   world.Timer   `save:"fire=burnOut"`
	fixed bool          `save:"noclone"` // see FixLight
}

// SetLit lights an item or puts it out, without a sound. It reports whether the item
// is a [Light] and is now as asked: one that has burnt out cannot be lit.
func SetLit(it *world.Item, lit bool) bool {
	f := world.PartOf[*flame](it)
	return f != nil && f.setLit(lit)
}

// FixLight makes a [Light] part of the scenery, lit or not: it is immovable, never burns
// out, and answers only to game masters. It reports whether the item is a Light.
func FixLight(it *world.Item, lit bool) bool {
	f := world.PartOf[*flame](it)
	if f == nil {
		return false
	}
	it.SetMovable(false)
	f.stopOut()
	f.setFixed(true)
	return f.setLit(lit)
}

func (f *flame) light() Light {
	l, _ := world.TraitOf[Light](f.Item())
	if set, _ := world.Service[*settings](f.World()); !set.BurnOut || f.fixed {
		l.Burns = 0
	}
	return l
}

func (f *flame) spent() bool { return f.light().Burns > 0 && f.burnt >= f.light().Burns }

func (f *flame) mayBurn(lit bool) (bool, bool) { return lit, !lit || !f.spent() }

func (f *flame) show(_, lit bool) {
	if lit {
		f.Item().SetGraphic(f.light().Lit)
		f.refuel(0, f.burnt)
		return
	}
	f.Item().SetGraphic(0)
	if f.out.Running() {
		f.setBurnt(max(f.light().Burns-f.out.Remaining(), 0))
		f.stopOut()
	}
}

func (f *flame) refuel(_, burnt time.Duration) {
	if burns := f.light().Burns; f.lit && burns > 0 {
		f.startOut(max(burns-burnt, 0))
	}
}

func (f *flame) burnOut() {
	if burns := f.light().Burns; burns > 0 { // the settings may have changed since it was lit
		f.setLit(false)
		f.setBurnt(burns)
		f.play(burnOutSound)
	}
}

func (f *flame) play(sound uo.Sound) {
	it := f.Item()
	if m := it.Carrier(); m != nil {
		m.PlaySound(sound)
	} else {
		it.Map().PlaySound(it.Position(), sound)
	}
}

func (f *flame) OnUse(e *world.Use) {
	it, by := f.Item(), e.By
	scenery := it.Kind().Immovable || f.fixed
	if f.light().Lit != 0 && (!scenery || by.Access() >= world.AccessGameMaster) {
		act.Do(by, act.Action{Name: "decorations.light", Target: it, Alters: true}, func() error { return f.toggle(by) })
	}
}

func (f *flame) toggle(by *world.Mobile) error {
	it, l := f.Item(), f.light()
	switch {
	case f.lit:
		f.setLit(false)
		f.play(cmp.Or(l.DouseSound, douseSound))
	case f.spent():
		return world.Denied("That has burnt out.")
	case it.Place().Container() != nil && it.Kind().Layer == 0:
		return world.Denied("Set that down before you light it.")
	case it.Place().Container() != nil && !takeInHand(by, it):
		return world.Denied("You need a free hand to hold that.")
	default:
		f.setLit(true)
		f.play(cmp.Or(l.LightSound, lightSound))
	}
	return nil
}

func takeInHand(m *world.Mobile, it *world.Item) bool {
	return m.Worn(it.Kind().Layer) == nil && m.Lift(it, 1) == nil && m.Equip(m) == nil
}

func (f *flame) OnPlaced(*world.Placed) {
	if f.Item().Place().Container() != nil {
		f.setLit(false)
	}
}

func (f *flame) OnTooltip(t *world.Tooltip) {
	if f.spent() {
		t.Text("Burnt out")
	}
}

// OnKindChanged shows the kind's new graphic for a light that burns.
func (f *flame) OnKindChanged(*world.KindChanged) {
	if f.lit {
		f.Item().SetGraphic(f.light().Lit)
	}
}
