package standard_test

import (
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func seaWays() []way {
	return []way{
		{action: "harvest.swing", by: "a fishing pole", set: func(g *stage) scene {
			pole, water := g.anna.Give("tool.fishing_pole", 1), g.put("resource.water")
			return scene{steps: steps{g.use(pole), g.target(water)}, needs: things{pole, water}, done: g.told("You pull out")}
		}},
		{action: "fishing.swallow", by: "a click", set: func(g *stage) scene {
			fish := g.anna.Give("sea.prized_fish", 1)
			return scene{steps: steps{g.use(fish)}, goods: []*world.Item{fish}, done: g.told("You swallow")}
		}},
		{action: "fishing.net", by: "a click", set: func(g *stage) scene {
			net, water := g.anna.Give("sea.special_net", 1), g.put("resource.deep_water")
			return scene{steps: steps{g.use(net), g.target(water)}, needs: things{water}, goods: []*world.Item{net}, done: net.Deleted}
		}},
		{action: "fishing.uncork", by: "a click", set: func(g *stage) scene {
			bottle := g.anna.Give("sea.message_in_a_bottle", 1)
			return scene{steps: steps{g.use(bottle)}, goods: []*world.Item{bottle}, done: bottle.Deleted}
		}},
		{action: "fishing.read", by: "a click", unseen: true, set: func(g *stage) scene {
			message := g.anna.Give("sea.sos_1", 1)
			return scene{steps: steps{g.use(message)}, needs: things{message}, done: func() bool { return len(g.anna.Gumps()) > 0 }}
		}},
		{action: "cartography.read", by: "decoding", unseen: true, set: func(g *stage) scene {
			it := g.anna.Give("map.treasure_1", 1)
			return scene{steps: steps{g.use(it)}, goods: []*world.Item{it}, done: g.told("You successfully decode")}
		}},
		{action: "cartography.plot", by: "the map's window", unseen: true, set: func(g *stage) scene {
			it := g.anna.Give("map.britain", 1)
			g.anna.Use(it)
			toggle := &packet.MapPin{Serial: it.Serial(), Action: packet.PinToggleEditing}
			return scene{steps: steps{g.send(toggle)}, goods: []*world.Item{it}, done: func() bool {
				return slices.ContainsFunc(shardtest.Received[*packet.MapPin](g.anna), func(p *packet.MapPin) bool { return p.Number == 1 })
			}}
		}},
		{action: "cartography.dig", by: "a shovel", set: func(g *stage) scene {
			it, shovel := g.buried(), g.anna.Give("tool.shovel", 1)
			return scene{steps: steps{g.use(shovel), g.targetGround(1, 0)}, needs: things{it, shovel}, done: g.told("You begin to dig")}
		}},
		{action: "cartography.dig", by: "a menu", set: func(g *stage) scene {
			it, shovel := g.buried(), g.anna.Give("tool.shovel", 1)
			return scene{steps: steps{g.choose(it, 6148), g.targetGround(1, 0)}, needs: things{it, shovel}, done: g.told("You begin to dig")}
		}},
		{action: "cartography.remove", by: "a menu", set: func(g *stage) scene {
			var chest *world.Item
			world.On(g.World(), func(e *world.Placed) {
				if e.Item.Is("treasure.chest") {
					chest = e.Item
				}
			})
			g.buried()
			g.anna.Use(g.anna.Give("tool.shovel", 1))
			g.targetGround(1, 0)()
			g.Advance(time.Minute)
			return scene{steps: steps{g.choose(chest, 6149), g.press("Okay")}, needs: things{chest}, done: chest.Deleted}
		}},
	}
}

// buried returns a map in Anna's backpack whose treasure lies beside her.
func (g *stage) buried() *world.Item {
	it := g.anna.Give("map.treasure_1", 1)
	require.NoError(g.t, cartography.Bury(it, cartography.Site{Map: g.me.Map(), At: g.me.Position().Step(uo.East)}))
	return it
}
