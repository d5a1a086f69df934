package crafting

import (
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
// A chance of 1 or more is certain.
type Rules struct {
	// Chance is that of making something. It is zero for a recipe that is beyond the mobile.
	Chance func(*world.Mobile, Recipe) float64
	// Exceptional is the chance that what has been made is exceptional.
	Exceptional func(*world.Mobile, Recipe) float64
	// Waste is how much of an amount of material a failure loses.
	Waste func(amount int) int
	// RepairChance is that of mending an item that has lost a share, from 0 to 1, of its durability.
	RepairChance func(m *world.Mobile, s uo.Skill, lost float64) float64
	// SmeltChance is that of turning a pile of ore into ingots.
	SmeltChance func(*world.Mobile, Ore) float64
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &workshopOf(w).Rules }

func classicRules() Rules {
	return Rules{
		Chance:      chance,
		Exceptional: func(m *world.Mobile, r Recipe) float64 { return RulesOf(m.World()).Chance(m, r) - 0.6 },
		Waste:       func(amount int) int { return max(amount/2, 1) },
		RepairChance: func(m *world.Mobile, s uo.Skill, lost float64) float64 {
			return (skills.Value(m, s) + 50 - 125*lost) / 50
		},
		SmeltChance: func(m *world.Mobile, o Ore) float64 { return (skills.Value(m, uo.Mining) - o.Difficulty + 25) / 50 },
	}
}

// chance goes on rising beyond 1, so that an easy recipe is exceptional more often.
func chance(m *world.Mobile, r Recipe) float64 {
	skill, floor := skills.Value(m, r.Skill), workshopOf(m.World()).trades[r.Skill].Floor
	if skill < r.MinSkill {
		return 0
	}
	return floor + (1-floor)*(skill-r.MinSkill)/(r.MaxSkill-r.MinSkill)
}
