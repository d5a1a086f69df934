package creatures_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

func swamp() engine.Plugin {
	troll := creatures.Creature{
		ID: "swamp.troll", Name: "a bog troll", Body: 0x36, Hue: 0x851, Sound: 0x1CD,
		Str: 190, Dex: 55, Hits: 120, MinDamage: 8, MaxDamage: 14, Armour: 40,
		Skills: skills.Innate{uo.Wrestling: 70, uo.Tactics: 60},
		Venom:  combat.PoisonLesser,
		Brain:  creatures.Melee,
		Loot: creatures.Loot{
			creatures.Gold(100, 150),
			{Kinds: []string{"gem.emerald", "gem.amber"}, Chance: 0.25},
		},
		Hooks: []world.Hook{world.Handle(func(e *combat.Dying) { e.Mobile.Say("The bog... remembers.") })},
	}
	return engine.Plugin{Name: "swamp", Needs: []string{creatures.Name}, Configure: func(s *engine.Setup) error {
		s.Mobile(troll.Kind())
		return nil
	}}
}

// A new creature is one declaration.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), swamp())
	anna := s.Join("Anna")
	troll := s.NewMobile("swamp.troll", anna.Near(6, 0))
	s.Advance(2 * time.Second)
	fmt.Println(troll.Name(), "has", troll.Vital(uo.Hits), "hit points, and goes for", combat.Opponent(troll).Name())
	// Output: a bog troll has 120 hit points, and goes for Anna
}
