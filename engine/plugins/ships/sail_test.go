package ships_test

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/uokit/uokit/net/uo"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func TestEachOrderHasItsWayAndPace(t *testing.T) {
	for _, c := range []struct {
		line    string
		keyword uo.Keyword
		want    image.Point // in just under two seconds
	}{
		{"Forward!", 0, image.Pt(0, -8)}, {"unfurl sail", 0, image.Pt(0, -8)}, {"backwards", 0, image.Pt(0, 8)},
		{"drift left", 0, image.Pt(-8, 0)}, {"right", 0, image.Pt(8, 0)}, {"forward  left", 0x45, image.Pt(-8, -8)},
		{"back right", 0, image.Pt(8, 8)}, {"slow forward", 0, image.Pt(0, -4)}, {"slow back left", 0, image.Pt(-4, 4)},
		{"one left", 0, image.Pt(-1, 0)}, {"forward right one", 0, image.Pt(1, -1)},
		{"en avant", 0x45, image.Pt(0, -8)}, {"let us go forward", 0, image.Point{}},
	} {
		t.Run(c.line, func(t *testing.T) {
			v := afloat(t)
			require.Equal(t, c.want, v.order(c.line, 1950*time.Millisecond, c.keyword))
			require.Equal(t, image.Pt(-1, 0), v.offset(v.anna.Mobile))
			require.Zero(t, v.order("stop", time.Second))
		})
	}
}

func TestAShipAtAnchorStaysAndOnlyThoseAboardCommandIt(t *testing.T) {
	v := moored(t)
	v.order("raise anchor", 0)
	v.anna.Use(v.plank())
	require.Zero(t, v.order("forward", time.Second))
	require.Contains(t, v.anna.Journal(), "the anchor is down")
	v.order("raise anchor", 0)
	require.Equal(t, image.Pt(0, -4), v.order("forward", 900*time.Millisecond))
	require.Zero(t, v.order("drop anchor", time.Second))
}

func TestRepeatingAnOrderGainsNoSpeed(t *testing.T) {
	v := afloat(t)
	from := v.ship.Position()
	for range 39 {
		v.anna.Say("stop")
		v.order("forward", 50*time.Millisecond)
	}
	require.Equal(t, 8, from.Y-v.ship.Position().Y)
}

// ModernUO#1878: turning a boat abandoned what was on it. Sphereserver/Source-X#725: components lost their places.
func TestAllAboardTurnsWithTheShip(t *testing.T) {
	v := afloat(t)
	sleeper := v.passenger(shardtest.Login{Name: "Bruno"})
	sleeper.Quit()
	v.Advance(10 * time.Minute)
	require.False(t, sleeper.Mobile.InWorld())
	cargo, onHold := v.NewItem("gem.ruby", 3, v.deck(1, 2)), v.NewItem("gem.ruby", 1, v.deck(0, -4))
	v.anna.Mobile.Face(uo.North)

	for _, c := range []struct {
		order            string
		multi            uo.Graphic
		cargo, hold, man image.Point
		facing           uo.Direction
		looks            [3]uo.Graphic
	}{
		{"starboard", 1, image.Pt(-2, 1), image.Pt(4, 0), image.Pt(-4, 0), uo.East, [3]uo.Graphic{0x3E65, 0x3E55, 0x3E8A}},
		{"come about", 3, image.Pt(2, -1), image.Pt(-4, 0), image.Pt(4, 0), uo.West, [3]uo.Graphic{0x3E93, 0x3E50, 0x3E85}},
		{"turn left", 2, image.Pt(-1, -2), image.Pt(0, 4), image.Pt(0, -4), uo.South, [3]uo.Graphic{0x3EB9, 0x3E4B, 0x3EB2}},
		{"turn around", 0, image.Pt(1, 2), image.Pt(0, -4), image.Pt(1, 4), uo.North, [3]uo.Graphic{0x3EAE, 0x3E4E, 0x3EB1}},
	} {
		require.Zero(t, v.order(c.order, time.Second))
		require.Equal(t, c.multi, v.ship.Graphic())
		require.Equal(t, []image.Point{c.cargo, c.hold, c.hold, c.man}, []image.Point{v.offset(cargo), v.offset(v.hold()), v.offset(onHold), v.offset(v.tillerman())})
		require.Equal(t, c.looks, [3]uo.Graphic{v.hold().Graphic(), v.tillerman().Graphic(), v.plank().Graphic()})
		require.Equal(t, c.facing, v.anna.Mobile.Direction())
		require.Equal(t, 1, sleeper.Mobile.Position().Distance(v.ship.Position()))
		inStep(t, v.anna)
	}
}

