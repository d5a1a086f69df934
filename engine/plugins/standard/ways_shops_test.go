package standard_test

import (
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/boards"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// enterShop has Anna stand in someone's public house.
func (g *stage) enterShop(owner *world.Mobile) {
	at := g.anna.Near(0, 30)
	house, err := houses.Build(owner, "deed.small_stone_house", at)
	require.NoError(g.t, err)
	houses.SetPublic(house, true)
	g.anna.Teleport(at)
}

func (g *stage) hired(owner *world.Mobile, hire func(*world.Mobile, world.Place) (*world.Mobile, error)) *world.Mobile {
	g.enterShop(owner)
	m, err := hire(owner, g.anna.Near(1, 0))
	require.NoError(g.t, err)
	return m
}

func shopWays() []way {
	return []way{
		{action: "playervendors.hire", by: "a click", set: func(g *stage) scene {
			g.enterShop(g.me)
			contract := g.anna.Give(playervendors.VendorContractKind, 1)
			return scene{steps: steps{g.use(contract)}, goods: items{contract}, done: contract.Deleted}
		}},
		{action: "playervendors.manage", by: "its gump", set: func(g *stage) scene {
			m := g.hired(g.me, playervendors.HireVendor)
			playervendors.SetGold(m, 10)
			return scene{steps: steps{g.use(m), g.press("Collect")}, needs: things{m}, done: func() bool { return playervendors.Gold(m) == 0 && !m.Deleted() }}
		}},
		{action: "playervendors.manage", by: "speech", set: func(g *stage) scene {
			m := g.hired(g.me, playervendors.HireBarkeeper)
			return scene{steps: steps{g.say("vendor dismiss"), g.press("Okay")}, needs: things{m}, done: m.Deleted}
		}},
		{action: "playervendors.shop", by: "speech", set: func(g *stage) scene {
			m := g.hired(g.bruno.Mobile, playervendors.HireVendor)
			apple := g.NewItem("food.apple", 1, world.Inside(m.Backpack()))
			require.NoError(g.t, playervendors.SetOffer(apple, playervendors.Offer{}))
			return scene{steps: steps{g.say("vendor buy"), g.target(apple), g.press("Buy it")}, needs: things{m, apple}, done: g.told("Thank you")}
		}},
		{action: "playervendors.tip", by: "a drop", set: func(g *stage) scene {
			m := g.hired(g.bruno.Mobile, playervendors.HireBarkeeper)
			playervendors.SetGossip(m, playervendors.Gossip{Tip: "Psst."})
			coin := g.anna.Give(goods.GoldKind, 1)
			return scene{steps: steps{func() { g.anna.Drop(coin, m) }}, needs: things{m}, done: g.told("Psst.")}
		}},
		{action: "boards.read", by: "a click", unseen: true, set: func(g *stage) scene {
			board := g.put(boards.Kind)
			opened := func() bool { return len(shardtest.Received[*packet.BoardOpen](g.anna)) > 0 }
			return scene{steps: steps{g.use(board)}, needs: things{board}, done: opened}
		}},
		{action: "boards.post", by: "the window", unseen: true, set: func(g *stage) scene {
			board := g.put(boards.Kind)
			post := &packet.BoardPost{Board: board.Serial(), Subject: "Rats", Lines: []string{"Help!"}}
			return scene{steps: steps{g.send(post)}, needs: things{board}, done: func() bool { return len(boards.Posts(board)) > 0 }}
		}},
	}
}
