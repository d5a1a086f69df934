package playervendors_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/world"
)

const day = 24 * time.Hour

func TestWagesFollowTheStockAndTheShardsOwnTime(t *testing.T) {
	g := newShop(t)
	sword, apple := g.stock("weapon.katana", 1, "100,000"), g.stock("food.apple", 1, "a sample")
	g.anna.Drop(g.anna.Give(goods.GoldKind, 500), g.vendor)
	g.anna.Use(g.vendor)
	require.Regexp(t, `(?s)Wage for a day.*662.*2 more days`, g.anna.Gump().Text())

	g.Advance(time.Hour)
	g.Crash()
	g.Advance(30 * day)
	g.Start()
	var paid [][2]int64
	world.On(g.World(), func(e *playervendors.WagePaid) { paid = append(paid, [2]int64{e.Wage, e.Gold}) })
	g.Advance(22 * time.Hour)
	require.Empty(t, paid)
	g.Advance(2 * day)
	require.Equal(t, [][2]int64{{662, 0}, {662, 324}}, paid)

	g.Advance(day)
	require.Nil(t, g.World().Mobile(g.vendor.Serial()))
	g.anna = g.Join("Anna")
	require.Regexp(t, `(?s)cannot be paid for another day.*could not be paid`, g.anna.Journal())
	g.requireBanked(g.anna.Mobile, g.Item(sword), g.Item(apple))
	require.EqualValues(t, 176, funds(g.anna.Mobile))
}

func TestGoldIsPaidInAndCollected(t *testing.T) {
	g := newShop(t)
	me := g.anna.Mobile
	require.NoError(t, money.Deposit(me, 2_000_000))
	g.anna.Use(g.vendor)
	for _, c := range []struct {
		button, amount string
		held           int64
	}{
		{"Collect", "", 0}, {"Pay in", "", 60}, {"Pay in", "999,940", 1_000_000}, {"Pay in", "1", 1_000_000},
		{"Collect", "-1", 1_000_000}, {"Collect", "0", 1_000_000}, {"Collect", "1000001", 1_000_000}, {"Pay in", "999999999999999", 1_000_000},
		{"Collect", "all", 1_000_000}, {"Collect", "250", 999_750}, {"Collect", "", 0},
	} {
		g.anna.Type("Amount", c.amount)
		g.anna.Press(c.button)
		require.NotEmpty(t, g.anna.Journal(), c)
		require.Equal(t, []int64{c.held, 2_000_000 - c.held}, []int64{playervendors.Gold(g.vendor), funds(me)}, c)
	}
}

func TestGoldWaitsForRoom(t *testing.T) {
	g := newShop(t)
	playervendors.SetGold(g.vendor, 700)
	g.bruno.Say("vendor collect")
	require.Contains(t, g.bruno.Journal(), "does not work for you")
	g.fill(g.anna.Mobile.Backpack())
	g.fill(g.anna.Mobile.Bank())
	g.anna.Say("vendor collect")
	require.Contains(t, g.anna.Journal(), "I will keep it")
	require.EqualValues(t, 700, playervendors.Gold(g.vendor))

	require.NoError(t, goods.Take(g.anna.Mobile.Bank(), goods.Lot{Kind: "book.spellbook", Amount: 1}))
	g.anna.Say(g.vendor.Name() + " collect")
	require.EqualValues(t, 700, money.FundsOf(g.anna.Mobile).Bank)
}