// Sphereserver/Source-X#725: a boat collected what it sailed over. ServUO#3811: boats moved add-ons.
func TestAShipLeavesWhatItSailsOver(t *testing.T) {
	v := afloat(t)
	ahead := v.ship.Position().Add(uo.Point{Y: -8})
	flotsam, spawner := v.NewItem("gem.ruby", 1, v.ground(ahead)), v.NewItem("gem.ruby", 1, v.ground(ahead.Add(uo.Point{Z: 5})))
	spawner.SetMovable(false)
	spawner.SetHidden(true)
	serpent := v.NewMobile("animal.dolphin", v.ground(ahead))
	serpent.SetFrozen(true)
	require.Equal(t, image.Pt(0, -20), v.order("forward", 4900*time.Millisecond))
	require.Equal(t, []int{ahead.Y, ahead.Y, ahead.Y}, []int{flotsam.Position().Y, spawner.Position().Y, serpent.Position().Y})
}

func TestLandRocksAndOtherShipsStopAShip(t *testing.T) {
	v := afloat(t)
	v.order("right", 10*time.Second)
	require.Equal(t, 5477, v.ship.Position().X, "beside the rock")
	require.Contains(t, v.anna.Journal(), "we've stopped")
	v.order("starboard", time.Second)
	require.Contains(t, v.anna.Journal(), "can't turn")
	v.order("left", 20*time.Second)
	require.Equal(t, sea.Min.X+2, v.ship.Position().X)

	_, err := ships.Launch(v.anna.Mobile, smallShip, v.ship.Map(), v.ship.Position().Add(uo.Point{Y: -20}))
	require.NoError(t, err)
	require.Equal(t, image.Pt(0, -10), v.order("forward", 10*time.Second), "bow to stern")
}

func TestAShipComesOutAtTheOtherEdgeOfTheWorld(t *testing.T) {
	files := shardtest.Seaside(image.Rect(100, 0, 120, 40), image.Rect(100, 4060, 120, 4096))
	v := &voyage{Shard: shardtest.Options{Set: []string{files.Setting(t)}}.New(t, standard.Plugin()), t: t}
	v.anna = v.Join("Anna")
	var err error
	v.ship, err = ships.Launch(v.anna.Mobile, smallShip, v.anna.Mobile.Map(), uo.Point{X: 110, Y: 17})
	require.NoError(t, err)
	v.anna.Teleport(v.deck(0, 0))
	v.order("raise anchor", 0)
	v.order("forward", 600*time.Millisecond)
	require.Equal(t, uo.Point{X: 110, Y: 4078, Z: -2}, v.anna.Mobile.Position())
	inStep(t, v.anna)
}

func TestAShipStopsAtARegionThatOneAboardMayNotTravelTo(t *testing.T) {
	v := afloat(t)
	bruno := v.passenger(shardtest.Login{Name: "Bruno"})
	_, err := v.ship.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(5400, 1100, 5500, 1140)}},
		Hooks: []world.Hook{world.Handle(func(e *travel.Attempt) {
			if e.By == bruno.Mobile {
				e.Deny("You are banished.")
			}
		})},
	})
	require.NoError(t, err)
	v.order("forward", 10*time.Second)
	require.Equal(t, 1140, bruno.Mobile.Position().Y)
	require.Contains(t, bruno.Journal(), "You are banished.")
}

