package raffle_test

import (
	"fmt"
	"image"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	day                    = 24 * time.Hour
	edit, activate, manage = 5101, 5113, 5032
)

func plot() image.Rectangle { return image.Rect(100, 100, 120, 120) }

// start opens a raffle beside where characters start.
func start(t *testing.T, set ...string) (*shardtest.Shard, *world.Item) {
	t.Parallel()
	s := shardtest.Options{Set: append(set, "starter.gold=6000")}.New(t, goods.Plugin(), starter.Plugin(), money.Plugin(), raffle.Plugin())
	stone := s.NewItem(raffle.StoneKind, 1, world.Ground(s.World().Map("Felucca"), uo.Point{X: 5446, Y: 1153}))
	require.NoError(t, raffle.Open(stone, raffle.Terms{Plot: plot()}))
	return s, stone
}

func downFor(s *shardtest.Shard, d time.Duration) {
	s.Stop()
	s.Advance(d)
	s.Start()
}

func buy(p *shardtest.Player, stone *world.Item) *shardtest.Player {
	p.Use(stone)
	p.Press("Yes")
	return p
}

func funds(p *shardtest.Player) int { return int(money.FundsOf(p.Mobile).Total()) }

func writIn(container *world.Item) *world.Item {
	for it := range container.Contents() {
		if it.Is(raffle.WritKind) {
			return it
		}
	}
	return nil
}

func TestARaffleRunsItsCourseAcrossRestarts(t *testing.T) {
	s, stone := start(t)
	require.Equal(t, 1000, funds(buy(s.Join("Anna"), stone)))
	for _, name := range []string{"Bruno", "Cleo", "Dora"} {
		buy(s.Join(name), stone).Mobile.Delete()
	}
	downFor(s, 7*day-time.Minute)
	anna := s.Join("Anna")
	require.Nil(t, writIn(anna.Mobile.Backpack()))
	s.Advance(time.Minute + time.Second)
	require.Contains(t, anna.Journal(), "You have won")
	require.Contains(t, anna.Tooltip(s.Item(stone)), "Won by Anna")

	writ := writIn(anna.Mobile.Backpack())
	require.Equal(t, goods.Blessed, goods.LootTypeOf(writ))
	require.Contains(t, anna.Tooltip(writ), "Days left: 30")
	downFor(s, 29*day-time.Hour)
	anna, writ = s.Join("Anna"), s.Item(writ)
	anna.Use(anna.Mobile.Backpack())
	require.Contains(t, anna.Tooltip(writ), "Days left: 2")
	s.Advance(2 * time.Hour)
	require.Contains(t, anna.Tooltip(writ), "Days left: 1")
	middle := travel.Spot{Map: anna.Mobile.Map(), At: uo.Point{X: 110, Y: 110}}
	to, _ := travel.DestinationOf(writ)
	require.Equal(t, middle, to)
	require.Error(t, travel.Check(anna.Mobile, travel.Mark, middle))
	require.NoError(t, travel.Check(anna.Mobile, travel.Arrive, middle))
	require.NotNil(t, middle.Map.RegionAt(middle.At))

	s.Advance(day)
	require.Contains(t, anna.Tooltip(writ), "Expired")
	_, points := travel.DestinationOf(writ)
	require.False(t, points)
	require.NoError(t, travel.Check(anna.Mobile, travel.Mark, middle))
	require.Nil(t, middle.Map.RegionAt(middle.At))
}

func TestTicketsAreLimitedByAccountAndByAddress(t *testing.T) {
	s, stone := start(t)
	join := func(name, from string) *shardtest.Player {
		return s.JoinAs(shardtest.Login{Name: name, From: netip.MustParseAddr(from)})
	}
	late := join("Late", "192.0.2.200")
	late.Use(stone)
	for i, name := range []string{"Anna", "Bruno", "Cleo", "Dora"} {
		buy(join(name, fmt.Sprint("192.0.2.", i+1)), stone).Quit()
	}
	late.Press("Yes")
	require.Contains(t, late.Journal(), "from your address")
	require.Equal(t, 6000, funds(late))
	buy(join("Elsa", "198.51.100.1"), stone)

	twin := s.JoinAs(shardtest.Login{Name: "Twin", Account: "Anna"})
	twin.Use(stone)
	require.Contains(t, twin.Journal(), "already entered")
	require.Equal(t, 5, raffle.Tickets(stone))
}

func TestATicketIsPaidInFullFromAnyFundsOrNotAtAll(t *testing.T) {
	s, stone := start(t, "money.account_gold=true", "raffle.price=10000")
	anna := buy(s.Join("Anna"), stone)
	require.Contains(t, anna.Journal(), "cannot afford")
	require.Equal(t, []int{6000, 0}, []int{funds(anna), raffle.Tickets(stone)})
	require.NoError(t, money.Deposit(anna.Mobile, 4001))
	buy(anna, stone)
	require.Equal(t, []int{1, 1}, []int{funds(anna), raffle.Tickets(stone)})
}

func TestTheOfferIsCheckedAgainOnConfirming(t *testing.T) {
	s, stone := start(t, "raffle.length=1h")
	for i, spoil := range []func(*shardtest.Player){
		func(p *shardtest.Player) { p.Teleport(p.Near(-2, 0)) },
		func(p *shardtest.Player) { p.Mobile.Die(nil) },
		func(*shardtest.Player) {
			require.NoError(t, raffle.Open(stone, raffle.Terms{Plot: plot(), Price: 5001}))
		},
		func(*shardtest.Player) { s.Advance(2 * time.Hour) },
	} {
		p := s.Join(fmt.Sprintf("Buyer%c", 'a'+i))
		p.Use(stone)
		spoil(p)
		p.Press("Yes")
		require.Equal(t, []int{6000, 0}, []int{funds(p), raffle.Tickets(stone)}, i)
	}
}

