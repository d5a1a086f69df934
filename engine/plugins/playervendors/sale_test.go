package playervendors_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestPricesShowInTooltips(t *testing.T) {
	g := newShop(t)
	g.bruno.Use(g.vendor)
	for answer, want := range map[string]string{
		"1,500 <b>fine</b>": "Price: 1,500\nThe seller says: \"(b)fine(/b)\"",
		"0":                 "Price: 0",
		"100000000":         "Price: 100,000,000",
		"100000001":         "Not for sale",
		"-5":                "Not for sale",
		"5k":                "Not for sale\nThe seller says: \"5k\"",
	} {
		require.Contains(t, g.bruno.Tooltip(g.stock("weapon.dagger", 1, answer)), want)
	}

	bag := g.stock("container.bag", 1, "reagents")
	apple := g.anna.Give("food.apple", 3)
	g.anna.Drop(apple, bag)
	g.anna.Answer("9")
	g.bruno.Use(bag)
	require.Contains(t, g.bruno.Tooltip(apple), "Price: 9")
	g.anna.Say("vendor status")
	g.anna.Press("Set a price")
	g.anna.Target(bag)
	g.anna.Answer("20")
	require.Contains(t, g.bruno.Tooltip(apple), "Sold with its container")

	g.anna.Drop(bag, g.anna.Mobile)
	require.NotContains(t, g.anna.Tooltip(bag), "Price")
	require.Empty(t, append(world.Parts(bag), world.Parts(apple)...))
}

func TestPricesShowInLabelsBeforeTooltips(t *testing.T) {
	g := newShop(t, "shard.expansion=UOR")
	dagger := g.stock("weapon.dagger", 1, "40 sharp")
	g.bruno.Say("vendor browse")
	g.bruno.Click(dagger)
	require.Contains(t, g.bruno.Journal(), "Price: 40\nThe seller says: \"sharp\"")
}

// ServUO#1214: vendors took no payment from the bank.
func TestACustomerPaysFromPackAndBank(t *testing.T) {
	g := newShop(t)
	dagger, apples := g.stock("weapon.dagger", 1, "6000"), g.stock("food.apple", 20, "100")
	g.buy(g.bruno, dagger)
	require.Contains(t, g.bruno.Journal(), "You cannot afford that.")

	require.NoError(t, money.Deposit(g.bruno.Mobile, 1100))
	g.buy(g.bruno, dagger)
	require.True(t, dagger.Within(g.bruno.Mobile.Backpack()))
	require.Equal(t, playervendors.Offer{Price: playervendors.NotForSale}, playervendors.OfferOf(dagger))

	g.fill(g.bruno.Mobile.Backpack())
	g.fill(g.bruno.Mobile.Bank())
	g.buy(g.bruno, apples)
	require.Contains(t, g.bruno.Journal(), "There is no room")
	require.EqualValues(t, 100, funds(g.bruno.Mobile))

	require.NoError(t, goods.Take(g.bruno.Mobile.Bank(), goods.Lot{Kind: "book.spellbook", Amount: 1}))
	g.bruno.Choose(apples, 6103)
	g.bruno.Press("Buy it")
	g.requireBanked(g.bruno.Mobile, apples)
	require.Equal(t, []int64{0, 6100}, []int64{funds(g.bruno.Mobile), playervendors.Gold(g.vendor)})
}

