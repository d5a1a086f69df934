package rig

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Candle is a part with a list, a reference and both kinds of timer.
//
//uokit:saved rig.candle v1
type Candle struct {
	world.ItemPart
	wax    int                     `save:"export"`
	marks  []string                `save:"export"`
	owner  world.Ref[world.Mobile] `save:"export"`
	burn   world.Timer             `save:"fire=gutter,export"`
	expiry world.WallTimer         `save:"fire=expire,export"`
	spoilt bool                    `save:"export=get"`
}

func (c *Candle) gutter() { c.SetWax(0) }
func (c *Candle) expire() { c.setSpoilt(true) }

// OnUse lights the candle for ten minutes.
func (c *Candle) OnUse(e *world.Use) {
	c.SetOwner(e.By)
	c.StartBurn(10 * time.Minute)
}

// WaxField lets a test change a saved field behind the world's back.
func (c *Candle) WaxField() *int {
	c.Touch()
	return &c.wax
}

// Score is a part for the world, and the value of tables.
//
//uokit:saved rig.score v1
type Score struct {
	world.WorldPart
	points int `save:"export"`
}

// Motto is another value of tables.
//
//uokit:saved rig.motto v1
type Motto struct{ world.WorldPart }

// NewScore returns a score with some points.
func NewScore(points int) *Score { return &Score{points: points} }

// Purse is money that a mobile keeps in a part.
//
//uokit:saved rig.purse v1
type Purse struct {
	world.MobilePart
	coins int `save:"export"`
}

// Content returns a plugin with a few kinds. It gives new characters a pack and a shirt.
func Content() engine.Plugin {
	return engine.Plugin{Name: "rig", Parts: savedParts(), Configure: func(s *engine.Setup) error {
		candle := func() []world.Part { return []world.Part{&Candle{wax: 10}} }
		s.Item(
			world.ItemKind{ID: "gold", Name: "gold", Graphic: 0x0EED, Weight: 0.02, Stackable: true},
			world.ItemKind{ID: "ore", Name: "ore", Graphic: 0x19B9, Weight: 2, Stackable: true},
			world.ItemKind{ID: "candle", Name: "candle", Graphic: 0x0A28, Weight: 1, Stackable: true, Parts: candle},
			world.ItemKind{ID: "anvil", Name: "anvil", Graphic: 0x0FAF, Weight: 200, Immovable: true},
			world.ItemKind{ID: "shirt", Name: "shirt", Graphic: 0x1517, Weight: 1, Layer: uo.LayerShirt},
			world.ItemKind{ID: "sword", Name: "sword", Graphic: 0x0F5E, Weight: 6, Layer: uo.LayerOneHand},
			world.ItemKind{ID: "bow", Name: "bow", Graphic: 0x13B2, Weight: 6, Layer: uo.LayerTwoHands, BothHands: true},
			world.ItemKind{ID: "pack", Name: "pack", Graphic: 0x0E75, Weight: 3, Layer: uo.LayerBackpack, Container: &world.Container{}},
			world.ItemKind{ID: "bank", Name: "bank box", Graphic: 0x0E7C, Layer: uo.LayerBank, Container: &world.Container{MaxWeight: -1}},
			world.ItemKind{ID: "bag", Name: "bag", Graphic: 0x0E76, Weight: 2, Container: &world.Container{Gump: 0x3D}},
			world.ItemKind{ID: "pouch", Name: "pouch", Graphic: 0x0E79, Weight: 1, Container: &world.Container{MaxItems: 3, MaxWeight: 20}},
		)
		s.Mobile(world.MobileKind{ID: "person", Name: "a person", Body: 0x190, Str: 50})
		s.Map(world.MapSpec{Name: "Isle", Facet: 2, Width: 6000, Height: 1600})
		s.Map(world.MapSpec{Name: "Mirror", Width: 7168, Height: 4096})
		world.On(s.World(), func(e *world.CharacterCreated) {
			for _, kind := range []string{"pack", "shirt"} {
				if _, err := s.World().NewItem(kind, 1, world.WornBy(e.Mobile)); err != nil {
					panic(err)
				}
			}
		})
		return nil
	}}
}
