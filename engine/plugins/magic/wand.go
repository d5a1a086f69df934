package magic

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
)

// wand is the trait of an item that casts a spell from the hand, or that identifies.
type wand struct {
	Spell                  string `refers:"spell"`
	Identifies             bool
	MinCharges, MaxCharges int           `min:"1" max:"10000"` // of a new one
	Rest                   time.Duration // until its user can use any wand again
}

func (w wand) Check() error {
	switch {
	case (w.Spell != "") == w.Identifies:
		return errors.New("it needs either a spell or identifies")
	case w.MinCharges < 1 || w.Rest < 0:
		return errors.New("it needs charges, and a rest that is not negative")
	}
	return nil
}

func (wand) CheckKind(k *world.ItemKind) error {
	if k.Layer == 0 || k.Stackable {
		return errors.New("a wand needs a layer, and cannot stack")
	}
	return nil
}

func (wand) Parts() []world.Part { return []world.Part{new(charges)} }

// charges are those of a wand.
//
//uokit:saved magic.charges v1
type charges struct {
	world.ItemPart
	left    int  `save:"tooltip,access=gm"`
	charged bool // so that the copy of a spent wand is spent too
}

const wave = "magic.wave"

func (ch *charges) OnCreated(*world.Created)         { ch.charge() }
func (ch *charges) OnKindChanged(*world.KindChanged) { ch.charge() }

func (ch *charges) charge() {
	if w, ok := world.TraitOf[wand](ch.Item()); ok && !ch.charged {
		ch.setCharged(true)
		ch.setLeft(random.Between(ch.World(), w.MinCharges, w.MaxCharges))
		arms.SetIdentified(ch.Item(), false)
	}
}

func (ch *charges) OnTooltip(t *world.Tooltip) {
	w, ok := world.TraitOf[wand](ch.Item())
	switch {
	case !ok || !arms.Identified(ch.Item()):
	case w.Identifies:
		t.Text("Charges of identification: ", cliloc.Int(ch.left))
	default:
		t.Text("Charges of "+spaced(w.Spell)+": ", cliloc.Int(ch.left))
	}
}

// usable checks that a mobile has the wand in hand, and that it is not spent.
func (ch *charges) usable(by *world.Mobile) error {
	switch {
	case ch.Item().Place().Wearer() != by:
		return world.Denied("You must equip this item to use it.")
	case ch.left < 1:
		return world.Denied("This item is out of charges.")
	}
	return nil
}

func (ch *charges) spend(by *world.Mobile) {
	w, _ := world.TraitOf[wand](ch.Item())
	ch.setLeft(ch.left - 1)
	act.Rest(by, wave, w.Rest)
}

func (ch *charges) OnUse(e *world.Use) {
	by := e.By
	w, ok := world.TraitOf[wand](ch.Item())
	if !ok {
		return
	}
	waving := act.Action{Name: wave, Tool: ch.Item(), Wait: "You must wait a moment for the wand to recharge."}
	waving.Check = func() error {
		if act.Doing(by, cast) {
			return world.Denied("You are already casting a spell.")
		}
		return ch.usable(by)
	}
	if w.Identifies {
		act.Aim(by, waving, world.Aim{Prompt: "What do you wish to identify?", Range: 8}, func(t world.Target) error {
			if t.Item() == nil {
				return world.Denied("Only items can be identified.")
			}
			ch.spend(by)
			arms.Identify(by, t.Item())
			return nil
		})
		return
	}
	st := stateOf(ch.World())
	c := &Casting{By: by, Spell: st.spell(w.Spell), Wand: ch.Item(), state: st}
	waving.Start = c.able
	waving.Then = func() error {
		castingOf(by).end()
		world.EnsureMemo[caster](by).casting = c
		c.aim(nil)
		return nil
	}
	by.Explain(act.Begin(by, waving))
}
