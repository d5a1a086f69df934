package guilds

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
)

// A guildstone is an add-on, so the rules of houses decide who places it and what becomes of it.
const stoneKind = "guilds.stone"

// Dedicate makes an item of the kind "guilds.stone" the guild's. A guild may have any number, or none.
func (g *Guild) Dedicate(stone *world.Item) {
	if former := guildOfStone(stone); former != nil {
		former.removeFromStones(stone)
	}
	g.addToStones(stone)
	stone.InvalidateTooltip()
}

func guildOfStone(stone *world.Item) *Guild {
	for g := range All(stone.World()) {
		if _, has := g.stones[world.RefTo(stone)]; has {
			return g
		}
	}
	return nil
}

func useStone(e *world.Use) {
	by, stone := e.By, e.Target.(*world.Item)
	if g := guildOfStone(stone); g != nil {
		g.show(by)
		return
	}
	if own := Of(by); own != nil {
		act.Do(by, act.Action{Name: "guilds.dedicate", With: stone, Stealthy: true}, func() error {
			if !mayDedicate(by, stone) {
				return world.Denied("Only an owner of the house can give the stone to a guild.")
			}
			own.Dedicate(stone)
			by.Tell("The stone now bears the name of your guild.")
			return nil
		})
	}
	showOwnGuild(by)
}

func mayDedicate(m *world.Mobile, stone *world.Item) bool {
	if !houses.Listed(m.World()) {
		return true
	}
	return houses.RankOf(houses.At(stone.Map(), stone.Position()), m) >= houses.CoOwner
}

func nameStone(stone world.Object, name *string) {
	if g := guildOfStone(stone.(*world.Item)); g != nil {
		*name += " of " + g.String()
	}
}

func labelStone(e *world.Label)      { nameStone(e.Target, &e.Text) }
func describeStone(t *world.Tooltip) { nameStone(t.Of, &t.Name) }
