package standard_test

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
)

func tradeWays() []way {
	return []way{
		{action: "produce.carve", by: "a corpse", set: func(g *stage) scene {
			var corpse *world.Item
			world.On(g.World(), func(e *combat.Died) { corpse = e.Corpse })
			combat.Kill(g.still("animal.cow"))
			knife := g.anna.Give("weapon.dagger", 1)
			return scene{steps: steps{g.use(knife), g.target(corpse)}, needs: things{corpse}, goods: items{knife}, done: g.told("You carve the corpse")}
		}},
		{action: "produce.carve", by: "a fish", set: func(g *stage) scene {
			knife, fish := g.anna.Give("weapon.dagger", 1), g.anna.Give("food.fish", 1)
			return scene{steps: steps{g.use(knife), g.target(fish)}, goods: items{knife, fish}, done: fish.Deleted}
		}},
		{action: "produce.shear", by: "a click", set: func(g *stage) scene {
			knife, sheep := g.anna.Give("weapon.dagger", 1), g.still("animal.sheep")
			return scene{steps: steps{g.use(knife), g.target(sheep)}, needs: things{sheep}, goods: items{knife}, done: g.told("gathered wool")}
		}},
		{action: "produce.whittle", by: "a click", set: func(g *stage) scene {
			knife, log := g.anna.Give("weapon.dagger", 1), g.anna.Give("supply.log", 1)
			return scene{steps: steps{g.use(knife), g.target(log)}, goods: items{knife, log}, done: log.Deleted}
		}},
	}
}
