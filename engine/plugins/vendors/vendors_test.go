package vendors_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func shopping(shop vendors.Shop) engine.Plugin {
	return engine.Plugin{
		Name: "shopping", Includes: []engine.Plugin{goods.Plugin(), money.Plugin(), followers.Plugin(), skills.Plugin(), vendors.Plugin()},
		Configure: func(s *engine.Setup) error {
			s.Mobile(vendors.Vendor{ID: "keeper", Title: "the keeper", Shop: shop}.Kind(), world.MobileKind{ID: "dog", Name: "a dog", Body: 0xD9})
			return nil
		},
	}
}

func market(t *testing.T, gold int, shop vendors.Shop) (*shardtest.Shard, *shardtest.Player, *world.Mobile) {
	s := shardtest.New(t, shopping(shop))
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	anna.Give(goods.GoldKind, gold)
	return s, anna, s.NewMobile("keeper", anna.Near(2, 0))
}

func wares(list ...vendors.Ware) vendors.Shop { return vendors.Shop{Wares: list} }

func TestAPlayerBuysAndSells(t *testing.T) {
	s, anna, keeper := market(t, 100, wares(
		vendors.Ware{Kind: "no.such", Price: 1}, vendors.Ware{Kind: "food.apple", Price: 3, Pays: 1}, vendors.Ware{Kind: goods.BagKind, Price: 6, Pays: 3, Stock: 2},
		vendors.Ware{Kind: "gem.ruby", Pays: 40}, vendors.Ware{Kind: "dog", Price: 10},
	))
	s.NewMobile("keeper", anna.Near(5, 0)).SetName("Zed")
	anna.Say("vendor buy")
	require.Equal(t, []shardtest.Offer{{Name: "apple", Price: 3, Amount: 20}, {Name: "bag", Price: 6, Amount: 2}, {Name: "a dog", Price: 10, Amount: 20}}, anna.Shop())
	anna.Buy(map[string]int{"apple": 5, "bag": 2, "a dog": 1})
	require.Contains(t, anna.Journal(), "That comes to 37 gold.")
	pack := anna.Mobile.Backpack()
	require.Equal(t, []int{63, 5, 2, 1}, []int{goods.Count(pack, goods.GoldKind), goods.Count(pack, "food.apple"), goods.Count(pack, goods.BagKind), followers.UsedSlots(anna.Mobile)})

	anna.Choose(keeper, 6103)
	require.Len(t, anna.Shop(), 2, "the bags are sold out")
	anna.Buy(map[string]int{"a dog": 5})
	require.Equal(t, "You have too many followers already.", anna.Journal())
	anna.Say("Zed buy")
	require.Len(t, anna.Shop(), 3, "each vendor has a stock of its own")

	full := anna.Give(goods.BagKind, 1)
	ruby, heirloom := s.NewItem("gem.ruby", 3, world.Inside(full)), anna.Give("gem.ruby", 1)
	require.NoError(t, goods.SetLootType(heirloom, goods.Blessed))
	anna.Choose(keeper, 6104)
	require.Len(t, shardtest.Received[*packet.SellList](anna)[0].Items, 4, "the apples, two empty bags and the rubies")
	for _, refused := range [][]packet.Sale{
		{{Serial: ruby.Serial(), Amount: 2}, {Serial: ruby.Serial(), Amount: 2}}, {{Serial: full.Serial(), Amount: 1}}, {{Serial: heirloom.Serial(), Amount: 1}},
		{{Serial: ruby.Serial(), Amount: 1}, {Serial: s.NewItem("gem.ruby", 1, anna.Near(0, 0)).Serial(), Amount: 1}}, {{Serial: 1, Amount: 1}},
	} {
		anna.Send(&packet.Sell{Vendor: keeper.Serial(), Items: refused})
	}
	require.Equal(t, []int{63, 3}, []int{goods.Count(pack, goods.GoldKind), ruby.Amount()})
	anna.Sell(keeper, ruby, 2)
	require.Equal(t, []int{143, 1}, []int{goods.Count(pack, goods.GoldKind), ruby.Amount()})
}

