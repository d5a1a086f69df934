package effects_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A player is an ogre for a minute, and then as she was.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, effects.Plugin())
	anna := s.Join("Anna").Mobile
	anna.SetStat(uo.Str, 50)

	effects.Lay(anna, effects.Effect{
		Source: "brews.ogre", Duration: time.Minute,
		Bonus: effects.Bonus{Str: 40},
		Guise: world.Guise{Name: "an ogre", Body: 0x01},
	})

	fmt.Println(anna.ShownName(), anna.Stat(uo.Str))
	s.Advance(time.Minute)
	fmt.Println(anna.ShownName(), anna.Stat(uo.Str))
	// Output:
	// an ogre 90
	// Anna 50
}

// A ring resists fire for as long as it is worn.
func ExampleWorn() {
	rings := engine.Plugin{Name: "rings", Includes: []engine.Plugin{effects.Plugin()}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "rings.ember", Name: "ember ring", Graphic: 0x108A, Layer: uo.LayerRing, Traits: []world.Trait{
			effects.Worn{Bonus: effects.Bonus{Resist: uo.Resistances{Fire: 25}}},
		}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, rings).Join("Anna")
	ring := anna.Give("rings.ember", 1)
	anna.Equip(ring)
	fmt.Println(effects.Total(anna.Mobile).Resist.Fire)
	anna.DropAt(ring, anna.Mobile.Position())
	fmt.Println(effects.Total(anna.Mobile).Resist.Fire)
	// Output:
	// 25
	// 0
}