func TestASerpentPillarTakesTheWholeShip(t *testing.T) {
	there := image.Rect(5205, 2695, 5325, 2815)
	v := &voyage{Shard: shardtest.Options{Set: []string{shardtest.Seaside(image.Rect(410, 3270, 440, 3300), there).Setting(t)}}.New(t, standard.Plugin()), t: t}
	v.anna = v.Join("Anna")
	v.NewItem("fixture.serpent_pillar", 1, v.ground(uo.Point{X: 422, Y: 3281, Z: shardtest.SeaLevel}))
	var err error
	v.ship, err = ships.Launch(v.anna.Mobile, smallShip, v.anna.Mobile.Map(), uo.Point{X: 427, Y: 3281})
	require.NoError(t, err)
	v.anna.Teleport(v.deck(0, 0))
	require.Zero(t, v.order("doracron", time.Second))
	v.order("raise anchor", 0)
	v.order("doracron", time.Second)
	require.True(t, image.Pt(v.ship.Position().X, v.ship.Position().Y).In(there), v.anna.Journal())
	require.True(t, v.aboard(v.anna.Mobile) && v.aboard(v.hold()))
	inStep(t, v.anna)
}

func TestOneWhoIsStuckOrJailedLeavesAShipUnderWay(t *testing.T) {
	v := afloat(t, "help.stuck_wait=5s")
	stuck, jailed := v.passenger(shardtest.Login{Name: "Bruno"}), v.passenger(shardtest.Login{Name: "Cleo"})
	v.order("slow forward", time.Second)
	stuck.Send(&packet.HelpButton{})
	stuck.Press("I am stuck: move me to a town")
	stuck.Press("Britain")
	v.Command("jail Cleo 1m")
	v.Advance(2 * time.Minute)
	town := uo.Point{X: 5445, Y: 1153}
	require.Equal(t, []uo.Point{town, town}, []uo.Point{stuck.Mobile.Position(), jailed.Mobile.Position()}, "and not in the sea")
}

func TestNewClientsSeeItGlideAndOldOnesJump(t *testing.T) {
	v := afloat(t)
	old := v.passenger(shardtest.Login{Name: "Olga", Version: uo.SinceHighSeas - 1})
	lurker := v.passenger(shardtest.Login{Name: "Lurk"})
	lurker.Mobile.SetHidden(true)
	v.order("slow forward", 100*time.Millisecond)
	v.order("forward", 500*time.Millisecond)

	moves := shardtest.Received[*packet.MoveBoat](v.anna)
	require.Len(t, moves, 2)
	require.Equal(t, []uint8{3, 4}, []uint8{moves[0].Speed, moves[1].Speed})
	require.Len(t, moves[0].Aboard, 6, "two players and four fittings, and not the one who hides")
	require.Empty(t, shardtest.Received[*packet.MoveBoat](old))
	require.True(t, lurker.Mobile.Hidden())
	for _, p := range []*shardtest.Player{v.anna, old, lurker} {
		inStep(t, p)
	}
}

// ModernUO#1457: what was on a moving boat was shown in the wrong places.
func TestEveryClientKeepsUpWithARandomVoyage(t *testing.T) {
	lines := []string{"forward", "back", "left", "right", "forward left", "back right", "port", "starboard", "come about", "slow left"}
	for seed := range uint64(4) {
		v, r := afloat(t), rand.New(rand.NewPCG(seed, 1))
		players := []*shardtest.Player{v.anna, v.passenger(shardtest.Login{Name: "Olga", Version: uo.SinceHighSeas - 1})}
		for i, version := range []uo.Version{0, uo.SinceHighSeas - 1} {
			watcher := v.JoinAs(shardtest.Login{Name: []string{"Walt", "Wilma"}[i], Version: version})
			watcher.Teleport(v.ground(beach))
			players = append(players, watcher)
		}
		for i := range 30 {
			v.NewItem("gem.ruby", 1+i%2, v.deck(r.IntN(3)-1, r.IntN(6)-2))
			v.NewItem("gem.ruby", 1, v.ground(uo.Point{X: 5440 + r.IntN(70), Y: 1120 + r.IntN(70), Z: shardtest.SeaLevel}))
		}
		seen := map[uo.Point]bool{}
		for range 150 {
			if r.IntN(4) == 0 {
				v.anna.Say(lines[r.IntN(len(lines))])
			}
			players[r.IntN(2)].Walk(uo.Direction(r.IntN(8)), 1)
			v.Advance(time.Duration(r.IntN(400)) * time.Millisecond)
			seen[v.ship.Position()] = true
			for _, p := range players {
				inStep(t, p)
			}
			require.True(t, v.aboard(players[0].Mobile) && v.aboard(players[1].Mobile))
		}
		require.Greater(t, len(seen), 40)
	}
}