func TestAnOrderBeyondTheBuyersFundsChangesNothingWhateverItsQuantities(t *testing.T) {
	var dear []vendors.Ware
	for range 250 {
		dear = append(dear, vendors.Ware{Kind: "gem.diamond", Price: 1 << 30, Stock: 999})
	}
	dear[1].Price = math.MaxInt32
	s, anna, keeper := market(t, 1000, wares(dear...))
	anna.Choose(keeper, 6103)
	shown := shardtest.Received[*packet.ContainerContents](anna)[0].Items
	slices.Reverse(shown)
	line := func(i, amount int) packet.Purchase { return packet.Purchase{Serial: shown[i].Serial, Amount: amount} }
	var everything []packet.Purchase
	for i := range shown {
		everything = append(everything, line(i, 999))
	}
	before := s.World().Counts().Items
	for _, order := range [][]packet.Purchase{
		{line(0, 4)}, {line(0, 2), line(2, 2)}, {line(1, 2), line(0, 0)}, {line(0, 65535)}, everything, slices.Repeat([]packet.Purchase{line(0, 512)}, 4000),
		{{Serial: 1, Amount: 1}},
	} {
		anna.Send(&packet.Buy{Vendor: keeper.Serial(), Items: order})
		require.Regexp(t, "cannot afford|do not have", anna.Journal())
	}
	require.Equal(t, money.Funds{Pack: 1000}, money.FundsOf(anna.Mobile))
	require.Equal(t, before, s.World().Counts().Items)
}

func TestADealIsCheckedAgainWhenTheOrderArrives(t *testing.T) {
	s, anna, keeper := market(t, 100, wares(vendors.Ware{Kind: "food.apple", Price: 3}))
	home, closed := anna.Near(0, 0), false
	world.On(s.World(), func(e *vendors.Deal) {
		if closed {
			e.Deny("We are closed.")
		}
	})
	for want, spoil := range map[string]func(){
		"That is too far away.":             func() { anna.Teleport(anna.Near(11, 0)) },
		"You are dead, and cannot do that.": func() { anna.Mobile.Die(nil) },
		"We are closed.":                    func() { closed = true },
	} {
		closed = false
		anna.Mobile.Revive()
		anna.Teleport(home)
		anna.Choose(keeper, 6103)
		spoil()
		anna.Buy(map[string]int{"apple": 1})
		require.Equal(t, want, anna.Journal())
	}
	require.Equal(t, money.Funds{Pack: 100}, money.FundsOf(anna.Mobile))
}

func TestStockAdaptsToDemandAndIsNotSaved(t *testing.T) {
	s, anna, keeper := market(t, 10000, wares(vendors.Ware{Kind: "supply.feather", Price: 1, Stock: 300}))
	visit := func(after time.Duration, buy int) int {
		s.Advance(after)
		anna.Choose(keeper, 6103)
		had := anna.Shop()[0].Amount
		anna.Buy(map[string]int{"feather": min(buy, had)})
		return had
	}
	const later = time.Hour + time.Second
	var stocks []int
	for _, buy := range []int{999, 999, 999, 360, 359, 321, 0, 0, 0, 0, 0, 0, 5} {
		stocks = append(stocks, visit(later, buy))
	}
	require.Equal(t, []int{300, 600, 999, 999, 999, 640, 640, 320, 160, 80, 40, 20, 20}, stocks)
	require.Equal(t, 15, visit(time.Hour, 0), "it is not yet over an hour")
	s.Restart()
	anna = s.Join("Anna")
	require.Equal(t, 300, visit(0, 0))
}

func TestATokenVendorTakesNoGold(t *testing.T) {
	rubies := money.Tokens("gem.ruby", "rubies")
	_, anna, keeper := market(t, 1000, vendors.Shop{Currency: &rubies, Wares: []vendors.Ware{{Kind: "tool.saw", Price: 3, Pays: 2}}})
	anna.Give("gem.ruby", 4)
	for _, saws := range []int{2, 1} {
		anna.Choose(keeper, 6103)
		anna.Buy(map[string]int{"saw": saws})
	}
	require.Contains(t, anna.Journal(), "My prices are in rubies. You have 4.\nYou cannot afford that.")
	anna.Sell(keeper, anna.Give("tool.saw", 1), 1)
	pack := anna.Mobile.Backpack()
	require.Equal(t, []int{1000, 3, 1}, []int{goods.Count(pack, goods.GoldKind), goods.Count(pack, "gem.ruby"), goods.Count(pack, "tool.saw")})
}
