package standard_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/trade"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestADeathFindsThingsWhereverTheyAre(t *testing.T) {
	t.Parallel()
	for name, stow := range map[string]func(*stage, *world.Item){
		"in the backpack": func(*stage, *world.Item) {},
		"on the cursor":   func(g *stage, bag *world.Item) { g.anna.Send(&packet.Lift{Serial: bag.Serial(), Amount: 1}) },
		"in a trade":      func(g *stage, bag *world.Item) { g.anna.Drop(bag, g.bruno.Mobile) },
	} {
		t.Run(name, func(t *testing.T) {
			g := newStage(t)
			bag := g.anna.Give(goods.BagKind, 1)
			pouch := g.NewItem("container.pouch", 1, world.Inside(bag))
			book, ruby := g.NewItem("book.spellbook", 1, world.Inside(pouch)), g.NewItem("gem.ruby", 1, world.Inside(pouch))
			stow(g, bag)
			combat.Kill(g.me)
			require.True(t, book.Within(g.me.Backpack()), "what is blessed stays")
			require.True(t, ruby.Within(bag) && bag.Place().Container().Is(combat.CorpseKind), "the rest is loot")
		})
	}
}

func TestNoLoadIsMovedByATrick(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	home, away := g.me.Feet(), g.anna.Near(100, 0)
	gate := g.put(fixtures.GateKind)
	require.NoError(t, fixtures.SetDestination(gate, travel.Spot{At: away.Point()}))
	ore := g.NewItem("supply.iron_ore", 32, g.anna.Near(0, 1))
	g.anna.Send(&packet.Lift{Serial: ore.Serial(), Amount: 32})
	g.anna.Use(gate)
	require.Equal(t, home, g.me.Feet(), "on the cursor, through a gate")

	g.me.Bounce()
	require.NoError(t, ore.MoveTo(world.CarriedBy(g.me)))
	g.me.SetStat(uo.Str, 10)
	g.anna.Drop(ore, g.bruno.Mobile)
	require.False(t, ore.Within(g.me.Backpack()))
	require.ErrorContains(t, travel.Can(g.me, travel.Journey{To: travel.Spot{Map: away.Map(), At: away.Point()}}), "You carry too much", "in a trade, by magic")
}

func TestAHiddenGateIsShut(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{fixtures.GateKind, fixtures.MoongateKind} {
		g := newStage(t)
		gate := g.put(kind)
		_ = fixtures.SetDestination(gate, travel.Spot{At: g.anna.Near(100, 0).Point()}) // a ring has its own
		gate.SetHidden(true)
		g.anna.Walk(uo.East, 1)
		require.Equal(t, gate.Place(), g.me.Feet())
		require.Empty(t, g.anna.Gumps())
	}
}

func TestAHouseKeepsStrangersOut(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	middle := g.anna.Near(0, 60)
	castle, err := houses.Build(g.me, "deed.castle", middle)
	require.NoError(t, err)
	inside := func(o world.Object) bool { return houses.At(o.Map(), o.Position()) == castle }

	for _, p := range []*shardtest.Player{g.anna, g.bruno} {
		combat.Kill(p.Mobile)
		p.Teleport(middle)
		require.NoError(t, combat.Resurrect(p.Mobile))
		require.Equal(t, p == g.anna, inside(p.Mobile), "dying is no way in")
	}

	camp, err := spawners.New(g.anna.Near(20, 0), spawners.Spec{Entries: []spawners.Entry{{Kind: "animal.rat"}}, Count: 50, Range: 20})
	require.NoError(t, err)
	require.NotEmpty(t, spawners.SpawnOf(camp))
	require.False(t, slices.ContainsFunc(spawners.SpawnOf(camp), inside), "nothing spawns in the courtyard")

	roll := g.NewItem("supply.bandage", 5, g.anna.Near(1, 0))
	g.anna.Say("I wish to lock this down")
	g.anna.Target(roll)
	g.bruno.Teleport(middle)
	for _, p := range []*shardtest.Player{g.anna, g.bruno} {
		p.Send(&packet.UseItemOn{Item: roll.Serial(), Target: p.Mobile.Serial()})
		require.Equal(t, 4, roll.Amount(), "only the owner uses up what is locked down")
	}
	require.NoError(t, travel.Send(g.bruno.Mobile, travel.Journey{To: travel.Here(camp), Hop: true}), "a stranger may hop out")
	require.Error(t, travel.Send(g.bruno.Mobile, travel.Journey{To: travel.Here(roll), Hop: true}))
}

func TestMoneyAndTradesAreEvents(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	var seen []string
	world.On(g.World(), func(e *money.Transfer) {
		seen = append(seen, fmt.Sprint(e.Account.Name(), " ", e.How, " ", e.Amount, " ", e.Currency, " ", e.Why))
	})
	var trades []trade.Traded
	world.On(g.World(), func(e *trade.Traded) { trades = append(trades, *e) })
	vendor := g.still("townsfolk.provisioner")
	g.still(money.BankerKind)

	require.NoError(t, money.Credit(g.me.Account(), 9000))
	g.anna.Say("withdraw 100")
	g.anna.Say("check 5000")
	g.anna.Say("vendor buy")
	g.anna.Buy(map[string]int{"apple": 2})
	ruby := g.anna.Give("gem.ruby", 1)
	g.anna.Sell(vendor, g.anna.Give("gem.amber", 1), 1)
	require.Error(t, money.Pay(g.me, 1e9))
	tokens := money.Tokens("food.bread", "loaves")
	require.NoError(t, tokens.Give(g.me, 3))
	require.NoError(t, tokens.Pay(g.me, 2))

	g.anna.Drop(ruby, g.bruno.Mobile)
	hers, his := shardtest.Received[*packet.TradeOpen](g.anna)[0].Box, shardtest.Received[*packet.TradeOpen](g.bruno)[0].Box
	g.bruno.Send(&packet.TradeOfferGold{TradeFunds: packet.TradeFunds{Box: his, Gold: 40}}, &packet.TradeAccept{Box: his, Accepted: true})
	g.anna.Send(&packet.TradeAccept{Box: hers, Accepted: true})

	require.Equal(t, []string{
		"Anna received 9000 gold ", "Anna withdrawn 100 gold money.bank", "Anna check written 5000 gold money.bank",
		"Anna paid 6 gold vendors.deal", "Anna received 25 gold vendors.deal", "Anna received 3 loaves ", "Anna paid 2 loaves ",
		"Anna received 40 gold trade.trade", "Bruno paid 40 gold trade.trade",
	}, seen)
	require.Equal(t, []trade.Traded{{Offers: [2]trade.Offer{{By: g.bruno.Mobile, Gold: 40}, {By: g.me, Items: []*world.Item{ruby}}}}}, trades)
}
