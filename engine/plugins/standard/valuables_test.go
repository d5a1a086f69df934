package standard_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	ruby, sword, bag, junk = "gem.ruby", "weapon.katana", goods.BagKind, "tool.scissors"
	smallHouse             = "deed.small_stone_house"
	rubyPrice, swordPrice  = 7, 30
	// packLimit and bankLimit are small, so that they are often reached.
	packLimit, bankLimit = 12, 10
)

func crampedTown() engine.Plugin {
	return engine.Plugin{Name: "town", Includes: []engine.Plugin{standard.Plugin()}, Configure: func(s *engine.Setup) error {
		s.Mobile(vendors.Vendor{ID: "trader", Shop: vendors.Shop{Wares: []vendors.Ware{
			{Kind: ruby, Price: rubyPrice, Stock: 999}, {Kind: sword, Price: swordPrice, Stock: 999},
		}}}.Kind())
		for _, kind := range []string{goods.BackpackKind, bag} {
			s.EditItem(kind, func(k *world.ItemKind) { k.Container = &world.Container{MaxItems: packLimit, MaxWeight: 80} })
		}
		return nil
	}}
}

// A market is three players at a bank, with a shop, a chest and a house.
type market struct {
	*shardtest.Shard
	t       *testing.T
	r       *rand.Rand
	players [3]*shardtest.Player // nil while logged out
	worth   int64                // of all valuables, as they should be
	done    map[string]int       // what has had an effect
}

func (mk *market) at(dx, dy, z int) world.Place {
	return world.Ground(mk.World().Map("Felucca"), uo.Point{X: 1000 + dx, Y: 1000 + dy, Z: z})
}

// The bank is at the sign of the house. Players are asked to put things down on two tiles only.
func (mk *market) bank() world.Place  { return mk.at(2, 5, 0) }
func (mk *market) mat() world.Place   { return mk.at(3, 6, 0) }
func (mk *market) floor() world.Place { return mk.at(1, 3, 7) }

func (mk *market) all(match func(*world.Item) bool) []*world.Item {
	return slices.DeleteFunc(slices.Collect(mk.World().Items()), func(it *world.Item) bool { return !match(it) })
}

func (mk *market) one(match func(*world.Item) bool) *world.Item {
	if found := mk.all(match); len(found) > 0 {
		return found[mk.r.IntN(len(found))]
	}
	return nil
}

func (mk *market) house() *world.Item { return houses.At(mk.floor().Map(), mk.floor().Point()) }

// count returns the worth of all valuables in gold. A house is worth its deed.
func (mk *market) count() (worth int64) {
	for it := range mk.World().Items() {
		switch {
		case it.Is(goods.GoldKind):
			worth += int64(it.Amount())
		case it.Is(ruby):
			worth += int64(it.Amount()) * rubyPrice
		case it.Is(sword):
			worth += swordPrice
		case it.Is(smallHouse), it.Is(foundation), it.Is("house.building"):
			worth += 40_000 + houses.Invested(it)
		case it.Is("ship.hull"), it.Is("ship.model"):
			worth += 10_000
		default:
			worth += money.Worth(it)
		}
	}
	for m := range mk.World().Mobiles() {
		worth += money.FundsOf(m).Account + playervendors.Gold(m)
	}
	return worth
}

func (mk *market) check(action string) {
	require.Equal(mk.t, mk.worth, mk.count(), "valuables were made or lost by: %s", action)
	for _, it := range mk.all(func(it *world.Item) bool { return it.Movable() && it.Place().Map() != nil }) {
		asked := it.Place() == mk.mat() || it.Place() == mk.floor() && mk.house() != nil
		require.True(mk.t, asked, "%v lies at %v after: %s", it, it.Place(), action)
	}
	require.LessOrEqual(mk.t, len(mk.all(func(it *world.Item) bool { return it.Is(fixtures.KeyKind) })), 2, action)
	for _, pack := range mk.all(func(it *world.Item) bool { return it.Place().Layer() == uo.LayerBackpack }) {
		// What it held, a trade's box, a bag on the cursor, and what was worn.
		require.LessOrEqual(mk.t, pack.Count(), 5*packLimit, action)
	}
}

