package standard_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/packet"
)

func TestEveryStockChargeCanBeMetFromAccountGoldAlone(t *testing.T) {
	const price, savings = 30, 1000
	s := shardtest.Options{Set: []string{"money.account_gold=true", "starter.gold=0", "pets.stable_fee=30", "raffle.price=30"}}.New(t, standard.Plugin())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	require.NoError(t, money.Credit(anna.Mobile.Account(), savings))
	left := int64(savings)
	charged := func(amount int) {
		t.Helper()
		left -= int64(amount)
		require.Equal(t, money.Funds{Account: left}, money.FundsOf(anna.Mobile), anna.Journal())
	}

	const buy = 6103
	anna.Choose(s.NewMobile("townsfolk.mage", anna.Near(0, 1)), buy)
	ware := anna.Shop()[0]
	anna.Buy(map[string]int{ware.Name: 1})
	require.Positive(t, ware.Price)
	charged(ware.Price)

	cat := s.NewMobile("animal.cat", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(cat, anna.Mobile))
	s.NewMobile("townsfolk.stablemaster", anna.Near(2, 2))
	anna.Say("stable")
	anna.Target(cat)
	require.True(t, followers.IsParked(cat))
	charged(price)

	stone := s.NewItem(raffle.StoneKind, 1, anna.Near(-1, 0))
	require.NoError(t, raffle.Open(stone, raffle.Terms{Plot: image.Rect(100, 100, 120, 120)}))
	anna.Use(stone)
	anna.Press("Yes")
	require.Equal(t, 1, raffle.Tickets(stone))
	charged(price)

	bruno.Drop(bruno.Give("gem.ruby", 1), anna.Mobile)
	hers, his := shardtest.Received[*packet.TradeOpen](anna)[0].Box, shardtest.Received[*packet.TradeOpen](bruno)[0].Box
	anna.Send(&packet.TradeOfferGold{TradeFunds: packet.TradeFunds{Box: hers, Gold: price}}, &packet.TradeAccept{Box: hers, Accepted: true})
	bruno.Send(&packet.TradeAccept{Box: his, Accepted: true})
	require.Equal(t, 1, goods.Count(anna.Mobile.Backpack(), "gem.ruby"))
	charged(price)
}