func TestAStepThatCrossesAMoveOnTheWireIsTaken(t *testing.T) {
	for _, version := range []uo.Version{0, uo.SinceHighSeas - 1} {
		v := afloat(t)
		p := v.passenger(shardtest.Login{Name: "Bruno", Version: version})
		require.Equal(t, 1, p.Walk(uo.North, 1))
		v.order("forward", 600*time.Millisecond)
		p.Send(&packet.Step{Direction: uo.North, Sequence: 2}) // numbered before the client heard of the move
		v.Advance(time.Second)
		require.Equal(t, image.Pt(0, -1), v.offset(p.Mobile))
		require.Empty(t, shardtest.Received[*packet.StepRefused](p))
		inStep(t, p)
	}
}

func TestOneWhoWalkedUnderWayIsToldWhereTheyAreOnceTheShipStops(t *testing.T) {
	v := afloat(t)
	still := v.passenger(shardtest.Login{Name: "Bruno"})
	placed := func(p *shardtest.Player) int { return len(shardtest.Received[*packet.PlacePlayer](p)) }
	v.order("forward", time.Second)
	placed(v.anna)
	placed(still)
	v.anna.Walk(uo.South, 1)
	v.Advance(5 * time.Second)
	require.Zero(t, placed(v.anna))
	v.order("stop", 3*time.Second)
	require.Equal(t, []int{1, 0}, []int{placed(v.anna), placed(still)})
}

func TestAVoyageEndsNoTradeSpellOrOpenHold(t *testing.T) {
	v := afloat(t)
	bruno := v.passenger(shardtest.Login{Name: "Bruno"})
	v.anna.Teleport(v.deck(0, -2))
	bruno.Teleport(v.deck(1, -2))
	v.anna.Drop(v.anna.Give("gem.emerald", 1), bruno.Mobile)
	v.anna.Use(v.hold())
	v.order("forward", 0)
	v.order("port", 0)
	v.cast(bruno, "scroll.recall")
	require.Len(t, shardtest.Received[*packet.TradeOpen](v.anna), 1)
	require.Empty(t, shardtest.Received[*packet.TradeClose](v.anna))
	require.True(t, v.anna.Mobile.Client().Watches(v.hold()))
	require.Less(t, v.ship.Position().X, 5460)
}

func TestWhatWasLiftedFromTheDeckDoesNotBounceIntoTheSea(t *testing.T) {
	v := afloat(t)
	ruby := v.NewItem("gem.ruby", 1, v.deck(-1, 1))
	require.NoError(t, v.anna.Mobile.Lift(ruby, 1))
	v.order("right", 400*time.Millisecond)
	v.anna.Mobile.Bounce()
	require.True(t, ruby.Within(v.anna.Mobile.Backpack()))
}

func TestTheMouseSteersFromTheHelm(t *testing.T) {
	v := afloat(t)
	me := v.anna.Mobile
	steer := func(d uo.Direction, speed uint8, wait time.Duration) image.Point {
		v.anna.Send(&packet.SteerBoat{Serial: me.Serial(), Moving: d, Facing: d, Speed: speed})
		return v.order("well", wait)
	}
	require.Zero(t, steer(uo.North, 2, time.Second), "she has not taken the helm")
	v.anna.Use(v.tillerman())
	require.Equal(t, uo.Graphic(0x3E96), me.Worn(uo.LayerMount).Graphic())
	require.Equal(t, image.Pt(4, -4), steer(uo.NorthEast, 2, 950*time.Millisecond))
	require.Zero(t, steer(uo.North, 0, time.Second))
	require.Equal(t, image.Pt(-2, 0), steer(uo.West, 1, 1400*time.Millisecond))
	require.Equal(t, uo.Graphic(3), v.ship.Graphic(), "it has turned to the west")

	v.anna.Use(v.tillerman())
	require.Nil(t, me.Worn(uo.LayerMount))
	require.Zero(t, v.order("well", time.Second))
	for name, end := range map[string]func(){"a crash": v.crash, "a teleport": func() { v.anna.Teleport(v.deck(0, 0)) }} {
		v.anna.Use(v.tillerman())
		require.Len(t, v.all("ship.helm"), 1)
		v.Advance(2 * time.Second)
		end()
		require.Empty(t, v.all("ship.helm"), name)
	}
}

