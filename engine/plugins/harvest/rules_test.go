package harvest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestANewSortOfToolHasItsOwnChance(t *testing.T) {
	const sickle harvest.Tool = "sickle"
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "orchard", Needs: []string{harvest.Name}, Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "orchard.sickle", Name: "sickle", Graphic: 0x26BB, Traits: []world.Trait{sickle}},
			world.ItemKind{ID: "orchard.tree", Name: "apple tree", Graphic: 0x0D94, Immovable: true, Traits: []world.Trait{harvest.Source("fruit")}},
		)
		harvest.Add(s, harvest.Resource{
			Name: "fruit", Skill: uo.Camping, Tool: sickle, Yields: []harvest.Yield{{Kind: "food.apple"}}, MinSwings: 9, MaxSwings: 9, Regrow: time.Hour,
		})
		harvest.RulesOf(s.World()).Chance = func(s harvest.Swing) float64 { return float64(s.Tool.Hue()) }
		return nil
	}})
	anna := s.Join("Anna")
	tool, tree := anna.Give("orchard.sickle", 1), s.NewItem("orchard.tree", 1, anna.Near(1, 0))
	require.Contains(t, swing(s, anna, anna.Give("weapon.hatchet", 1), tree), "You cannot use the hatchet on that.")
	require.Contains(t, swing(s, anna, tool, tree), "You find no usable fruit.")
	tool.SetHue(1)
	require.Contains(t, swing(s, anna, tool, tree), "You gather: apple.")
}
