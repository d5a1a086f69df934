package ships_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestEachShipIsBoughtLaunchedAndBoarded(t *testing.T) {
	for _, c := range []struct {
		id, name     string
		multi, price int
		hold, tiller int
	}{
		{"small", "small", 0x00, 10177, -4, 4}, {"small_dragon", "small dragon", 0x04, 10177, -4, 4},
		{"medium", "medium", 0x08, 11552, -4, 5}, {"medium_dragon", "medium dragon", 0x0C, 11552, -4, 5},
		{"large", "large", 0x10, 12927, -5, 5}, {"large_dragon", "large dragon", 0x14, 12927, -5, 5},
	} {
		t.Run(c.id, func(t *testing.T) {
			v := &voyage{Shard: seaside(t), t: t}
			v.anna = v.Join("Anna")
			v.anna.Teleport(v.ground(beach))
			require.NoError(t, money.Deposit(v.anna.Mobile, 20000))
			v.NewMobile("townsfolk.shipwright", v.anna.Near(-1, 0))
			v.anna.Say("vendor buy")
			require.Equal(t, c.price, v.anna.Shop()[slices.IndexFunc(v.anna.Shop(), func(o shardtest.Offer) bool { return o.Name == c.name+" ship deed" })].Price)
			v.anna.Buy(map[string]int{c.name + " ship deed": 1})
			deed := v.all("ship_deed." + c.id)[0]

			v.anna.Use(deed)
			require.EqualValues(t, c.multi, shardtest.Received[*packet.PlaceMulti](v.anna)[0].Multi)
			v.anna.TargetGround(mooring.Add(uo.Point{X: -2}), 0)
			require.Contains(t, v.anna.Journal(), "needs open water")
			v.anna.Use(deed)
			v.anna.TargetGround(mooring, 0)
			require.True(t, deed.Deleted(), v.anna.Journal())
			v.ship = v.all("ship.hull")[0]
			require.EqualValues(t, c.multi, v.ship.Graphic())
			require.Equal(t, []image.Point{{0, c.hold}, {1, c.tiller}}, []image.Point{v.offset(v.hold()), v.offset(v.tillerman())})
			require.True(t, fixtures.HasKey(v.anna.Mobile.Backpack(), v.plank()) && fixtures.HasKey(v.anna.Mobile.Bank(), v.plank()))
			v.anna.Use(v.plank())
			require.True(t, v.aboard(v.anna.Mobile))
		})
	}
}

func TestWithoutTheClientsFilesThereIsNoWater(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	deed := anna.Give(smallShip, 1)
	anna.Use(deed)
	anna.TargetGround(mooring, 0)
	require.Contains(t, anna.Journal(), "needs open water")
	require.False(t, deed.Deleted())
}

func TestAPlankIsLockedToStrangersUntilTheKeyTurns(t *testing.T) {
	v := moored(t)
	bruno := v.Join("Bruno")
	bruno.Teleport(v.ground(beach))
	dog := v.NewMobile("animal.dog", v.ground(beach))
	require.NoError(t, followers.SetMaster(dog, v.anna.Mobile))
	v.anna.Use(v.plank())
	require.True(t, v.aboard(dog))
	bruno.Use(v.plank())
	require.Contains(t, bruno.Journal(), "That is locked.")
	require.Equal(t, uo.Graphic(0x3ED5), v.plank().Graphic())
	dog.Delete()
	v.Advance(6 * time.Second)
	require.Equal(t, uo.Graphic(0x3EB1), v.plank().Graphic(), "a locked plank draws itself in")
	require.Zero(t, v.anna.Walk(uo.West, 1))

	v.anna.Use(v.all(fixtures.KeyKind)[0])
	v.anna.Target(v.plank())
	bruno.Use(v.plank())
	require.True(t, v.aboard(bruno.Mobile))
	v.Advance(time.Minute)
	bruno.Walk(uo.West, 1)
	require.Equal(t, sea.Min.X-1, bruno.Mobile.Position().X, "across the water to the beach")
}

// TrueUO#1470: wild creatures walked over planks into players' boats.
func TestAWildCreatureDoesNotWalkAboard(t *testing.T) {
	v := moored(t)
	require.NoError(t, v.ship.MoveTo(v.ground(mooring.Add(uo.Point{X: -1}))))
	fixtures.SetLocked(v.plank(), false)
	v.anna.Use(v.plank())
	edge, _ := v.ship.Map().StandingPoint(v.plank().Position().Step(uo.West))
	dog := v.NewMobile("animal.dog", v.ground(edge))
	dog.Face(uo.East)
	require.Error(t, dog.Walk(uo.East))
	require.NoError(t, followers.SetMaster(dog, v.anna.Mobile))
	require.NoError(t, dog.Walk(uo.East))
}

