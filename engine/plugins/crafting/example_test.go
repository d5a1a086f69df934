package crafting_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

func rubyBlades() engine.Plugin {
	return engine.Plugin{Name: "ruby_blades", Needs: []string{crafting.Name}, Configure: func(s *engine.Setup) error {
		crafting.Add(s, crafting.Recipe{
			Skill: uo.Blacksmithy, Category: "Blades", Makes: "weapon.rune_blade", MinSkill: 70, MaxSkill: 100,
			Needs:  []goods.Lot{{Kind: "supply.iron_ingot", Amount: 15}, {Kind: "gem.ruby", Amount: 1}},
			Finish: func(made crafting.Crafted) { made.Item.SetName("ruby blade") },
		})
		return nil
	}}
}

// A plugin adds one recipe to the smith's gump.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), rubyBlades())
	anna := s.Join("Anna")
	anna.Mobile.SetSkill(uo.Blacksmithy, 1000)
	s.NewItem("fixture.forge", 1, anna.Near(1, 0))
	s.NewItem("fixture.anvil", 1, anna.Near(0, 1))
	anna.Give("supply.iron_ingot", 15)
	anna.Give("gem.ruby", 1)
	world.On(s.World(), func(e *crafting.Crafted) { fmt.Println("made:", e.Item.Name()) })

	anna.Use(anna.Give("tool.tongs", 1))
	anna.Press("rune blade")
	s.Advance(2 * time.Second)
	// Output: made: ruby blade
}