func name(i int) string { return [...]string{"Anna", "Bert", "Cleo"}[i] }

func (mk *market) lift(p *shardtest.Player) {
	it := mk.one(func(it *world.Item) bool { return it.Movable() && p.Mobile.CanReach(it) == nil })
	if it != nil && p.Mobile.Held() == nil {
		p.Send(&packet.Lift{Serial: it.Serial(), Amount: 1 + mk.r.IntN(2*it.Amount())})
	}
}

func (mk *market) letGo(p *shardtest.Player) {
	held := p.Mobile.Held()
	if held == nil {
		return
	}
	drop := &packet.Drop{Serial: held.Serial(), At: uo.Point{X: -1, Y: -1}, Target: p.Mobile.Serial()}
	switch other, roll := mk.players[mk.r.IntN(3)], mk.r.IntN(12); {
	case roll < 3 && other != nil:
		drop.Target = other.Mobile.Serial()
	case roll < 8:
		if in := mk.one(func(it *world.Item) bool { return it.Kind().Container != nil && p.Mobile.CanSee(it) }); in != nil {
			drop.Target = in.Serial()
		}
	case roll == 8:
		p.Send(&packet.Equip{Serial: held.Serial(), Layer: held.Kind().Layer, Wearer: p.Mobile.Serial()})
		return
	case roll == 9:
		drop.Target, drop.At = uo.NoSerial, mk.mat().Point()
	case roll == 10 && mk.house() != nil:
		drop.Target, drop.At = uo.NoSerial, mk.floor().Point()
	}
	p.Send(drop)
}

func (mk *market) trade(p *shardtest.Player) {
	box := p.Mobile.Worn(uo.LayerVendorSell)
	if box == nil {
		return
	}
	if mk.r.IntN(3) == 0 {
		p.Send(&packet.TradeCancel{Box: box.Serial()})
		return
	}
	p.Send(&packet.TradeOfferGold{TradeFunds: packet.TradeFunds{Box: box.Serial(), Gold: mk.r.Uint32N(300)}})
	for _, one := range mk.players {
		if one != nil && one.Mobile.Worn(uo.LayerVendorSell) != nil {
			one.Send(&packet.TradeAccept{Box: one.Mobile.Worn(uo.LayerVendorSell).Serial(), Accepted: true})
		}
	}
	if box.Deleted() {
		mk.done["trade"]++
	}
}

func (mk *market) buy(p *shardtest.Player) {
	if p.Mobile.Feet() == mk.bank() && !p.Mobile.Dead() {
		p.Say("vendor buy")
		p.Buy(map[string]int{p.Shop()[0].Name: mk.r.IntN(3), p.Shop()[1].Name: 1 + mk.r.IntN(3)})
	}
}

func (mk *market) tendHouse(p *shardtest.Player) {
	house := mk.house()
	if house == nil {
		if deed := mk.one(func(it *world.Item) bool { return it.Is(smallHouse) }); deed != nil {
			deed.Delete()
			_, err := houses.Build(p.Mobile, smallHouse, mk.at(0, 0, 0))
			require.NoError(mk.t, err)
		}
	} else if houses.RankOf(house, p.Mobile) == houses.Owner && p.Mobile.Feet() == mk.bank() && !p.Mobile.Dead() {
		p.Use(mk.one(func(it *world.Item) bool { return it.Is("house.sign") }))
		if mk.r.IntN(2) == 0 {
			p.Press("Change locks")
			return
		}
		p.Press("Demolish")
		p.Press("Okay")
	}
}

