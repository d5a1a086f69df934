package playervendors_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestAContractIsRefused(t *testing.T) {
	g := newShop(t, "playervendors.vendors=2")
	refused := func(p *shardtest.Player, kind string, dx, dy int, why string) {
		t.Helper()
		require.Nil(t, g.hire(p, kind, dx, dy))
		require.Contains(t, p.Journal(), why)
	}
	const vendor, barkeeper = playervendors.VendorContractKind, playervendors.BarkeeperContractKind
	refused(g.anna, vendor, 10, 0, "stand in a house")
	refused(g.bruno, vendor, -1, -1, "at least a friend")
	refused(g.anna, vendor, 0, 0, "works there already")
	refused(g.anna, vendor, 0, 2, "block a door")
	g.befriend(g.bruno)
	refused(g.bruno, barkeeper, -1, -1, "at least a co-owner")

	houses.SetPublic(g.house, false)
	refused(g.anna, vendor, -1, -1, "must be public")
	houses.SetPublic(g.house, true)
	g.fill(g.anna.Mobile.Bank())
	houses.Pack(g.anna.Mobile, g.anna.Give("food.apple", 1))
	refused(g.anna, vendor, -1, -1, "overfull")

	require.NotNil(t, g.hire(g.bruno, vendor, -1, -1))
	refused(g.bruno, vendor, -2, -1, "no room for another")

	g.useSign()
	g.anna.Press("Make private")
	require.Contains(t, g.anna.Journal(), "must be dismissed first")
}

func TestATavernSellsTheContracts(t *testing.T) {
	g := newShop(t)
	g.bruno.Teleport(g.spot(20, 0))
	g.NewMobile("townsfolk.innkeeper", g.bruno.Near(1, 0))
	g.bruno.Say("vendor buy")
	g.bruno.Buy(map[string]int{"contract of employment": 1, "barkeep contract": 1})
	require.EqualValues(t, 5000-2*1252, funds(g.bruno.Mobile))
}

func TestAVendorHoldsSoManyItems(t *testing.T) {
	g := newShop(t)
	g.fill(g.vendor.Backpack())
	apple := g.anna.Give("food.apple", 1)
	g.anna.Drop(apple, g.vendor)
	require.Equal(t, g.anna.Mobile, apple.Carrier())
	require.Equal(t, 125, g.vendor.Backpack().Count())
}

// ModernUO#1451: a vendor's customisation was broken. ServUO#4814: its hair could not be dyed.
func TestTheOwnerChangesTheLooks(t *testing.T) {
	g := newShop(t)
	m := g.vendor
	g.anna.Use(m)
	g.anna.Press("Looks")
	require.Greater(t, g.anna.Gump().Y, 240+44, "below the feet of one who stands next to the player")
	if m.Female() {
		g.anna.Press("Sex")
	}
	for _, button := range []string{"Skin", "Hair", "Beard", "Dye", "Sex"} {
		before := m.Looks()
		g.anna.Press(button)
		require.NotEqual(t, before, m.Looks(), button)
	}
	name := m.Name()
	for _, bad := range []string{"", "<b>", "GM Tom"} {
		g.anna.Type("Name", bad)
		g.anna.Press("Hair")
		require.Equal(t, name, m.Name())
	}
	g.anna.Type("Name", "Tom")
	g.anna.Type("Title", "of Anna's Arms")
	g.anna.Press("Okay")
	require.Contains(t, g.bruno.Tooltip(m), "Tom of Anna's Arms")

	shoes, robe := m.Worn(uo.LayerShoes), g.bruno.Give("clothing.robe", 1)
	dress(g.bruno, m, robe)
	g.bruno.Send(&packet.Lift{Serial: shoes.Serial(), Amount: 1})
	g.anna.Send(&packet.Lift{Serial: m.Backpack().Serial(), Amount: 1})
	require.Equal(t, []*world.Mobile{g.bruno.Mobile, m, nil}, []*world.Mobile{robe.Carrier(), shoes.Carrier(), m.Backpack().Place().Holder()})
	g.anna.Drop(shoes, g.anna.Mobile)
	require.Equal(t, g.anna.Mobile, shoes.Carrier())
}

func TestABarkeeperPoursAndGossips(t *testing.T) {
	g := newShop(t)
	m := g.hire(g.anna, playervendors.BarkeeperContractKind, -2, -2)
	tip := func(amount int) string {
		g.bruno.Journal()
		g.bruno.Drop(g.bruno.Give(goods.GoldKind, amount), m)
		return g.bruno.Journal()
	}
	require.NoError(t, goods.Take(g.bruno.Mobile.Backpack(), goods.Lot{Kind: goods.GoldKind, Amount: 5000}))
	g.bruno.Teleport(g.spot(-2, -1))
	require.Contains(t, tip(1), "It would not be fair")
	g.anna.Use(m)
	g.anna.Type("Keyword 2", "Dragon")
	g.anna.Type("Rumour 2", "It sleeps in Destard.")
	g.anna.Type("For a tip", "Try the cellar.")
	g.anna.Press("Learn these")

	g.Restart()
	m, g.house, g.bruno = g.Mobile(m), g.Item(g.house), g.Join("Bruno")
	g.bruno.Say("Any dragons about?")
	require.Contains(t, g.bruno.Journal(), "It sleeps in Destard.")
	require.Contains(t, tip(51), "so large a tip")
	require.Contains(t, tip(50), "Try the cellar.")
	require.EqualValues(t, 52, funds(g.bruno.Mobile))

	g.bruno.Say("vendor buy")
	require.NotEmpty(t, g.bruno.Shop())
	require.False(t, g.bruno.Targeting(), "only the nearest answers")
	shardtest.Received[*packet.BuyList](g.bruno)
	g.bruno.Teleport(g.spot(2, 0))
	g.bruno.Say("vendor buy dragon")
	require.True(t, g.bruno.Targeting())
	require.Empty(t, shardtest.Received[*packet.BuyList](g.bruno))
	require.NotContains(t, g.bruno.Journal(), "Destard")

	g.bruno.Say(m.Name() + " dismiss")
	require.Empty(t, g.bruno.Gumps())
	g.anna = g.Join("Anna")
	g.anna.Use(m)
	g.anna.Press("Dismiss")
	g.anna.Press("Okay")
	require.True(t, m.Deleted())
}
