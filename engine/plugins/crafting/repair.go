package crafting

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
)

func (b *bench) askRepair() {
	b.askItem(act.Action{Name: "crafting.repair"}, world.Aim{Prompt: "What will you repair?"}, b.repair)
}

// repair mends a weapon or armour that the trade can make. A failure wears it further.
func (b *bench) repair(it *world.Item) (outcome string, err error) {
	if it == nil || !martial(it.Kind()) || b.find(b.trade.Skill, it.Kind().ID) < 0 {
		return "", world.Denied("You cannot repair that with this tool.")
	}
	left, most := arms.Durability(it)
	if left == most {
		return "", world.Denied("That needs no repair.")
	}
	defer goods.UseUp(b.tool)
	b.makeNoise()
	if !skills.Try(b.by, b.trade.Skill, b.RepairChance(Repair{By: b.by, Tool: b.tool, Item: it, Skill: b.trade.Skill})) {
		arms.WearDown(it, 1)
		return "You fail to repair it.", nil
	}
	arms.WearDown(it, left-most)
	return "You repair it.", nil
}
