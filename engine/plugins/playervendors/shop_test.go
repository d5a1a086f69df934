package playervendors_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A shop is Anna's public house, with her vendor in the middle. Bruno is a customer with 5,000 gold.
type shop struct {
	*shardtest.Shard
	t           *testing.T
	anna, bruno *shardtest.Player
	house       *world.Item
	vendor      *world.Mobile
}

func newShop(t *testing.T, set ...string) *shop {
	t.Parallel()
	g := &shop{Shard: shardtest.Options{Set: append([]string{"shard.expansion=AOS"}, set...)}.New(t, standard.Plugin()), t: t}
	g.anna = g.Join("Anna")
	var err error
	g.house, err = houses.Build(g.anna.Mobile, "deed.small_stone_house", g.anna.Near(0, 30))
	require.NoError(t, err)
	houses.SetPublic(g.house, true)
	g.anna, g.bruno = g.guest("Anna"), g.guest("Bruno")
	g.bruno.Give(goods.GoldKind, 5000)
	g.vendor = g.hire(g.anna, playervendors.VendorContractKind, 0, 0)
	require.NotNil(t, g.vendor, g.anna.Journal())
	g.anna.Teleport(g.spot(1, 0))
	return g
}

func (g *shop) spot(dx, dy int) world.Place {
	return world.Ground(g.house.Map(), g.house.Position().Add(uo.Point{X: dx, Y: dy, Z: 7}))
}

// guest has a player come in with nothing.
func (g *shop) guest(name string) *shardtest.Player {
	p := g.anna
	if name != "Anna" {
		p = g.Join(name)
	}
	for _, box := range []*world.Item{p.Mobile.Backpack(), p.Mobile.Bank()} {
		for it := range box.Contents() {
			it.Delete()
		}
	}
	p.Teleport(g.spot(0, 1))
	p.Journal()
	return p
}

// hire returns whom a contract has made, or nil.
func (g *shop) hire(p *shardtest.Player, kind string, dx, dy int) *world.Mobile {
	p.Teleport(g.spot(dx, dy))
	contract := p.Give(kind, 1)
	p.Use(contract)
	defer contract.Delete()
	for m := range g.house.Map().Mobiles(p.Mobile.Position(), 0) {
		if contract.Deleted() && playervendors.OwnerOf(m) == p.Mobile {
			return m
		}
	}
	return nil
}

func (g *shop) befriend(p *shardtest.Player) {
	g.useSign()
	g.anna.Press("Friends")
	g.anna.Press("Add")
	g.anna.Target(p.Mobile)
	require.Equal(g.t, houses.Friend, houses.RankOf(g.house, p.Mobile))
	for range g.anna.Gumps() {
		g.anna.CloseGump()
	}
	g.anna.Teleport(g.spot(1, 0))
}

func (g *shop) useSign() {
	for it := range g.house.Map().Items(g.house.Position(), 6) {
		if it.Is("house.sign") {
			g.anna.Teleport(it.Place())
			g.anna.Use(it)
		}
	}
}

// stock has Anna hand her vendor something new, and answer its question.
func (g *shop) stock(kind string, amount int, answer string) *world.Item {
	it := g.anna.Give(kind, amount)
	g.anna.Drop(it, g.vendor)
	g.anna.Answer(answer)
	require.True(g.t, it.Within(g.vendor.Backpack()))
	return it
}

func (g *shop) ask(p *shardtest.Player, it *world.Item) {
	p.Say("vendor buy")
	p.Target(it)
}

func (g *shop) buy(p *shardtest.Player, it *world.Item) {
	g.ask(p, it)
	p.Press("Buy it")
}

func (g *shop) fill(box *world.Item) {
	for box.Count() < box.Kind().Container.MaxItems {
		g.NewItem("book.spellbook", 1, world.Inside(box).Overfill())
	}
}

func (g *shop) requireBanked(m *world.Mobile, items ...*world.Item) {
	g.t.Helper()
	require.False(g.t, slices.ContainsFunc(items, func(it *world.Item) bool { return !it.Within(m.Bank()) }), "all is in the bank box")
}

func funds(m *world.Mobile) int64 { return money.FundsOf(m).Total() }
