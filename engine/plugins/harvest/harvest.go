// Package harvest lets players draw resources from the land: mining and lumberjacking,
// and whatever [Add] declares.
//
// A resource is in the tiles of the client's files, and in any item with the trait
// [Source], such as "resource.ore_vein" and "resource.tree". It lies in banks that run
// out and regrow in world time. Only a bank that has been drawn on takes memory. The
// rules are the Renaissance era's, and [Rules] replaces them. Its section of the settings
// is [harvest].
package harvest

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "harvest"

type settings struct {
	Delay time.Duration `help:"How long one swing of a tool takes." min:"0s" max:"1m"`
}

type state struct {
	settings
	Rules
	world *world.World
	added []Resource
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs crafting.Plugin, which has the ores and smelts them.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{crafting.Name}, Parts: savedParts(), Configure: configure, Start: start}
}

func configure(s *engine.Setup) error {
	st := &state{world: s.World(), Rules: Rules{Chance: chance}, settings: settings{Delay: 1600 * time.Millisecond}}
	world.Provide(st.world, st)
	const afterVetoes = 100
	world.OnPriority(st.world, afterVetoes, st.use)
	classic.Ship(s, Name)
	catalog.Section[Resource](s, "resource", "What tools draw from the land.")
	catalog.ItemKey[Tool](s, "harvest_tool", "The sort of tool that it is, such as pick or axe.")
	catalog.ItemKey[Crop](s, "crop", "Makes it a plant that is picked with a double click.")
	catalog.ItemKey[Source](s, "source", "The resource that it holds while it is on the ground.")
	return engine.LoadSettings(s, &st.settings)
}

func start(w *world.World) error {
	st := stateOf(w)
	world.Every(w, sweepInterval, st.sweep)
	return st.check()
}

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// Chance is that of a swing bringing up its yield, from 0 to 1.
	Chance func(Swing) float64
}

// A Swing is one try at a yield.
type Swing struct {
	By       *world.Mobile
	Tool     *world.Item
	Resource Resource
	Yield    Yield
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

func chance(s Swing) float64 {
	skill, y := skills.Value(s.By, s.Resource.Skill), s.Yield
	if y.MinSkill == 0 {
		return max(skill/100, 0.01) // so that one who has no skill can learn
	}
	return (skill - y.MinSkill + 40) / 80
}
