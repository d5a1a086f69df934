package crafting

import (
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
// A chance of 1 or more is certain.
type Rules struct {
	// Chance is that of making something. It is zero for a recipe that is beyond the mobile.
	Chance func(Work) float64
	// Exceptional is the chance that what has been made is exceptional.
	Exceptional func(Work) float64
	// Waste is how much of one of its materials a failure loses.
	Waste func(Work, goods.Lot) int
	// RepairChance is that of mending an item.
	RepairChance func(Repair) float64
	// SmeltChance is that of turning a pile of ore into ingots.
	SmeltChance func(Smelting) float64
}

// Work is one try at a recipe.
type Work struct {
	By     *world.Mobile
	Tool   *world.Item
	Recipe Recipe
}

// A Repair is one try at mending a weapon or a piece of armour.
type Repair struct {
	By         *world.Mobile
	Tool, Item *world.Item
	Skill      uo.Skill
}

// A Smelting is one try at a pile of ore.
type Smelting struct {
	By   *world.Mobile
	Pile *world.Item
	Ore  Ore
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

func classicRules() Rules {
	return Rules{
		Chance:       chance,
		Exceptional:  func(w Work) float64 { return RulesOf(w.By.World()).Chance(w) - 0.6 },
		Waste:        func(_ Work, lot goods.Lot) int { return max(lot.Amount/2, 1) },
		RepairChance: repairChance,
		SmeltChance:  func(s Smelting) float64 { return (skills.Value(s.By, uo.Mining) - s.Ore.Difficulty + 25) / 50 },
	}
}

func repairChance(r Repair) float64 {
	left, most := arms.Durability(r.Item)
	lost := 1 - float64(left)/float64(most)
	return (skills.Value(r.By, r.Skill) + 50 - 125*lost) / 50
}

// chance goes on rising beyond 1, so that an easy recipe is exceptional more often.
func chance(w Work) float64 {
	m, r := w.By, w.Recipe
	skill, floor := skills.Value(m, r.Skill), stateOf(m.World()).current().trades[r.Skill].Floor
	if skill < r.MinSkill {
		return 0
	}
	return floor + (1-floor)*(skill-r.MinSkill)/(r.MaxSkill-r.MinSkill)
}
