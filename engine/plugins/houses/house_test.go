package houses_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	lockDown = "I wish to lock this down"
	secure   = "I wish to secure this"
	release  = "I wish to release this"
)

func order(p *shardtest.Player, phrase string, target world.Object) string {
	p.Say(phrase)
	p.Target(target)
	return p.Journal()
}

func appoint(by *shardtest.Player, sign *world.Item, list string, guest *shardtest.Player) {
	by.Use(sign)
	by.Press(list)
	by.Press("Add")
	by.Target(guest.Mobile)
}

// opens reports whether a player can open a door, and closes it again.
func opens(p *shardtest.Player, door *world.Item) bool {
	shut := door.Place()
	p.Use(door)
	if door.Place() == shut {
		return false
	}
	p.Use(door)
	return true
}

func TestDoorsLetInFriendsAndKeysAndLetAnyoneOut(t *testing.T) {
	s := start(t)
	anna, _, sign, door := s.home()
	bruno := s.join("Bruno", 1, 4, 2)
	require.False(t, opens(bruno, door))
	require.NoError(t, s.all(fixtures.KeyKind)[0].MoveTo(world.CarriedBy(bruno.Mobile)))
	require.True(t, opens(bruno, door))
	anna.Use(sign)
	anna.Press("Change locks")
	require.False(t, opens(bruno, door))
	require.True(t, opens(s.join("Cleo", 0, 2, 7), door))
	appoint(anna, sign, "Friends", bruno)
	require.True(t, opens(bruno, door))
}

func TestRanksBansAndRegionsOutlastARestart(t *testing.T) {
	s := start(t, "houses.friends=1")
	anna, house, sign, _ := s.home()
	bruno, cleo, dora := s.join("Bruno", 1, 4, 2), s.join("Cleo", 0, 0, 7), s.join("Dora", 1, 0, 7)
	appoint(anna, sign, "Friends", bruno)
	appoint(anna, sign, "Friends", cleo)
	require.Contains(t, anna.Journal(), "list is full")
	require.Contains(t, order(bruno, "I ban thee", anna.Mobile), "cannot do that")
	order(bruno, "I ban thee", cleo.Mobile)
	order(bruno, "Remove thyself", dora.Mobile)
	require.Equal(t, []world.Place{s.at(2, 4, 0), s.at(2, 4, 0)}, []world.Place{cleo.Mobile.Feet(), dora.Mobile.Feet()})
	bruno.Say(lockDown)
	require.False(t, bruno.Targeting())
	anna.Use(sign)
	anna.Press("Rename")
	anna.Type("Name", "Rose Cottage")
	anna.Press("Okay")
	dora.Teleport(s.at(0, 0, 7))

	s.Restart()
	bruno, cleo, dora, house, sign = s.Join("Bruno"), s.Join("Cleo"), s.Join("Dora"), s.Item(house), s.Item(sign)
	require.Equal(t, "house", bruno.Mobile.Region().String())
	require.Contains(t, cleo.Tooltip(sign), "Rose Cottage\nOwner: Anna")
	require.Equal(t, s.at(2, 4, 0), dora.Mobile.Feet(), "a stranger wakes up outside")
	require.Zero(t, cleo.Walk(uo.West, 1))
	cleo.Teleport(s.at(0, 0, 7))
	require.Equal(t, s.at(2, 4, 0), cleo.Mobile.Feet())

	inside := travel.Spot{Map: house.Map(), At: point(0, 0, 7)}
	for _, how := range []travel.Means{travel.Mark, travel.Arrive, travel.Teleport, travel.Leave} {
		require.NoError(t, travel.Check(bruno.Mobile, how, inside))
		require.Equal(t, how == travel.Leave, travel.Check(dora.Mobile, how, inside) == nil, how)
	}
	bruno.Use(sign)
	require.NotContains(t, bruno.Gump().Buttons(), "Demolish")
	bruno.Press("Bans")
	bruno.Press("Remove", "Cleo")
	require.Equal(t, houses.Stranger, houses.RankOf(house, cleo.Mobile))

	dora.Teleport(s.at(0, 0, 7))
	bruno.Quit()
	dora.Quit()
	s.Advance(time.Second)
	require.Equal(t, []bool{false, true}, []bool{bruno.Mobile.InWorld(), dora.Mobile.InWorld()})
}

func TestLockdownsAndSecuresKeepThingsWithinTheirLimits(t *testing.T) {
	s := start(t)
	anna, _, sign, _ := s.home()
	var chests []*world.Item
	for range 4 {
		chests = append(chests, s.NewItem("container.wooden_chest", 1, s.at(0, 2, 7)))
	}
	for _, chest := range chests[:3] {
		order(anna, secure, chest)
		anna.Check("Only the owner", true)
		anna.Press("Okay")
	}
	require.Contains(t, order(anna, secure, chests[3]), "more secure containers")
	for range 50 { // which with their chest are one more than the 425 - 3 × 125 that are left
		s.NewItem("tool.scissors", 1, world.Inside(chests[3]))
	}
	require.Contains(t, order(anna, lockDown, chests[3]), "cannot keep that many")
	spare := s.all("tool.scissors")[0]
	anna.Drop(spare, anna.Mobile.Backpack())
	anna.Use(sign)
	anna.Press("Lock down")
	anna.Target(chests[3])
	anna.Drop(spare, chests[3])
	require.Contains(t, anna.Journal(), "cannot keep that many")
	require.Contains(t, order(anna, lockDown, s.NewItem(goods.BagKind, 1, s.at(0, 6, 0))), "must lie in the house")
	gem := s.NewItem("gem.ruby", 1, world.Inside(chests[0]))

	s.Restart()
	s.Advance(2 * time.Hour)
	anna, bruno, chest, gem := s.Join("Anna"), s.join("Bruno", 1, 3, 7), s.Item(chests[0]), s.Item(gem)
	appoint(anna, s.Item(sign), "Co-owners", bruno)
	require.ErrorIs(t, bruno.Mobile.Lift(gem, 1), world.ErrNotYours)
	require.ErrorIs(t, bruno.Mobile.Lift(chest, 1), world.ErrImmovable)
	require.Contains(t, order(bruno, release, chest), "nothing that you can release")
	require.NoError(t, anna.Mobile.CanReach(gem))
	order(anna, release, chest)
	require.NoError(t, bruno.Mobile.CanReach(gem))

	bruno.Say(lockDown)
	anna.Use(s.Item(sign))
	anna.Press("Co-owners")
	anna.Press("Remove", "Bruno")
	bruno.Target(chest)
	require.True(t, chest.Movable(), "he lost his rank before he answered")
}

