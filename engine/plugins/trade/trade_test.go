package trade_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A trader is a player with a trade's window open, and one thing on offer.
type trader struct {
	*shardtest.Player
	box, offer *world.Item
}

func (t trader) accept() { t.Send(&packet.TradeAccept{Box: t.box.Serial(), Accepted: true}) }

func (t trader) offerGold(gold uint32) {
	t.Send(&packet.TradeOfferGold{TradeFunds: packet.TradeFunds{Box: t.box.Serial(), Gold: gold}})
}

func (t trader) has(it *world.Item) bool { return it.Within(t.Mobile.Backpack()) }

func (t trader) ticks() [2]bool {
	all := shardtest.Received[*packet.TradeTicks](t.Player)
	return [2]bool{all[len(all)-1].Accepted, all[len(all)-1].PartnerAccepted}
}

// haggle has Anna offer a mace, and Bruno a bag with five rubies.
func haggle(t *testing.T) (s *shardtest.Shard, anna, bruno trader, rubies *world.Item) {
	s = shardtest.New(t, standard.Plugin())
	anna.Player, bruno.Player = s.Join("Anna"), s.Join("Bruno")
	anna.offer, bruno.offer = anna.Give("weapon.mace", 1), bruno.Give(goods.BagKind, 1)
	rubies = s.NewItem("gem.ruby", 5, world.Inside(bruno.offer))
	anna.Drop(anna.offer, bruno.Mobile)
	for _, p := range []*trader{&anna, &bruno} {
		p.box = s.World().Item(shardtest.Received[*packet.TradeOpen](p.Player)[0].Box)
	}
	bruno.Drop(bruno.offer, bruno.box)
	return s, anna, bruno, rubies
}

func TestATradeOutlastsARedrawingOfEitherPlayer(t *testing.T) {
	_, anna, bruno, _ := haggle(t)
	anna.Send(&packet.Resync{})
	anna.Mobile.SetHair(world.Hair{Graphic: 0x203C})
	for _, who := range []trader{anna, bruno} {
		who.See(func(p *client.Picture) {
			require.Len(t, p.Contents(anna.box.Serial()), 1)
			require.Len(t, p.Contents(bruno.box.Serial()), 1)
		})
		who.accept()
	}
	require.True(t, anna.has(bruno.offer))
	require.True(t, bruno.has(anna.offer))
}

func TestTwoPlayersSwapItemsAndGold(t *testing.T) {
	s, anna, bruno, rubies := haggle(t)
	anna.Use(bruno.offer)
	anna.See(func(p *client.Picture) {
		require.Len(t, p.Contents(bruno.box.Serial()), 1)
		require.Equal(t, 5, p.Contents(bruno.offer.Serial())[0].Amount)
	})
	anna.Drop(rubies, anna.Mobile)
	anna.Drop(anna.Give("tool.saw", 1), bruno.offer)
	require.Equal(t, []int{1, 2}, []int{anna.box.Count(), bruno.box.Count()}, "she can look, but not touch")
	require.ErrorIs(t, anna.Mobile.CanReach(rubies), world.ErrNotYours)
	carl := s.Join("Carl")
	carl.Drop(carl.Give("tool.saw", 1), anna.Mobile)
	require.Contains(t, carl.Journal(), "One of you is trading already.")
	require.False(t, carl.Mobile.CanSee(anna.offer))

	anna.offerGold(1001)
	bruno.offerGold(100)
	anna.accept()
	bruno.accept()
	require.Equal(t, "Anna does not have that much gold.", bruno.Journal(), "his window shows the offer")
	anna.offerGold(400)
	anna.accept()
	bruno.accept()
	require.Equal(t, "You receive 300 gold.", bruno.Journal())
	require.True(t, anna.has(rubies) && bruno.has(anna.offer) && anna.box.Deleted() && bruno.box.Deleted())
	require.Equal(t, []int64{700, 1300}, []int64{money.FundsOf(anna.Mobile).Total(), money.FundsOf(bruno.Mobile).Total()})
	require.Len(t, shardtest.Received[*packet.TradeClose](anna.Player), 1)
}

func TestAnyChangeClearsBothAcceptances(t *testing.T) {
	for name, change := range map[string]func(bruno trader, rubies *world.Item){
		"gold":      func(b trader, _ *world.Item) { b.offerGold(1) },
		"added":     func(b trader, _ *world.Item) { b.Drop(b.Give("tool.saw", 1), b.offer) },
		"taken out": func(b trader, r *world.Item) { b.Send(&packet.Lift{Serial: r.Serial(), Amount: 4}) },
		"deleted":   func(_ trader, r *world.Item) { r.Delete() },
		"shrunk":    func(b trader, r *world.Item) { require.NoError(t, r.SetAmount(1)); b.accept() },
		"worn out":  func(b trader, _ *world.Item) { arms.WearDown(b.offer, 1); b.accept() },
	} {
		_, anna, bruno, rubies := haggle(t)
		anna.accept()
		require.Equal(t, [2]bool{false, true}, bruno.ticks())
		change(bruno, rubies)
		require.Equal(t, [2]bool{}, anna.ticks(), name)
		bruno.accept()
		require.False(t, bruno.has(anna.offer), name)
	}
}