func TestTheTillerManFollowsThePinsOfAMap(t *testing.T) {
	v := afloat(t)
	v.order("start", 0)
	require.Contains(t, v.anna.Journal(), "I have seen no map")
	chart := v.anna.Give("map.britain", 1)
	require.NoError(t, cartography.Draw(chart, cartography.Sheet{
		Area: image.Rect(5400, 1100, 5500, 1200), Size: image.Pt(200, 200), Pins: []image.Point{{130, 40}, {180, 50}, {120, 20}},
	}))
	v.anna.Teleport(v.deck(0, 3))
	v.anna.Drop(chart, v.tillerman())
	require.True(t, chart.Within(v.anna.Mobile.Backpack()))

	v.order("single 2", time.Minute)
	require.Equal(t, uo.Point{X: 5490, Y: 1125, Z: -5}, v.ship.Position())
	v.crash()
	v.order("nav", 0)
	require.Contains(t, v.anna.Journal(), "nav point is 3")
	v.order("goto 4", 0)
	require.Contains(t, v.anna.Journal(), "I don't see that navpoint")
	v.order("start", 2*time.Minute)
	require.Equal(t, uo.Point{X: 5460, Y: 1110, Z: -5}, v.ship.Position())
	require.Contains(t, v.anna.Journal(), "We have arrived")
}

func TestAGhostCanSailHome(t *testing.T) {
	v := afloat(t)
	combat.Kill(v.anna.Mobile)
	v.order("left", 10*time.Second)
	require.True(t, v.aboard(v.all(combat.CorpseKind)[0]))
	v.anna.Use(v.plank())
	v.anna.Walk(uo.West, 1)
	require.Less(t, v.anna.Mobile.Position().X, sea.Min.X)
	v.Advance(time.Minute)
	v.anna.Use(v.plank())
	require.True(t, v.aboard(v.anna.Mobile), "although her key is on her corpse")
}

func TestAShipStopsWithNoOneAboardOrTooMuch(t *testing.T) {
	v := afloat(t)
	v.order("forward", time.Second)
	v.anna.Quit()
	v.Advance(time.Second)
	at := v.ship.Position()
	v.Advance(time.Minute)
	require.Equal(t, at, v.ship.Position())

	v.anna = v.Join("Anna")
	for range 500 {
		v.NewItem("tool.scissors", 1, v.deck(0, 2))
	}
	require.Zero(t, v.order("forward", time.Second))
	require.Contains(t, v.anna.Journal(), "too much on deck")
}

func TestACrashUnderSailLeavesAllOnDeck(t *testing.T) {
	for wait := range 5 {
		v := afloat(t)
		ruby := v.NewItem("gem.ruby", 1, v.deck(1, 1))
		v.order("forward", 2*time.Second)
		v.anna.Walk(uo.South, 1)
		v.order("port", time.Duration(wait)*330*time.Millisecond)
		v.crash()
		require.Less(t, v.ship.Position().Y, 1153)
		require.True(t, v.aboard(v.anna.Mobile) && v.aboard(v.Item(ruby)) && v.aboard(v.hold()))
		require.Zero(t, v.order("well", time.Second), "it lies still")
	}
}

func TestOneCanFishFromADeckUnderWay(t *testing.T) {
	v := afloat(t)
	v.anna.Mobile.SetSkill(uo.Fishing, 1000)
	pole := v.anna.Give("tool.fishing_pole", 1)
	var journal string
	for range 10 {
		v.anna.Use(pole)
		v.anna.TargetGround(v.ship.Position().Add(uo.Point{X: -4}), 0)
		v.order("forward one", 10*time.Second)
		journal += v.anna.Journal()
	}
	require.Contains(t, journal, "You pull out")
}