func TestWhatIsBoughtIsWhatWasShown(t *testing.T) {
	type lot struct{ bag, gems *world.Item }
	for name, change := range map[string]func(*shop, lot){
		"a new price": func(g *shop, l lot) {
			require.NoError(g.t, playervendors.SetOffer(l.bag, playervendors.Offer{Price: 4000}))
		},
		"the bag emptied": func(g *shop, l lot) { g.anna.Drop(l.gems, g.anna.Mobile) },
		"the pile split":  func(g *shop, l lot) { g.anna.Send(&packet.Lift{Serial: l.gems.Serial(), Amount: 9}) },
		"a pile merged":   func(g *shop, l lot) { g.anna.Drop(g.anna.Give("gem.diamond", 1), l.gems) },
		"the bag dyed":    func(_ *shop, l lot) { l.bag.SetHue(5) },
		"the bag held":    func(g *shop, l lot) { g.anna.Send(&packet.Lift{Serial: l.bag.Serial(), Amount: 1}) },
		"taken and put back": func(g *shop, l lot) {
			g.anna.Drop(l.bag, g.vendor.Backpack())
			g.anna.Answer("100")
		},
		"sold to another": func(g *shop, l lot) {
			carl := g.guest("Carl")
			carl.Give(goods.GoldKind, 100)
			g.buy(carl, l.bag)
			require.Equal(g.t, carl.Mobile, l.gems.Carrier())
		},
		"the vendor gone": func(g *shop, _ lot) { g.vendor.Delete() },
		"a hook's veto": func(g *shop, _ lot) {
			world.On(g.World(), func(e *playervendors.Selling) { e.Deny("No.") })
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := newShop(t)
			bag := g.stock("container.bag", 1, "100")
			gems := g.anna.Give("gem.diamond", 10)
			g.anna.Drop(gems, bag)
			g.ask(g.bruno, gems)
			require.Contains(t, g.bruno.Gump().Text(), "10 diamond")
			change(g, lot{bag, gems})
			g.bruno.Journal()
			g.bruno.Press("Buy it")
			require.NotEmpty(t, g.bruno.Journal())
			require.NotEqual(t, g.bruno.Mobile, bag.Carrier())
			require.EqualValues(t, 5000, funds(g.bruno.Mobile))
		})
	}
}

func TestAnotherSaleSpoilsNoOffer(t *testing.T) {
	g := newShop(t)
	first, second := g.stock("food.apple", 5, "10"), g.stock("food.apple", 5, "10")
	carl := g.guest("Carl")
	carl.Give(goods.GoldKind, 10)
	g.ask(g.bruno, first)
	g.buy(carl, second)
	g.bruno.Press("Buy it")
	require.Equal(t, []int{5, 5}, []int{goods.Count(g.bruno.Mobile.Backpack(), "food.apple"), goods.Count(carl.Mobile.Backpack(), "food.apple")})
}

func TestNoPileJoinsOneThatHasAPrice(t *testing.T) {
	g := newShop(t)
	pile := g.stock("food.apple", 5, "10")
	g.anna.Drop(g.anna.Give("food.apple", 100), pile)
	require.Equal(t, 5, pile.Amount())
}

// Sphere Source-X#831: to open a bag on a player's vendor counted as snooping, and cost karma.
func TestBrowsingIsNoSnooping(t *testing.T) {
	g := newShop(t)
	bag := g.stock("container.bag", 1, "")
	g.bruno.Mobile.SetSkill(uo.Snooping, 0)
	g.bruno.Use(g.vendor.Backpack())
	g.bruno.Use(bag)
	require.True(t, g.bruno.Mobile.Client().Watches(bag))
	require.Zero(t, renown.Karma(g.bruno.Mobile))
}

