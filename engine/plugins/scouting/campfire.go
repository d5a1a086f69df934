package scouting

import (
	"errors"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// campRange is how many tiles from its fire a camp reaches.
const campRange = 7

// kindling is the trait of what is lit with Camping: the kind of the fire.
type kindling string

func (kindling) Check() error   { return nil }
func (kindling) Refers() string { return "item" }

func (k kindling) Hooks() []world.Hook {
	return []world.Hook{world.Handle(func(e *world.Use) {
		by, pile := e.By, e.Target.(*world.Item)
		lighting := act.Action{Name: "scouting.kindle", Target: pile, Alters: true, Cooldown: time.Second}
		act.Do(by, lighting, func() error { return k.light(by, pile) })
	})}
}

func (k kindling) light(by *world.Mobile, pile *world.Item) error {
	at, ok := hearth(by, pile)
	if !ok {
		return world.Denied("There is not a spot nearby to place your campfire.")
	}
	if !skills.Check(by, uo.Camping, 0, 100) {
		by.Tell("You fail to ignite the campfire.")
		return nil
	}
	if _, err := by.World().NewItem(string(k), 1, at); err != nil {
		return err
	}
	by.Tell("You feel it would take a few moments to secure your camp.")
	return pile.SetAmount(pile.Amount() - 1)
}

// hearth returns where kindling lies on the ground, or else a free tile beside the camper.
func hearth(by *world.Mobile, pile *world.Item) (world.Place, bool) {
	if at := pile.Place(); at.Map() != nil {
		return at, true
	}
	for _, d := range []uo.Direction{by.Direction().Facing(), uo.North, uo.East, uo.South, uo.West} {
		if to, ok := by.StepFrom(by.Position(), d); ok {
			return world.Ground(by.Map(), to), true
		}
	}
	return world.Place{}, false
}

// A campfire is the trait of a fire that goes through some stages, and is then gone.
type campfire struct {
	Stages []stage `catalog:",bare"`
}

type stage struct {
	Graphic uo.Graphic
	Lasts   time.Duration
	Secure  bool `help:"Whether the camp is secure meanwhile."`
}

func (c campfire) Check() error {
	if len(c.Stages) == 0 || slices.ContainsFunc(c.Stages, func(s stage) bool { return s.Lasts <= 0 }) {
		return errors.New("it needs stages that each last for some time")
	}
	return nil
}

func (campfire) Parts() []world.Part { return []world.Part{new(blaze)} }

// A blaze is the state of one campfire.
//
//uokit:saved scouting.blaze v1
type blaze struct {
	world.ItemPart
	stage int
	next  world.Timer `save:"fire=burnDown"`
}

// now returns the fire's stage, which is zero after the last.
func (b *blaze) now() stage {
	if c, _ := world.TraitOf[campfire](b.Item()); b.stage >= 0 && b.stage < len(c.Stages) {
		return c.Stages[b.stage]
	}
	return stage{}
}

func (b *blaze) OnCreated(*world.Created) { b.show() }

func (b *blaze) show() {
	s := b.now()
	if s.Lasts == 0 {
		b.Item().Delete()
		return
	}
	b.Item().SetGraphic(s.Graphic)
	b.startNext(s.Lasts)
}

func (b *blaze) burnDown() {
	it, was := b.Item(), b.now()
	b.setStage(b.stage + 1)
	if b.now().Secure && !was.Secure {
		for m := range it.Map().Mobiles(it.Position(), campRange) {
			m.Tell("The camp is now secure.")
		}
	}
	b.show()
}

func inSecureCamp(m *world.Mobile) bool {
	for it := range m.Map().Items(m.Position(), campRange) {
		if b := world.PartOf[*blaze](it); b != nil && b.now().Secure {
			return true
		}
	}
	return false
}
