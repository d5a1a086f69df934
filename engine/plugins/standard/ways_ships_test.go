package standard_test

import (
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func shipWays() []way {
	return []way{
		{action: "ships.launch", by: "a deed", atSea: true, set: func(g *stage) scene {
			deed := g.anna.Give("ship_deed.small", 1)
			return scene{steps: steps{g.use(deed), g.targetGround(5, 0)}, needs: things{deed}, done: deed.Deleted}
		}},
		{action: "ships.board", by: "a plank", atSea: true, ghostly: true, set: func(g *stage) scene {
			ship := g.launch()
			return scene{steps: steps{g.use(g.fitting("ship.plank"))}, done: func() bool { return ships.At(g.me.Map(), g.me.Position()) == ship }}
		}},
		{action: "ships.command", by: "speech", atSea: true, ghostly: true, set: func(g *stage) scene {
			g.launch()
			g.anna.Use(g.fitting("ship.plank"))
			return scene{steps: steps{g.say("raise anchor")}, done: g.told("anchor raised")}
		}},
		{action: "ships.command", by: "the helm", atSea: true, set: func(g *stage) scene {
			ship := g.launch()
			g.anna.Use(g.fitting("ship.plank"))
			g.anna.Say("raise anchor")
			g.anna.Use(g.fitting("ship.tillerman"))
			from := ship.Position()
			return scene{steps: steps{g.send(&packet.SteerBoat{Speed: 1})}, done: func() bool { return ship.Position() != from }}
		}},
		{action: "ships.dock", by: "the tiller man", atSea: true, set: func(g *stage) scene {
			ship := g.launch()
			return scene{steps: steps{g.use(g.fitting("ship.tillerman")), g.press("Yes")}, done: ship.Deleted}
		}},
	}
}

func (g *stage) launch() *world.Item {
	ship, err := ships.Launch(g.me, "ship_deed.small", g.me.Map(), g.anna.Near(5, 0).Point())
	require.NoError(g.t, err)
	return ship
}

// fitting returns the first item of a kind.
func (g *stage) fitting(kind string) *world.Item {
	for _, o := range g.me.Map().Contents() {
		if it, ok := o.(*world.Item); ok && it.Is(kind) {
			return it
		}
	}
	return nil
}
