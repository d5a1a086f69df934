package crafting_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// glassworks has a trade of its own, with a station, a tool, an ore and a finer material.
func glassworks() engine.Plugin {
	return engine.Plugin{Name: "glassworks", Needs: []string{crafting.Name}, Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "glass.pipe", Name: "pipe", Graphic: 0x0E8A, Traits: []world.Trait{crafting.Tool(uo.Tinkering)}},
			world.ItemKind{ID: "glass.kiln", Name: "kiln", Graphic: 0x0931, Immovable: true},
			world.ItemKind{ID: "glass.plain", Name: "glass", Graphic: 0x1BF2, Stackable: true},
			world.ItemKind{ID: "glass.red", Name: "red glass", Graphic: 0x1BF2, Hue: 33, Stackable: true, Traits: []world.Trait{crafting.Material{For: "glass.plain"}}},
			world.ItemKind{ID: "glass.sand", Name: "red sand", Graphic: 0x11EA, Stackable: true, Traits: []world.Trait{crafting.Ore{Ingot: "glass.red", Difficulty: 10}}},
			world.ItemKind{ID: "glass.vase", Name: "vase", Graphic: 0x0B46},
		)
		crafting.AddTrade(s, crafting.Trade{Skill: uo.Tinkering, Near: []crafting.Station{{Name: "a kiln", Graphics: []uo.Graphic{0x0931}}}})
		crafting.Add(s, crafting.Recipe{Skill: uo.Tinkering, Category: "Vases", Makes: "glass.vase", MaxSkill: 50, Needs: []goods.Lot{{Kind: "glass.plain", Amount: 2}}})
		return nil
	}}
}

func TestATradeOfOnesOwnGoesFromOreToGoods(t *testing.T) {
	f := smithy(t, 0, glassworks())
	f.Mobile.SetSkill(uo.Mining, 1000)
	f.Mobile.SetSkill(uo.Tinkering, 1000)
	f.Use(f.Give("glass.sand", 1))
	f.Target(f.forge)
	require.Equal(t, 2, f.count("glass.red"))

	pipe := f.Give("glass.pipe", 1)
	f.Use(pipe)
	require.Contains(t, f.Journal(), "You must be near a kiln.")
	f.s.NewItem("glass.kiln", 1, f.Near(-1, 0))
	f.Use(pipe)
	f.Press("Vases")
	f.Press("Material")
	f.Press("red glass")
	f.Press("vase")
	f.s.Advance(work)
	require.EqualValues(t, 33, f.find("glass.vase").Hue())
}

func TestTheFormulasAreToldWhatIsTried(t *testing.T) {
	f := smithy(t, 100)
	rules := crafting.RulesOf(f.s.World())
	rules.Chance = func(w crafting.Work) float64 {
		if w.Tool == f.tongs && w.Recipe.Makes == "weapon.longsword" {
			return 1e-12
		}
		return 0
	}
	rules.Waste = func(_ crafting.Work, lot goods.Lot) int { return lot.Amount - 1 }
	f.Give(iron, 12)
	f.Use(f.tongs)
	f.Press("longsword")
	f.s.Advance(work)
	require.Equal(t, 1, f.count(iron))

	sword := f.Give("weapon.longsword", 1)
	_, most := arms.Durability(sword)
	arms.WearDown(sword, most/2)
	require.InDelta(t, 1.75, rules.RepairChance(crafting.Repair{By: f.Mobile, Item: sword, Skill: uo.Blacksmithy}), 1e-9)
	require.InDelta(t, 0.5, rules.SmeltChance(crafting.Smelting{By: f.Mobile, Ore: crafting.Ore{}}), 1e-9)
}
