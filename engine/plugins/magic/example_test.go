package magic_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

func frost() engine.Plugin {
	return engine.Plugin{Name: "frost", Needs: []string{magic.Name}, Configure: func(s *engine.Setup) error {
		magic.Add(s, magic.Spell{
			ID: "frostbite", Circle: 3, Mantra: "An Flam Por", Reagents: []string{"reagent.black_pearl"},
			Aim: magic.Foe, Sound: 0x0FC, Graphic: 0x374A,
			Effect: func(c *magic.Casting) {
				victim := c.Target.Mobile()
				victim.SetVital(uo.Stamina, victim.Vital(uo.Stamina)/2)
				c.Damage(victim, 8, 12)
			},
		})
		return nil
	}}
}

// A plugin adds one spell, and with it the item "scroll.frostbite".
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), frost())
	anna := s.Join("Anna")
	anna.Mobile.SetSkill(uo.Magery, 1000)
	ogre := s.NewMobile("monster.ogre", anna.Near(8, 0))
	ogre.SetVital(uo.Stamina, 40)

	anna.Use(anna.Give("scroll.frostbite", 1))
	s.Advance(1100 * time.Millisecond)
	anna.Target(ogre)
	fmt.Println(anna.Journal())
	fmt.Println("stamina:", ogre.Vital(uo.Stamina))
	// Output:
	// An Flam Por
	// An ogre is attacking you!
	// stamina: 20
}
