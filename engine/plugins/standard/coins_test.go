package standard_test

import (
	"fmt"
	"image"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A bazaar has three players, and a ledger that is kept by what they are seen to
// get and give up, and never by what the shard says that it charged.
type bazaar struct {
	s               *shardtest.Shard
	players         []*shardtest.Player
	keeper, stone   uo.Serial
	expected        int64
	bought, tickets int
	sold            int
}

const ticketPrice = 7000

func (b *bazaar) join() {
	b.players = nil
	for i, name := range []string{"Anna", "Bruno", "Carl"} {
		b.players = append(b.players, b.s.JoinAs(shardtest.Login{Name: name, From: netip.AddrFrom4([4]byte{127, 0, byte(i), 1})}))
	}
}

// gold counts every coin and check wherever it is, and every account's balance.
func (b *bazaar) gold() (sum int64) {
	for it := range b.s.World().Items() {
		sum += money.Worth(it)
	}
	for _, p := range b.players {
		sum += money.FundsOf(p.Mobile).Account
	}
	return sum
}

func (b *bazaar) count(kind string) (n int64) {
	for it := range b.s.World().Items() {
		if it.Is(kind) {
			n += int64(it.Amount())
		}
	}
	return n
}

func pick[T any](b *bazaar, from ...T) (none T) {
	if len(from) == 0 {
		return none
	}
	return from[b.s.World().Rand().IntN(len(from))]
}

func (b *bazaar) act() {
	w, p := b.s.World(), pick(b, b.players...)
	keeper, stone := w.Mobile(b.keeper), w.Item(b.stone)
	shop, _ := world.TraitOf[vendors.Shop](keeper)
	ware := pick(b, shop.Offers(b.s.World())[:12]...)
	had, tickets := b.count(ware.Kind), raffle.Tickets(stone)
	box, _ := money.Box(p.Mobile)
	things := slices.Concat(slices.Collect(p.Mobile.Backpack().AllContents()), slices.Collect(box.AllContents()))
	cash := pick(b, slices.DeleteFunc(slices.Clone(things), func(it *world.Item) bool { return money.Worth(it) == 0 })...)
	amount := pick(b, 0, 1, 2, 19, 100, 999, 5000, 12345, 60000, 65535, 1_000_000)
	switch action := pick(b, "buy", "buy", "sell", "sell", "withdraw", "check", "move", "move", "cash", "ticket", "wait", "restart"); {
	case action == "buy":
		p.Say("vendor buy")
		if name := w.ItemKind(ware.Kind).Name; slices.ContainsFunc(p.Shop(), func(o shardtest.Offer) bool { return o.Name == name }) {
			p.Buy(map[string]int{name: pick(b, 1, 2, 19, amount)})
		}
		b.expected -= (b.count(ware.Kind) - had) * int64(ware.Price)
		b.bought += int(b.count(ware.Kind) - had)
	case action == "sell":
		if i := slices.IndexFunc(things, func(it *world.Item) bool { return it.Is(ware.Kind) }); i >= 0 {
			p.Sell(keeper, things[i], pick(b, 1, things[i].Amount(), amount))
		}
		b.expected += (had - b.count(ware.Kind)) * int64(ware.Pays)
		b.sold += int(had - b.count(ware.Kind))
	case action == "withdraw", action == "check":
		p.Say(fmt.Sprint(action, " ", amount))
	case action == "move" && cash != nil:
		p.Say("bank")
		p.Send(&packet.Lift{Serial: cash.Serial(), Amount: amount},
			&packet.Drop{Serial: cash.Serial(), At: uo.Point{X: -1, Y: -1}, Target: pick(b, box.Serial(), p.Mobile.Serial(), keeper.Serial())})
	case action == "cash" && cash != nil:
		p.Say("bank")
		p.Use(cash)
	case action == "ticket":
		if p.Use(stone); len(p.Gumps()) > 0 {
			p.Press(pick(b, "Yes", "Yes", "No"))
		}
		b.expected -= int64(raffle.Tickets(stone)-tickets) * ticketPrice
		b.tickets += raffle.Tickets(stone) - tickets
	case action == "wait":
		b.s.Advance(2 * time.Hour)
		b.openRaffle()
	case action == "restart" && amount == 0:
		b.s.Crash()
		b.s.Start()
		b.join()
	}
}

func (b *bazaar) openRaffle() {
	if err := raffle.Open(b.s.World().Item(b.stone), raffle.Terms{Plot: image.Rect(100, 100, 120, 120), Price: ticketPrice, Length: time.Hour}); err != nil {
		panic(err)
	}
}

func TestRandomBuyingSellingBankingAndTicketsAccountForEveryCoin(t *testing.T) {
	for seed, set := range []string{"money.account_gold=true", "money.bank_items=4", "shard.expansion=UOR", "money.account_gold=true money.bank_items=2"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			b := &bazaar{s: shardtest.Options{Seed: uint64(seed), Set: append(strings.Fields(set), "shard.decay=0s")}.New(t, standard.Plugin())}
			b.join()
			first := b.players[0]
			b.s.NewMobile(money.BankerKind, first.Near(-2, 0))
			b.keeper, b.stone = b.s.NewMobile("townsfolk.provisioner", first.Near(2, 0)).Serial(), b.s.NewItem(raffle.StoneKind, 1, first.Near(0, 1)).Serial()
			b.openRaffle()
			require.NoError(t, money.Deposit(first.Mobile, 1_500_000))
			require.NoError(t, money.Deposit(b.players[1].Mobile, 30_000))
			b.expected = 1_533_000 // with what each starts with
			for step := range 400 {
				b.act()
				require.Equal(t, b.expected, b.gold(), "step %d", step)
			}
			require.Positive(t, min(b.bought, b.sold, b.tickets), "each sort of deal was made")
		})
	}
}