// ServUO#1659: a player could not get back on his own boat from a friend's.
func TestOneCanBoardFromAnotherShip(t *testing.T) {
	v := afloat(t)
	other, err := ships.Launch(v.anna.Mobile, smallShip, v.ship.Map(), v.ship.Position().Add(uo.Point{X: 6}))
	require.NoError(t, err)
	v.anna.Use(v.all("ship.plank")[2])
	require.Same(t, other, ships.At(other.Map(), v.anna.Mobile.Position()))
	v.anna.Use(v.all("ship.plank")[1])
	require.True(t, v.aboard(v.anna.Mobile))
}

func TestTheHoldOpensOnlyToThoseAboard(t *testing.T) {
	v := afloat(t)
	ruby := v.NewItem("gem.ruby", 1, world.Inside(v.hold()))
	v.anna.Teleport(v.ground(v.hold().Position().Add(uo.Point{Y: -2})))
	require.ErrorIs(t, v.anna.Mobile.Lift(ruby, 1), world.ErrNotYours)
	v.anna.Teleport(v.deck(0, -2))
	require.NoError(t, v.anna.Mobile.Lift(ruby, 1))
}

// ServUO#1326: a gate that was opened on a boat stayed there.
func TestAKeyRecallsToTheDeckAndNoOtherMagicLeadsThere(t *testing.T) {
	v := afloat(t)
	key := v.all(fixtures.KeyKind)[0]
	v.cast(v.anna, "scroll.mark")
	v.anna.Target(v.anna.Give(magic.RuneKind, 1))
	require.Contains(t, v.anna.Journal(), "does not work on a ship")

	v.anna.Teleport(v.ground(beach))
	v.cast(v.anna, "scroll.gate_travel")
	v.anna.Target(key)
	require.Contains(t, v.anna.Journal(), "does not work on a ship")
	v.cast(v.anna, "scroll.recall")
	v.anna.Target(key)
	require.Equal(t, v.deck(0, 1), v.anna.Mobile.Feet())

	bruno := v.Join("Bruno")
	require.ErrorContains(t, travel.Can(bruno.Mobile, travel.Journey{To: travel.Here(v.anna.Mobile), Hop: true}), "without its key")
}

// ServUO#3815: an empty boat was said to be cluttered. ServUO#939: a boat came out of dry dock without what it had.
func TestDryDockNeedsAnEmptyShipAndKeepsItsName(t *testing.T) {
	v := moored(t)
	v.anna.Use(v.plank())
	v.order("set name <b>Sea Witch", 0)
	require.Contains(t, v.anna.Tooltip(v.tillerman()), "Sea Witch")
	v.order("raise anchor", 0)
	sleeper := v.passenger(shardtest.Login{Name: "Bruno"})
	inHold, onDeck := v.NewItem("gem.ruby", 1, world.Inside(v.hold())), v.NewItem("gem.ruby", 1, v.deck(0, 0))
	v.NewItem("gem.ruby", 1, v.ground(mooring)) // which floats beneath it
	v.anna.Teleport(v.ground(beach))
	for _, c := range []struct {
		refusal string
		mend    func()
	}{
		{"lower the anchor", func() { sleeper.Say("drop anchor") }}, {"hold is empty", inHold.Delete},
		{"beings on board", func() { sleeper.Quit(); v.Advance(10 * time.Minute) }}, {"cluttered deck", onDeck.Delete},
	} {
		v.anna.Use(v.tillerman())
		require.Contains(t, v.anna.Journal(), c.refusal)
		c.mend()
	}
	stranger := v.Join("Carl")
	stranger.Teleport(v.ground(beach))
	stranger.Use(v.tillerman())
	require.Contains(t, stranger.Journal(), "must have a key")

	v.anna.Use(v.tillerman())
	late := v.NewItem("gem.ruby", 1, world.Inside(v.hold()))
	v.anna.Press("Yes")
	require.False(t, v.ship.Deleted(), "it is checked again")
	late.Delete()
	v.anna.Use(v.tillerman())
	v.anna.Press("Yes")
	require.True(t, v.ship.Deleted())
	require.Empty(t, slices.Concat(v.all(fixtures.KeyKind), v.all("ship.plank"), v.all("ship.hold")))
	require.Equal(t, beach, sleeper.Mobile.Position())

	v.anna.Use(v.all("ship.model")[0])
	v.anna.TargetGround(mooring, 0)
	require.Contains(t, v.anna.Tooltip(v.tillerman()), "Sea Witch")
	require.Empty(t, v.all("ship.model"))
}

