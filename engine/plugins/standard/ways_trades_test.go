package standard_test

import (
	"time"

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
		{action: "produce.process", by: "a click", set: func(g *stage) scene {
			wool, wheel := g.anna.Give("supply.wool", 1), g.put("decoration.static")
			wheel.SetGraphic(0x1015)
			return scene{steps: steps{g.use(wool), g.target(wheel), func() { g.Advance(4 * time.Second) }}, needs: things{wheel}, goods: items{wool}, done: wool.Deleted}
		}},
		{action: "produce.assemble", by: "a click", set: func(g *stage) scene {
			axle, gears := g.anna.Give("supply.axle", 1), g.anna.Give("supply.gears", 1)
			return scene{steps: steps{g.use(axle), g.target(gears)}, goods: items{axle, gears}, done: gears.Deleted}
		}},
		{action: "crafting.recycle", by: "the gump", set: func(g *stage) scene {
			forge, tongs, mace := g.put("fixture.forge"), g.anna.Give("tool.tongs", 1), g.anna.Give("weapon.mace", 1)
			g.put("fixture.anvil")
			return scene{steps: steps{g.use(tongs), g.press("Smelt"), g.target(mace)}, needs: things{forge}, goods: items{tongs, mace}, done: mace.Deleted}
		}},
	}
}
