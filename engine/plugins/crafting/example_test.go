package crafting_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// docs:begin recipe
func rubyBlades() engine.Plugin {
	return engine.Plugin{Name: "ruby_blades", Needs: []string{crafting.Name}, Configure: func(s *engine.Setup) error {
		crafting.Add(s, crafting.Recipe{
			Skill: uo.Blacksmithy, Category: "Blades", Makes: "weapon.rune_blade", Least: 70, Most: 100,
			Needs:  []goods.Lot{{Kind: "supply.iron_ingot", Amount: 15}, {Kind: "gem.ruby", Amount: 1}},
			Finish: func(_ *world.Mobile, made *world.Item) { made.SetName("ruby blade") },
		})
		return nil
	}}
}

// docs:end

// A plugin that adds one recipe to the smith's gump.
func Example() {
	_, err := engine.New(engine.Config{}, standard.Plugin(), rubyBlades())
	fmt.Println(err)
	// Output: <nil>
}

func TestADeclaredRecipeTakesAllItsNeedsOrNone(t *testing.T) {
	f := smithy(t, 100, rubyBlades())
	f.Give(iron, 15)
	f.Use(f.tongs)
	f.Press("rune blade")
	require.Contains(t, f.Journal(), "You lack the materials: 1 ruby.")
	require.Equal(t, 15, f.count(iron))
	f.Give("gem.ruby", 1)
	f.Press("rune blade")
	f.s.Advance(2 * time.Second)
	require.Equal(t, "ruby blade", f.find("weapon.rune_blade").Name())
	require.Zero(t, f.count(iron)+f.count("gem.ruby"))
}
