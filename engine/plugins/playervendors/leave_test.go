package playervendors_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/designer"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// dress has a player put something on a hireling.
func dress(p *shardtest.Player, m *world.Mobile, it *world.Item) {
	p.Send(&packet.Lift{Serial: it.Serial(), Amount: 1}, &packet.Equip{Serial: it.Serial(), Layer: it.Kind().Layer, Wearer: m.Serial()})
}

// furnish gives the vendor 900 gold, and returns what else it gets.
func (g *shop) furnish() []*world.Item {
	robe := g.anna.Give("clothing.robe", 1)
	dress(g.anna, g.vendor, robe)
	require.Equal(g.t, g.vendor, robe.Place().Wearer())
	playervendors.SetGold(g.vendor, 900)
	return []*world.Item{robe, g.stock("weapon.katana", 1, "50"), g.stock("book.spellbook", 1, "")}
}

func TestNothingIsLostWhenAVendorGoes(t *testing.T) {
	for name, end := range map[string]func(*shop){
		"dismissed": func(g *shop) {
			g.anna.Say("vendor dismiss")
			g.anna.Press("Okay")
		},
		"killed":           func(g *shop) { combat.Kill(g.vendor) },
		"deleted":          func(g *shop) { g.vendor.Delete() },
		"its pack deleted": func(g *shop) { g.vendor.Backpack().Delete() },
		"its house deleted, with the owner away": func(g *shop) {
			g.anna.Quit()
			g.house.Delete()
		},
		"its house demolished": func(g *shop) {
			g.useSign()
			g.anna.Press("Demolish")
			g.anna.Press("Okay")
		},
		"its house given away": func(g *shop) {
			g.useSign()
			g.bruno.Teleport(g.anna.Mobile.Feet())
			g.anna.Press("Transfer")
			g.anna.Target(g.bruno.Mobile)
			g.bruno.Press("Yes")
		},
		"with the bank full": func(g *shop) {
			g.fill(g.anna.Mobile.Bank())
			g.vendor.Delete()
		},
		"its house deleted without the plugin": func(g *shop) {
			g.Stop()
			g.Start(standard.Plugin().Without(playervendors.Name))
			g.Item(g.house).Delete()
			g.Stop()
			g.Start(standard.Plugin())
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := newShop(t)
			things := g.furnish()
			end(g)
			g.Advance(2 * time.Second)
			g.Crash()
			g.Start()
			require.Nil(t, g.World().Mobile(g.vendor.Serial()))
			anna := g.Mobile(g.anna.Mobile)
			for _, it := range things {
				g.requireBanked(anna, g.Item(it))
			}
			require.EqualValues(t, 900, funds(anna))
			require.Zero(t, goods.Count(anna.Bank(), "clothing.shoes"), "it leaves in its own clothes")
		})
	}
}

// ServUO#4042: a vendor whose house was demolished dropped a check, though gold was kept in accounts.
func TestAVendorsGoldGoesToTheAccountWhereThatIsOn(t *testing.T) {
	g := newShop(t, "money.account_gold=true")
	playervendors.SetGold(g.vendor, 100_000)
	g.house.Delete()
	require.Equal(t, money.Funds{Account: 100_000}, money.FundsOf(g.anna.Mobile))
}

func TestAVendorsGoodsAreNoLootWhenItsHouseDecays(t *testing.T) {
	g := newShop(t, "houses.decay=2h", "houses.decay_loot=true")
	things := g.furnish()
	g.anna.Quit()
	g.Advance(5 * time.Hour)
	require.True(t, g.house.Deleted())
	g.requireBanked(g.anna.Mobile, things...)
	require.EqualValues(t, 900, funds(g.anna.Mobile))
}

func TestAVendorStepsAsideForANewWall(t *testing.T) {
	g := newShop(t)
	var err error
	g.house, err = houses.Build(g.anna.Mobile, "deed.foundation_7x7", g.anna.Near(30, 0))
	require.NoError(t, err)
	houses.SetPublic(g.house, true)
	g.vendor = g.hire(g.anna, playervendors.VendorContractKind, 0, 0)
	things := g.furnish()
	require.NoError(t, designer.Build(g.house, []world.DesignTile{{Graphic: 0x0007, Z: 7}}))
	g.Advance(time.Second)
	require.Equal(t, 1, g.vendor.Position().Distance(g.house.Position()))
	require.Equal(t, g.vendor, things[1].Carrier())
}

func TestGoodsWaitForTheAccountsNextCharacter(t *testing.T) {
	g := newShop(t)
	things := g.furnish()
	g.anna.Mobile.Delete()
	require.True(t, g.vendor.Deleted())
	g.Advance(3 * day)
	g.Restart()
	heir := g.JoinAs(shardtest.Login{Name: "Annika", Account: "Anna"})
	for _, it := range things {
		g.requireBanked(heir.Mobile, g.Item(it))
	}
	require.EqualValues(t, 900, money.FundsOf(heir.Mobile).Account)
}

func TestNothingStaysOfADeletedAccount(t *testing.T) {
	g := newShop(t)
	things, account := g.furnish(), g.anna.Mobile.Account()
	g.anna.Mobile.Delete()
	require.True(t, things[0].InVault())
	account.Delete()
	require.True(t, things[0].Deleted())
}

func TestAnotherCharacterInheritsTheVendor(t *testing.T) {
	g := newShop(t)
	g.anna.Quit()
	g.Advance(10 * time.Minute)
	heir := g.JoinAs(shardtest.Login{Name: "Annika", Account: "Anna"})
	g.anna.Mobile.Delete()
	g.Advance(2 * day)
	require.Equal(t, heir.Mobile, playervendors.OwnerOf(g.vendor))
	require.False(t, g.vendor.Deleted())
}

func TestAVendorKeepsToItsPost(t *testing.T) {
	g := newShop(t)
	g.anna.Say("remove thyself")
	g.anna.Target(g.vendor)
	g.Advance(time.Second)
	require.Equal(t, g.spot(0, 0), g.vendor.Feet())

	require.NoError(t, g.house.MoveTo(world.Ground(g.house.Map(), g.house.Position().Add(uo.Point{X: 100}))))
	g.Advance(time.Second)
	require.Equal(t, g.spot(0, 0), g.vendor.Feet())
	require.Equal(t, g.house, houses.At(g.vendor.Map(), g.vendor.Position()))
}

func TestAFriendsVendorGoesBackToTheFriend(t *testing.T) {
	for name, end := range map[string]func(*shop, *world.Mobile){
		"dismissed by the house's owner": func(g *shop, m *world.Mobile) {
			g.anna.Teleport(m.Feet())
			g.anna.Say("vendor dismiss")
			g.anna.Press("Okay")
		},
		"after a ban": func(g *shop, _ *world.Mobile) {
			g.anna.Say("I ban thee")
			g.anna.Target(g.bruno.Mobile)
			g.Advance(day + time.Minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := newShop(t)
			g.befriend(g.bruno)
			m := g.hire(g.bruno, playervendors.VendorContractKind, -1, -1)
			apple := g.NewItem("food.apple", 1, world.Inside(m.Backpack()))
			end(g, m)
			require.True(t, m.Deleted())
			g.requireBanked(g.bruno.Mobile, apple)
		})
	}
}