func TestAddonsAndBallotBoxesBelongToTheHouse(t *testing.T) {
	s := start(t)
	anna, _, _, _ := s.home()
	deed := anna.Give(ballot.DeedKind, 1)
	for _, at := range []uo.Point{point(0, 6, 0), point(0, 3, 7), point(1, 2, 7)} {
		require.False(t, deed.Deleted())
		anna.Use(deed)
		anna.TargetGround(at, 0)
	}
	box, bruno := s.all(ballot.BoxKind)[0], s.join("Bruno", 0, 2, 7)
	anna.Use(box)
	require.Contains(t, anna.Gump().Buttons(), "Change the topic")
	bruno.Use(box)
	require.Equal(t, []string{"Done"}, bruno.Gump().Buttons())
	decorations.TakeUp(bruno.Mobile, box)
	s.Advance(0)
	require.Contains(t, bruno.Journal(), "own or co-own")
}

func TestTheRefundAndTheRemovalHappenTogetherOnce(t *testing.T) {
	s := start(t, "money.bank_items=1") // which the spare key fills
	anna, house, sign, _ := s.home()
	chest := s.NewItem("container.wooden_chest", 1, s.at(0, 2, 7))
	gem := s.NewItem("gem.ruby", 1, world.Inside(chest))
	order(anna, lockDown, chest)
	_, err := decorations.Build(s.World(), "deed.large_bed", 0, s.at(-2, -2, 7))
	require.NoError(t, err)
	for anna.Mobile.Backpack().Count() < 125 {
		anna.Give("tool.scissors", 1)
	}
	gm := s.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessGameMaster})
	gm.Teleport(s.at(0, 0, 7))
	for _, p := range []*shardtest.Player{gm, anna} {
		p.Use(sign)
		p.Press("Demolish")
	}
	anna.Press("Okay")
	require.False(t, house.Deleted(), "there is no room for the deed")
	require.Empty(t, s.all(small))

	s.all("tool.scissors")[0].Delete()
	anna.Use(sign)
	anna.Press("Demolish")
	anna.Press("Okay")
	s.all("tool.scissors")[0].Delete()
	gm.Press("Okay")
	require.True(t, house.Deleted())
	require.Len(t, s.all(small), 1)
	require.Equal(t, s.at(0, 0, 0), gm.Mobile.Feet())

	crate := s.all("house.moving_crate")[0]
	require.True(t, gem.Within(chest) && chest.Within(crate) && chest.Movable() && crate.Within(anna.Mobile.Worn(uo.LayerBank)))
	require.Equal(t, 1, goods.Count(crate, "deed.large_bed"))

	anna, house, sign, _ = s.home()
	anna.Use(sign)
	anna.Press("Demolish")
	anna.Press("Okay")
	require.Contains(t, anna.Journal(), "must be emptied")
	sign.Delete()
	require.True(t, house.Deleted())
}

func TestAHouseChangesHandsAndFallsWithItsLastHeir(t *testing.T) {
	s := start(t)
	anna, house, sign, door := s.home()
	bruno, cleo := s.join("Bruno", 1, 4, 2), s.join("Cleo", 1, 5, 0)
	chest := s.NewItem("container.wooden_chest", 1, s.at(0, 2, 7))
	order(anna, lockDown, chest)
	anna.Use(sign)
	anna.Press("Transfer")
	anna.Target(bruno.Mobile)
	bruno.Press("Yes")
	require.Equal(t, houses.Owner, houses.RankOf(house, bruno.Mobile))
	require.False(t, opens(anna, door))

	appoint(bruno, sign, "Co-owners", cleo)
	bruno.Mobile.Account().Delete()
	require.Equal(t, houses.Owner, houses.RankOf(house, cleo.Mobile))
	cleo.Mobile.Delete()
	require.True(t, house.Deleted() && sign.Deleted() && door.Deleted() && chest.Movable())
	require.Equal(t, s.at(0, 2, 0), chest.Place())
	require.Empty(t, world.Parts(chest))
	require.Nil(t, anna.Mobile.Region())
	require.Nil(t, houses.At(anna.Mobile.Map(), point(0, 0, 7)))
}

func TestAHouseThatStaffMoveTakesItsRulesAlong(t *testing.T) {
	s := start(t)
	_, house, _, _ := s.home()
	require.NoError(t, house.MoveTo(s.at(40, 0, 0)))
	require.Nil(t, houses.At(house.Map(), point(0, 0, 7)))
	require.Same(t, house, houses.At(house.Map(), point(40, 0, 7)))
	require.Len(t, s.all("house.sign"), 1)
	require.Equal(t, s.at(42, 4, 5), s.all("house.sign")[0].Place())
}
