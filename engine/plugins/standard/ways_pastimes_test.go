package standard_test

import (
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func pastimeWays() []way {
	butte := func(g *stage) *world.Item {
		goods.Wear(g.me, "weapon.bow")
		g.anna.Give("supply.arrow", 1)
		return g.NewItem("pastime.archery_butte", 1, g.anna.Near(-5, 0))
	}
	return []way{
		{action: "pastimes.practise", by: "a click", set: func(g *stage) scene {
			g.me.SetSkill(uo.Wrestling, 0)
			dummy := g.put("pastime.training_dummy")
			return scene{steps: steps{g.use(dummy)}, needs: things{dummy}, done: func() bool { return dummy.Graphic() != dummy.Kind().Graphic }}
		}},
		{action: "pastimes.shoot", by: "a click", set: func(g *stage) scene {
			it := butte(g)
			return scene{steps: steps{g.use(it)}, needs: things{it}, done: g.told("Score")}
		}},
		{action: "pastimes.gather", by: "a click", set: func(g *stage) scene {
			it := butte(g)
			g.anna.Use(it)
			g.anna.Teleport(g.anna.Near(-4, 0))
			return scene{steps: steps{g.use(it)}, needs: things{it}, done: g.told("You gather")}
		}},
		{action: "pastimes.throw", by: "a click", set: func(g *stage) scene {
			goods.Wear(g.me, "weapon.dagger")
			board := g.NewItem("pastime.dart_board", 1, g.anna.Near(-3, 0))
			return scene{steps: steps{g.use(board)}, needs: things{board}, done: g.told("and scores")}
		}},
		{action: "pastimes.roll", by: "a click", set: func(g *stage) scene {
			dice := g.put("game.dice")
			return scene{steps: steps{g.use(dice)}, needs: things{dice}, done: g.told("rolls")}
		}},
		{action: "pastimes.reset", by: "a menu", set: func(g *stage) scene {
			board := g.put("game.chess_board")
			g.anna.Use(board)
			return scene{steps: steps{g.choose(board, 6162)}, needs: things{board}, done: g.told("a new game")}
		}},
		{action: "harvest.pick", by: "a click", set: func(g *stage) scene {
			plant := g.put("crop.wheat_plant")
			return scene{steps: steps{g.use(plant)}, needs: things{plant}, done: plant.Deleted}
		}},
		{action: "fixtures.invoke", by: "a word", set: func(g *stage) scene {
			g.anna.Teleport(world.Ground(g.me.Map(), uo.Point{X: 421, Y: 3281}))
			pillar := g.put("fixture.serpent_pillar")
			return scene{steps: steps{g.say("doracron")}, needs: things{pillar}, done: func() bool { return g.me.Position().X > 5000 }}
		}},
	}
}
