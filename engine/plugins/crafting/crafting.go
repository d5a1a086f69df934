// Package crafting turns materials into goods: trades and their recipes, the craft
// gump, quality, maker's marks, repair and the smelting of ore.
//
// Blacksmithy, Carpentry and Tailoring come with it, and so do the ores, the coloured
// ingots, "fixture.forge" and "fixture.anvil". [Add] declares a recipe, and [AddTrade]
// a whole trade. The rules are the Renaissance era's, and [Rules] replaces them. Its
// section of the settings is [crafting].
package crafting

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/naming"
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
	world     *world.World
	trades    map[uo.Skill]Trade
	recipes   []Recipe
	materials map[*world.ItemKind][]*world.ItemKind // by the kind that they stand in for, which comes first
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
		world: s.World(), Rules: classicRules(), trades: map[uo.Skill]Trade{},
		settings: settings{Delay: 1250 * time.Millisecond, QualityBonus: 20, MarkSkill: 100},
	}
	world.Provide(st.world, st)
	const afterVetoes = 100
	world.OnPriority(st.world, afterVetoes, st.use)
	s.Item(metals()...)
	addSmithing(s)
	addCarpentry(s)
	addTailoring(s)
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

// kind names a kind after the end of its ID.
func kind(id string, graphic uo.Graphic, weight float64) world.ItemKind {
	return world.ItemKind{ID: id, Name: naming.FromID(id), Graphic: graphic, Weight: weight}
}
