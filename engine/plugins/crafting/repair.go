package crafting

import (
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
)

func (b *bench) askRepair() {
	b.by.Client().Target(world.Aim{Prompt: "What will you repair?"}, func(t world.Target, err error) {
		if err == nil {
			b.report(b.repair(t.Item()))
		}
	})
}

// repair mends a weapon or armour that the trade can make. A failure wears it further.
func (b *bench) repair(it *world.Item) (outcome string, err error) {
	if err := b.ready(); err != nil {
		return "", err
	}
	if it == nil || !martial(it.Kind()) || b.find(b.trade.Skill, it.Kind().ID) < 0 {
		return "", world.Denied("You cannot repair that with this tool.")
	}
	left, most := arms.Durability(it)
	switch {
	case !it.Within(b.by.Backpack()):
		return "", world.Denied("That must be in your backpack.")
	case left == most:
		return "", world.Denied("That needs no repair.")
	}
	defer goods.UseUp(b.tool)
	b.by.PlaySound(b.trade.Sound)
	if !skills.Try(b.by, b.trade.Skill, b.RepairChance(Repair{By: b.by, Tool: b.tool, Item: it, Skill: b.trade.Skill})) {
		arms.WearDown(it, 1)
		return "You fail to repair it.", nil
	}
	arms.WearDown(it, left-most)
	return "You repair it.", nil
}