func TestHoweverATradeEndsEachKeepsTheirOwn(t *testing.T) {
	for name, end := range map[string]func(anna, bruno trader){
		"cancel":   func(a, _ trader) { a.Send(&packet.TradeCancel{Box: a.box.Serial()}) },
		"walk":     func(_, b trader) { b.Walk(uo.East, 3) },
		"teleport": func(_, b trader) { b.Teleport(b.Near(1, 0)) },
		"quit":     func(_, b trader) { b.Quit() },
		"hide":     func(a, b trader) { b.Mobile.SetHidden(true); a.Journal(); b.Mobile.SetHidden(false); a.accept() },
		"box gone": func(_, b trader) { b.box.Delete() },
		"while held": func(a, b trader) {
			a.Send(&packet.Lift{Serial: a.offer.Serial(), Amount: 1})
			b.Quit()
			a.Quit()
		},
	} {
		_, anna, bruno, rubies := haggle(t)
		bruno.accept()
		end(anna, bruno)
		require.True(t, anna.has(anna.offer) && bruno.has(rubies) && anna.box.Deleted() && bruno.box.Deleted(), name)
	}

	_, anna, bruno, rubies := haggle(t)
	combat.Kill(bruno.Mobile)
	require.True(t, anna.has(anna.offer))
	require.True(t, rubies.Place().Container().Place().Container().Is(combat.CorpseKind), "a trade is no safe from death")
}

func TestAFullBackpackHoldsUpATrade(t *testing.T) {
	_, anna, bruno, _ := haggle(t)
	bruno.Give("supply.log", int(400-bruno.Mobile.Backpack().Weight())/2)
	anna.accept()
	bruno.accept()
	require.Contains(t, anna.Journal(), "Bruno cannot carry that much.")
	require.True(t, anna.offer.Within(anna.box))
}

func TestAnEquipMacroDuringATradeLosesNothing(t *testing.T) {
	s, anna, bruno, _ := haggle(t)
	spare := anna.Give("weapon.club", 1)
	anna.Send(&packet.EquipMacro{Items: []uo.Serial{anna.offer.Serial(), bruno.offer.Serial(), spare.Serial()}})
	anna.Equip(anna.offer) // her hand is taken by her katana
	anna.Send(&packet.UnequipMacro{Layers: []uo.Layer{uo.LayerVendorSell}})
	require.True(t, anna.offer.Within(anna.box) && anna.has(spare) && bruno.offer.Within(bruno.box))
	require.NoError(t, anna.Mobile.CanReach(anna.offer))
	require.NoError(t, s.World().Check())
}

func TestAfterACrashInMidTradeEachItemIsBackWithItsOwner(t *testing.T) {
	s, anna, bruno, rubies := haggle(t)
	anna.accept()
	s.Crash()
	s.Start()
	require.True(t, s.Item(anna.offer).Within(s.Mobile(anna.Mobile).Backpack()))
	require.True(t, s.Item(rubies).Within(s.Mobile(bruno.Mobile).Backpack()))
	require.Nil(t, s.Item(anna.box))
}

func TestAnOldClientIsToldOfGoldOnceAndBeforeItAccepts(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna, bruno := trader{Player: s.Join("Anna")}, trader{Player: s.JoinAs(shardtest.Login{Name: "Bruno", Version: uo.SinceHighSeas})}
	anna.Drop(anna.Give("weapon.mace", 1), bruno.Mobile)
	anna.box, bruno.box = anna.Mobile.Worn(uo.LayerVendorSell), bruno.Mobile.Worn(uo.LayerVendorSell)
	bruno.Journal()
	for _, typed := range []uint32{5, 50, 500} {
		anna.offerGold(typed)
	}
	s.Advance(time.Second)
	require.Equal(t, "Anna offers 500 gold.", bruno.Journal())

	anna.offerGold(5)
	anna.accept()
	bruno.accept()
	require.Equal(t, "Anna offers 5 gold.", bruno.Journal())
	require.Equal(t, [2]bool{false, true}, bruno.ticks())
	bruno.accept()
	require.Equal(t, "You receive 5 gold.", bruno.Journal())
}