func TestNothingIsDoneToGoods(t *testing.T) {
	use := func(p *shardtest.Player, it *world.Item) { p.Use(it) }
	aim := func(p *shardtest.Player, it *world.Item) {
		if p.Targeting() {
			p.Target(it)
		}
	}
	with := func(tool string) func(*shop, *shardtest.Player, *world.Item) {
		return func(_ *shop, p *shardtest.Player, it *world.Item) {
			use(p, p.Give(tool, 1))
			require.True(t, p.Targeting(), tool)
			aim(p, it)
		}
	}
	skill := func(s uo.Skill) func(*shop, *shardtest.Player, *world.Item) {
		return func(g *shop, p *shardtest.Player, it *world.Item) {
			p.Send(&packet.UseSkill{Skill: s})
			aim(p, it)
			g.Advance(10 * time.Second)
		}
	}
	cast := func(scroll string) func(*shop, *shardtest.Player, *world.Item) {
		return func(g *shop, p *shardtest.Player, it *world.Item) {
			use(p, p.Give(scroll, 1))
			g.Advance(3 * time.Second)
			require.True(t, p.Targeting(), scroll)
			aim(p, it)
		}
	}
	click := func(g *shop, p *shardtest.Player, it *world.Item) {
		use(p, it)
		g.Advance(3 * time.Second)
		require.False(t, p.Targeting())
	}
	for name, c := range map[string]struct {
		kind string
		do   func(*shop, *shardtest.Player, *world.Item)
	}{
		"eat": {"food.apple", click}, "drink": {"potion.agility", click}, "cast from": {"scroll.heal", click}, "craft with": {"tool.sewing_kit", click},
		"dye": {"clothing.robe", with("tool.dye_tub")}, "cut": {"clothing.robe", with("tool.scissors")}, "chop": {"container.wooden_box", with("weapon.hatchet")},
		"steal": {"gem.diamond", skill(uo.Stealing)}, "poison": {"potion.poison", skill(uo.Poisoning)},
		"trap": {"container.wooden_box", cast("scroll.magic_trap")}, "lock": {"container.wooden_box", cast("scroll.magic_lock")},
		"mark": {"magic.rune", cast("scroll.mark")},
	} {
		t.Run(name, func(t *testing.T) {
			g := newShop(t)
			it := g.stock(c.kind, 1, "10")
			before := g.vendor.Backpack().Changes()
			for _, p := range []*shardtest.Player{g.bruno, g.anna} {
				for s := range uo.Skill(uo.SkillCount) {
					p.Mobile.SetSkill(s, 1200)
				}
				p.Mobile.SetStat(uo.Int, 100)
				p.Mobile.SetVital(uo.Mana, 100)
				c.do(g, p, it)
				require.Equal(t, before, g.vendor.Backpack().Changes(), p.Mobile.Name())
			}
		})
	}
}

func TestACustomerOnlyLooks(t *testing.T) {
	g := newShop(t)
	box := g.stock("container.wooden_box", 1, "10")
	g.bruno.Use(g.vendor)
	g.bruno.Send(&packet.Lift{Serial: box.Serial(), Amount: 1})
	require.Nil(t, g.bruno.Mobile.Held())
	apple := g.bruno.Give("food.apple", 1)
	for _, on := range []world.Object{g.vendor, g.vendor.Backpack(), box} {
		g.bruno.Drop(apple, on)
		require.Equal(t, g.bruno.Mobile, apple.Carrier())
	}

	require.NoError(t, traps.Arm(box, traps.Setting{Trap: "explosion", Level: 3}))
	g.bruno.Use(box)
	require.Contains(t, g.bruno.Journal(), "That is trapped")
	g.ask(g.bruno, box)
	require.Contains(t, g.bruno.Gump().Text(), "(trapped)")

	g.ask(g.anna, box)
	require.Contains(t, g.anna.Journal(), "You own this shop")
	g.ask(g.bruno, g.stock("food.apple", 1, "mine"))
	require.Contains(t, g.bruno.Journal(), "not for sale")
}

func TestTheFullestGumpsFitTheSmallestWindow(t *testing.T) {
	g := newShop(t)
	fits := func(p *shardtest.Player) {
		t.Helper()
		for _, e := range p.Gump().Elements() {
			require.True(t, e.Bounds.In(image.Rect(0, 0, 640, 480)), e.Bounds)
		}
	}
	bag := g.stock("container.bag", 1, "100000000 "+strings.Repeat("WW ", 39))
	for range 124 {
		g.NewItem("deed.small_stone_house", 1, world.Inside(bag))
	}
	g.ask(g.bruno, bag)
	fits(g.bruno)
	g.bruno.Press("Next")
	fits(g.bruno)

	playervendors.SetGold(g.vendor, money.MaxAmount)
	g.anna.Use(g.vendor)
	fits(g.anna)
	g.anna.Press("Looks")
	fits(g.anna)
	g.anna.Use(g.hire(g.anna, playervendors.BarkeeperContractKind, -1, -1))
	fits(g.anna)
}

func TestSomethingMadeForASaleComesFromTheVault(t *testing.T) {
	g := newShop(t)
	it := g.NewItem("food.apple", 1, world.InVault(g.World()))
	require.NoError(t, playervendors.Sell(playervendors.Sale{Vendor: g.vendor, Buyer: g.bruno.Mobile, Item: it, Price: 7}))
	require.Equal(t, g.bruno.Mobile, it.Carrier())
	require.EqualValues(t, 7, playervendors.Gold(g.vendor))
}
