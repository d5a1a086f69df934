// Package crafting turns materials into goods: trades and their recipes, the craft
// gump, quality, maker's marks, repair, scissors, and the smelting of ore and of arms.
//
// Blacksmithy, Carpentry, Cooking, Fletching, Tailoring and Tinkering come with it, and so do
// the ores, the coloured ingots, "fixture.forge" and "fixture.anvil". [Add] declares a recipe,
// and [AddTrade] a whole trade. The rules are the Renaissance era's, and [Rules] replaces them.
// Its section of the settings is [crafting].
package crafting

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "crafting"

type settings struct {
	Delay        time.Duration `help:"How long one attempt takes." min:"0s" max:"1m"`
	QualityBonus int           `help:"By how many percent an exceptional weapon or piece of armour is better." min:"0" max:"1000"`
	MarkSkill    int           `help:"The skill, in points, from which exceptional work bears its maker's name." min:"0"`
}

type state struct {
	settings
	Rules
	world *world.World
	added cookbook  // by Go code
	book  *cookbook // with the records; nil until it is needed
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs those of packages goods, arms and skills.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Needs: []string{goods.Name, arms.Name, skills.Name}, Parts: savedParts(),
		Configure: configure, Start: func(w *world.World) error { return stateOf(w).open() },
	}
}

func configure(s *engine.Setup) error {
	st := &state{
		world: s.World(), Rules: classicRules(), added: cookbook{trades: map[uo.Skill]Trade{}},
		settings: settings{Delay: 1250 * time.Millisecond, QualityBonus: 20, MarkSkill: 100},
	}
	world.Provide(st.world, st)
	const afterVetoes = 100
	world.OnPriority(st.world, afterVetoes, st.use)
	classic.Ship(s, Name)
	catalog.Section[Trade](s, "trade", "The trades that recipes belong to.")
	catalog.Section[Station](s, "station", "What trades work at.")
	catalog.ItemKey[recipe](s, "recipe", "How it is made.")
	catalog.ItemKey[Tool](s, "craft_tool", "The skill whose trade it opens.")
	catalog.ItemKey[Material](s, "material", "Lets it stand in for another kind in recipes.")
	catalog.ItemKey[Ore](s, "ore", "What it is smelted into.")
	catalog.ItemKey[countsAs](s, "counts_as", "The kind that recipes take it for, when that runs short.")
	catalog.ItemKey[cuts](s, "cuts", "What scissors make of it.")
	stock.Hooks(s, "tool.scissors", world.Handle(useScissors))
	world.On(st.world, func(*catalog.Reloaded) { st.book = nil })
	world.On(st.world, st.listWays)
	return engine.LoadSettings(s, &st.settings)
}

func (st *state) use(e *world.Use) {
	it, _ := e.Target.(*world.Item)
	if tool, ok := world.TraitOf[Tool](it); ok {
		st.sitDown(e.By, it, uo.Skill(tool))
	} else if ore, ok := world.TraitOf[Ore](it); ok {
		st.askForge(e.By, it, ore)
	}
}