func TestWithAFullPackTheShipStaysAfloat(t *testing.T) {
	v := moored(t)
	for v.anna.Mobile.Backpack().Count() < 125 {
		v.NewItem("gem.ruby", 1, world.Inside(v.anna.Mobile.Backpack()))
	}
	v.anna.Use(v.tillerman())
	v.anna.Press("Yes")
	require.Contains(t, v.anna.Journal(), "does not fit")
	require.False(t, v.ship.Deleted())
}

// ServUO#1108: ships in dry dock vanished. ServUO#1416: a boat stayed behind when its players were put out of an encounter.
func TestHoweverAShipEndsItsOwnerHasTheCargo(t *testing.T) {
	const day = 24 * time.Hour
	for name, c := range map[string]struct {
		end    func(*voyage)
		models int
	}{
		"decay": {func(v *voyage) {
			v.Advance(8 * day)
			v.Restart()
			require.NotNil(t, v.Item(v.ship))
			v.Advance(day)
		}, 1},
		"staff delete it":      {func(v *voyage) { v.ship.Delete() }, 0},
		"staff delete a piece": {func(v *voyage) { v.hold().Delete() }, 0},
		"its map is deleted": {func(v *voyage) {
			copied, err := v.ship.Map().Copy(world.CopySpec{Exit: v.ground(beach)})
			require.NoError(t, err)
			require.NoError(t, v.ship.MoveTo(world.Ground(copied, v.ship.Position())))
			require.NoError(t, copied.Delete())
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			v := afloat(t)
			inHold, onDeck := v.NewItem("gem.ruby", 7, world.Inside(v.hold())), v.NewItem("gem.emerald", 1, v.deck(0, 0))
			world.On(v.World(), func(e *world.Decay) { e.Deny("") })
			v.anna.Quit()
			v.Advance(10 * time.Minute)
			if name == "decay" {
				require.NoError(t, onDeck.MoveTo(world.Inside(v.hold())))
			}
			c.end(v)
			require.Empty(t, slices.Concat(v.all("ship.hull"), v.all("ship.plank"), v.all("ship.tillerman")))
			v.Advance(30 * day)
			anna := v.Join("Anna")
			require.Equal(t, v.ground(beach), anna.Mobile.Feet())
			require.True(t, v.Item(inHold).Within(anna.Mobile.Bank()) && v.Item(onDeck).Within(anna.Mobile.Bank()))
			require.Contains(t, anna.Journal(), "now in your bank box")
			require.Len(t, v.all("ship.model"), c.models)
			anna.Use(anna.Give(smallShip, 1))
			require.Contains(t, anna.Journal(), "must be emptied first")
		})
	}
}

func TestUsingAShipRenewsIt(t *testing.T) {
	v := moored(t, "ships.decay=9h")
	v.Advance(8*time.Hour + time.Minute)
	v.anna.Click(v.tillerman())
	require.Contains(t, v.anna.Journal(), "in danger")
	v.anna.Use(v.plank())
	v.anna.Click(v.tillerman())
	require.Contains(t, v.anna.Journal(), "like new")
	v.Advance(20 * time.Hour)
	require.False(t, v.ship.Deleted(), "she is aboard")

	v = moored(t, "ships.decay=0s")
	v.Advance(1000 * time.Hour)
	require.False(t, v.ship.Deleted())
}

func TestAShipOutlastsABootWithoutThePlugin(t *testing.T) {
	v := afloat(t)
	ruby := v.NewItem("gem.ruby", 1, world.Inside(v.hold()))
	v.Stop()
	v.Start(standard.Plugin().Without(ships.Name))
	v.Advance(time.Hour)
	v.Stop()
	v.Start(standard.Plugin())
	v.ship, v.anna = v.Item(v.ship), v.Join("Anna")
	require.True(t, v.Item(ruby).Within(v.hold()))
	require.Equal(t, image.Pt(0, -4), v.order("forward", 900*time.Millisecond))
}