func (mk *market) command(i int) string {
	line, worth := fmt.Sprintf("on %s add %s 3", name(i), ruby), int64(3*rubyPrice)
	switch it := mk.one(func(it *world.Item) bool { return it.Place().Container() != nil }); mk.r.IntN(6) {
	case 0:
		line, worth = fmt.Sprintf("on %s add %s 2", name(i), sword), 2*swordPrice
	case 1:
		line, worth = fmt.Sprintf("on %s add %s 25000", name(i), goods.GoldKind), 25_000
	case 2:
		line, worth = fmt.Sprintf("on %s add %s", name(i), [...]string{bag, junk}[mk.r.IntN(2)]), 0
	case 3:
		line = fmt.Sprintf("on %d set %s", uint32(it.Serial()), [...]string{"map Felucca", "map Trammel", "z 3"}[mk.r.IntN(3)])
	case 4:
		line = "global set hue 5 where items confirm"
	}
	if reply := mk.Command(line); strings.HasPrefix(reply, "Added") {
		mk.worth += worth
	} else if strings.Contains(reply, "no room") {
		mk.done["no room"]++
	}
	return line
}

// act does one thing at random, and says what.
func (mk *market) act() string {
	i := mk.r.IntN(3)
	p, roll := mk.players[i], mk.r.IntN(100)
	switch {
	case roll < 8:
		return mk.command(i)
	case roll < 9:
		if mk.r.IntN(2) == 0 {
			mk.Crash()
		} else {
			mk.Stop()
		}
		mk.Start()
		clear(mk.players[:])
		return "restart"
	case p == nil:
		mk.players[i] = mk.Join(name(i))
		return "log in"
	}
	switch {
	case roll < 36:
		mk.lift(p)
		return "lift"
	case roll < 58:
		mk.letGo(p)
		return "let go"
	case roll < 65:
		mk.trade(p)
		return "trade"
	case roll < 70:
		mk.buy(p)
		return "buy"
	case roll < 78:
		p.Teleport(mk.bank())
		p.Say("bank")
		return "bank"
	case roll < 82:
		p.Teleport(mk.at(20, 5, 0))
		return "go away"
	case roll < 86:
		p.Quit()
		mk.players[i] = nil
		return "disconnect"
	case roll < 89:
		_ = magic.Cast(p.Mobile, "create_food", nil) // which may be refused
		mk.Advance(time.Second)
		return "cast"
	case roll < 96:
		mk.tendHouse(p)
		return "house"
	case roll < 97:
		combat.Kill(p.Mobile)
		return "die"
	}
	_ = combat.Resurrect(p.Mobile) // which the living are refused
	return "resurrect"
}

func TestNoValuableIsMadeLostOrLeftOnTheGround(t *testing.T) {
	done := map[string]int{}
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := shardtest.Options{Seed: seed, Set: []string{fmt.Sprint("money.bank_items=", bankLimit)}}.New(t, crampedTown())
			mk := &market{Shard: s, t: t, r: rand.New(rand.NewPCG(seed, 15)), done: done}
			for i := range mk.players {
				mk.players[i] = s.Join(name(i))
				mk.players[i].Teleport(mk.bank())
				_, err := money.NewCheck(s.World(), 50_000, world.Inside(mk.players[i].Mobile.Bank()))
				require.NoError(t, err)
			}
			s.NewMobile(money.BankerKind, mk.at(4, 5, 0)).SetFrozen(true)
			s.NewMobile("trader", mk.at(3, 5, 0)).SetFrozen(true)
			s.NewItem(bag, 1, mk.at(1, 6, 0)).SetMovable(false)
			mk.players[0].Give(smallHouse, 1)
			mk.worth = mk.count()
			for range 1000 {
				action := mk.act()
				mk.check(action)
				for _, p := range mk.players {
					if p != nil {
						noteTold(done, p.Journal(), told)
					}
				}
			}
		})
	}
	for _, what := range append([]string{"trade", "no room"}, told...) {
		require.Positive(t, done[what], "the play never got to: %s", what)
	}
}

// told are lines that prove the play has reached the hard cases.
var told = []string{
	"has gone to your bank box", "is in your bank box", ") is in your backpack", "is overfull", "Thank you", "no room for that",
	"What was in the house", "The locks are changed",
}

func noteTold(done map[string]int, journal string, lines []string) {
	for _, line := range lines {
		done[line] += strings.Count(journal, line)
	}
}