func TestAFullPackSendsTheWritToTheBankAndADeletedStoneLeavesNothing(t *testing.T) {
	s, stone := start(t, "raffle.length=1h")
	anna := buy(s.Join("Anna"), stone)
	for anna.Mobile.Backpack().Count() < 125 {
		anna.Give("tool.scissors", 1)
	}
	s.Advance(2 * time.Hour)
	writ, timers := writIn(anna.Mobile.Worn(uo.LayerBank)), s.World().Counts().Timers
	stone.Delete()
	require.Equal(t, timers-1, s.World().Counts().Timers)
	require.Contains(t, world.TooltipOf(writ).Lines(nil), "Expired")
	require.Nil(t, anna.Mobile.Map().Region("raffle plot"))
	require.ErrorIs(t, raffle.Open(stone, raffle.Terms{Plot: plot()}), raffle.ErrBadTerms)
}

func TestASeerSetsAStoneUp(t *testing.T) {
	s, _ := start(t)
	seer := s.JoinAs(shardtest.Login{Name: "Sage", Access: world.AccessSeer})
	stone := s.NewItem(raffle.StoneKind, 1, seer.Near(0, 1))
	require.Empty(t, s.Join("Anna").ContextMenu(stone))
	require.Len(t, seer.ContextMenu(stone), 2, "it has no plot to activate")
	seer.Choose(stone, edit)
	seer.Press("Save")
	require.Contains(t, seer.Journal(), "Nothing was saved")
	for label, text := range map[string]string{"West edge": "300", "North edge": "400", "Width": "9", "Height": "8", "Ticket price": "0", "Length of the sale": "1h"} {
		seer.Type(label, text)
	}
	seer.Check("Is deleted", true)
	seer.Press("Save")
	seer.Choose(stone, activate)
	require.Contains(t, seer.Tooltip(stone), "Plot: 9 by 8 at (300, 400) in Felucca\nTicket: 0 gold\nDraw: 1 Jan 2025 13:00 UTC")
	seer.Choose(stone, edit)
	seer.Type("Width", "3")
	seer.Press("Save")
	require.Contains(t, seer.Journal(), "plot cannot change")

	s.Advance(2 * time.Hour)
	downFor(s, 30*day)
	s.Advance(time.Second)
	require.Nil(t, s.Item(stone))
}

func TestTicketsAreListedByThePageInOrder(t *testing.T) {
	s, stone := start(t, "raffle.tickets_by_address=0")
	for i := range 11 {
		buy(s.JoinAs(shardtest.Login{
			Name: fmt.Sprintf("Name%c", 'a'+i), Account: fmt.Sprintf("acct%c", 'k'-i), From: netip.AddrFrom4([4]byte{192, 0, 2, byte((i+5)%11 + 1)}),
		}), stone).Quit()
	}
	seer := s.JoinAs(shardtest.Login{Name: "Sage", Access: world.AccessSeer})
	seer.Choose(stone, manage)
	for _, order := range [][2]string{{"Name", "Namek"}, {"Account", "Namea"}, {"Address", "Namef"}} {
		seer.Press(order[0])
		require.NotContains(t, seer.Gump().Text(), order[1])
		seer.Press("Next")
		require.Contains(t, seer.Gump().Text(), order[1])
	}
	seer.Press("Delete", "Namef")
	require.Equal(t, 10, raffle.Tickets(stone))
	seer.Mobile.Account().SetAccess(world.AccessGameMaster)
	seer.Press("Delete", "Namea")
	require.Equal(t, 10, raffle.Tickets(stone))

	seer.Mobile.Account().SetAccess(world.AccessSeer)
	seer.Choose(stone, manage)
	seer.Press("Call off")
	seer.Press("Okay")
	require.Zero(t, raffle.Tickets(stone))
	require.Contains(t, seer.Tooltip(stone), "Closed")
}

func TestOnlyTheWritsBearerBuildsOnThePlotUntilItExpires(t *testing.T) {
	s, stone := start(t, "raffle.length=1h", "raffle.lease=1h")
	_, err := stone.Clone(stone.Place()) // which must lay no claim to the plot
	require.NoError(t, err)
	s.Stop()
	s.Start(goods.Plugin(), starter.Plugin(), money.Plugin(), raffle.Plugin(), fixtures.Plugin(), houses.Plugin())
	anna, bruno := buy(s.Join("Anna"), s.Item(stone)), s.Join("Bruno")
	builds := func(p *shardtest.Player, x int) bool {
		deed := p.Give("deed.small_stone_house", 1)
		p.Teleport(world.Ground(p.Mobile.Map(), uo.Point{X: x, Y: 116}))
		p.Use(deed)
		p.TargetGround(uo.Point{X: x, Y: 114}, 0)
		return deed.Deleted()
	}
	require.False(t, builds(anna, 104))
	s.Advance(time.Hour + time.Second)
	require.False(t, builds(bruno, 122), "its west wall would be on the plot")
	require.True(t, builds(anna, 104))
	s.Advance(time.Hour)
	require.True(t, builds(bruno, 122))
	require.Equal(t, "house", anna.Mobile.Map().RegionAt(uo.Point{X: 104, Y: 110}).String(), "it outlasts the plot's region")
}
