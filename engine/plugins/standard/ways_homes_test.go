package standard_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func homeWays() []way {
	return []way{{action: "designer.design", by: "the sign", set: func(g *stage) scene {
		house, err := houses.Build(g.me, "deed.foundation_7x7", g.anna.Near(0, 30))
		require.NoError(g.t, err)
		require.NoError(g.t, money.Deposit(g.me, 500))
		g.anna.Teleport(g.anna.Near(-2, 34))
		near, bare := slices.Collect(g.me.Map().Items(g.me.Position(), 1)), house.Design()
		sign := near[slices.IndexFunc(near, func(it *world.Item) bool { return it.Is("house.sign") })]
		return scene{
			steps: steps{g.use(sign), g.press("Design"), g.send(&packet.DesignAdd{Graphic: 7}), g.send(&packet.DesignCommit{}), g.press("Yes")},
			done:  func() bool { return house.Design() != bare },
		}
	}}}
}
