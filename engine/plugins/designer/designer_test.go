package designer_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/designer"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	deed = "deed.foundation_7x7" // from -3 to 3, with steps at y 4

	wall, paver, otherPaver, door, pad, roof, step, block, dirt = 0x07, 0x519, 0x51A, 0x6A5, 0x181D, 0x2C24, 0x751, 0x750, 0x31F4
	stairsNorth                                                 = 7632
	funds                                                       = 100_000
)

type tile = world.DesignTile

// A site is Anna's foundation, on a shard with client files. Its points are offsets from the house.
type site struct {
	*shardtest.Shard
	t     *testing.T
	anna  *shardtest.Player
	house *world.Item
	files string // the client's folder
}

func start(t *testing.T, set ...string) *site {
	t.Parallel()
	surface, stairs := clientfiles.ItemTile{Flags: clientfiles.Surface}, clientfiles.ItemTile{Flags: clientfiles.Surface | clientfiles.Bridge, Height: 5}
	solid := clientfiles.ItemTile{Flags: clientfiles.Impassable | clientfiles.NoShoot, Height: 20}
	files := shardtest.ClientFiles{ItemTiles: map[uo.Graphic]clientfiles.ItemTile{
		dirt: surface, pad: surface, otherPaver: surface, block: stairs, wall: solid, door: solid,
	}}
	setting := files.Setting(t)
	s := &site{Shard: shardtest.Options{Set: append(set, setting)}.New(t, standard.Plugin()), t: t}
	_, s.files, _ = strings.Cut(setting, "=")
	s.anna = s.join("Anna", 0, 5, 0)
	require.NoError(t, money.Deposit(s.anna.Mobile, funds-s.gold()))
	s.anna.Use(s.anna.Give(deed, 1))
	s.anna.TargetGround(point(0, 4, 0), 0)
	s.house = houses.At(s.anna.Mobile.Map(), point(0, 0, 7))
	require.NotNil(t, s.house, s.anna.Journal())
	return s
}

func (s *site) at(x, y, z int) world.Place {
	return world.Ground(s.World().Map("Felucca"), point(x, y, z))
}

func point(x, y, z int) uo.Point { return uo.Point{X: 1000 + x, Y: 1000 + y, Z: z} }

func (s *site) join(name string, x, y, z int) *shardtest.Player {
	p := s.Join(name)
	p.Teleport(s.at(x, y, z))
	return p
}

func (s *site) all(kind string) []*world.Item {
	return slices.DeleteFunc(slices.Collect(s.World().Items()), func(it *world.Item) bool { return !it.Is(kind) })
}

func (s *site) sign(p *shardtest.Player, labels ...string) {
	p.Teleport(s.at(-2, 4, 2))
	p.Use(s.all("house.sign")[0])
	for _, label := range labels {
		p.Press(label)
	}
}

func (s *site) begin(packets ...packet.Packet) {
	s.Advance(5 * time.Second)
	s.sign(s.anna, "Design")
	s.anna.Send(packets...)
}

func (s *site) commit(packets ...packet.Packet) {
	s.begin(append(packets, &packet.DesignCommit{})...)
	s.anna.Press("Yes")
}

func (s *site) gold() int64 { return money.FundsOf(s.anna.Mobile).Total() }

func designing(p *shardtest.Player) bool {
	modes := shardtest.Received[*packet.HouseDesignMode](p)
	return len(modes) > 0 && modes[len(modes)-1].Designing
}

// shown returns the pieces above the foundation that a player is sent on asking.
func (s *site) shown(p *shardtest.Player) []tile {
	p.Send(&packet.HouseDesignRequest{Serial: s.house.Serial()})
	s.Advance(100 * time.Millisecond)
	all := shardtest.Received[*packet.HouseDesign](p)
	raw, err := all[len(all)-1].Planes[0].Unpack()
	require.NoError(s.t, err)
	var d world.Design
	require.NoError(s.t, d.UnmarshalBinary(raw))
	return slices.DeleteFunc(d.Tiles(), func(t tile) bool { return t.Z == 0 || t.Graphic == dirt || t.Y == 4 })
}

func add(g, x, y int) packet.Packet { return &packet.DesignAdd{Graphic: g, X: x, Y: y} }
func floor(n int) packet.Packet     { return &packet.DesignFloor{Floor: n} }

func erase(g, x, y, z int) packet.Packet {
	return &packet.DesignErase{DesignTile: packet.DesignTile{Graphic: g, X: x, Y: y, Z: z}}
}

func addRoof(g, x, y, z int) packet.Packet {
	return &packet.DesignAddRoof{DesignTile: packet.DesignTile{Graphic: g, X: x, Y: y, Z: z}}
}

func at(g uo.Graphic, x, y, z int8) tile { return tile{Graphic: g, X: x, Y: y, Z: z} }

type packets = []packet.Packet

func TestEachOrderChangesTheDraftAlone(t *testing.T) {
	s := start(t)
	bruno := s.join("Bruno", 0, 6, 0)
	s.begin()
	for name, c := range map[string]struct {
		send    packets
		want    []tile
		refusal string
	}{
		"a floor under a wall": {send: packets{add(wall, 0, 0), add(paver, 0, 0), add(otherPaver, 0, 0)}, want: []tile{at(wall, 0, 0, 7), at(otherPaver, 0, 0, 7)}},
		"a door for a wall":    {send: packets{floor(3), add(wall, -3, 0), add(door, -3, 0)}, want: []tile{at(door, -3, 0, 47)}},
		"roofs":                {send: packets{floor(2), addRoof(roof, 1, 1, 12), addRoof(roof, 1, 1, -3)}, want: []tile{at(roof, 1, 1, 24)}},
		"erasing":              {send: packets{add(wall, 0, 0), add(wall, 1, 0), erase(wall, 0, 0, 7), erase(wall, 257, 0, 7)}, want: []tile{at(wall, 1, 0, 7)}},
		"erasing a roof": {send: packets{
			addRoof(roof, 1, 1, 3), &packet.DesignEraseRoof{DesignTile: packet.DesignTile{Graphic: roof, X: 1, Y: 1, Z: 10}},
		}},
		"a backup":  {send: packets{add(wall, 0, 0), &packet.DesignBackup{}, add(wall, 1, 0), &packet.DesignRestore{}}, want: []tile{at(wall, 0, 0, 7)}},
		"reverting": {send: packets{add(wall, 0, 0), &packet.DesignRevert{}}},
		// In ClassicUO#1780 dragging beyond the foundation throws away much of the work.
		"beyond the plot":        {send: packets{add(wall, 0, 0), add(wall, 0, -4), add(wall, 256, 0), &packet.DesignResync{}}, want: []tile{at(wall, 0, 0, 7)}, refusal: "cannot go there"},
		"a floor on the edge":    {send: packets{add(paver, -3, 0)}, refusal: "cannot go there"},
		"a wall on the steps":    {send: packets{add(wall, 0, 4)}, refusal: "cannot go there"},
		"no component":           {send: packets{add(0x0EED, 0, 0), add(0x10000+wall, 0, 0), addRoof(wall, 0, 0, 0)}, refusal: "cannot be built with"},
		"no flight":              {send: packets{&packet.DesignAddStairs{Multi: 0x7E}}, refusal: "cannot be built with"},
		"a high roof":            {send: packets{addRoof(roof, 0, 0, 15)}, refusal: "cannot go there"},
		"a fourth floor":         {send: packets{floor(4), add(wall, 0, 0)}, want: []tile{at(wall, 0, 0, 7)}, refusal: "cannot be that high"},
		"stairs beyond the plot": {send: packets{&packet.DesignAddStairs{Multi: stairsNorth}}, refusal: "cannot go there"},
		"stairs to the sky":      {send: packets{floor(3), &packet.DesignAddStairs{Multi: stairsNorth, Y: 2}}, refusal: "cannot go there"},
	} {
		s.anna.Send(&packet.DesignClear{}, floor(1))
		s.anna.Journal()
		s.anna.Send(c.send...)
		require.ElementsMatch(t, c.want, s.shown(s.anna), name)
		require.Contains(t, s.anna.Journal(), c.refusal, name)
		require.Empty(t, s.shown(bruno), name)
	}
	bruno.Send(add(wall, 2, 2), &packet.DesignCommit{})
	require.Empty(t, bruno.Gumps())
	s.anna.Send(&packet.DesignLeave{})
	require.Empty(t, s.shown(s.anna))
}

func TestAPlotHasTheClientsLimits(t *testing.T) {
	s := start(t)
	s.begin()
	for i := range 12 {
		s.anna.Send(add(door, i%6-2, i/6))
	}
	require.Len(t, s.shown(s.anna), 11)
	require.Contains(t, s.anna.Journal(), "more doors")
	for i := range 3 * 49 {
		s.anna.Send(floor(1+i/49), add(wall, i%7-3, i/7%7-3), addRoof(roof, i%7-3, i/7%7-3, 0))
	}
	require.Len(t, s.shown(s.anna), 237-6, "with the six steps")
	require.Contains(t, s.anna.Journal(), "more pieces")
}

// In ServUO#3849 a staircase that is erased at the wrong spot goes in part, and in ServUO#2479 a teleporter leads only up.
func TestACommittedHouseCanBeWalkedThrough(t *testing.T) {
	s := start(t)
	flight := &packet.DesignAddStairs{Multi: stairsNorth, Y: 2}
	s.begin(flight, erase(block, 0, -1, 12))
	require.Len(t, s.shown(s.anna), 9, "the client is sent what is left")
	s.anna.Send(&packet.DesignLeave{})
	s.commit(flight, add(pad, 3, 2), floor(2), add(paver, 0, -2), add(pad, 1, -2))
	require.EqualValues(t, funds-13*500, s.gold())
	s.Crash()
	s.Start(standard.Plugin().Without(designer.Name))
	anna := s.join("Anna", 0, 5, 0)
	require.Equal(t, 7, anna.Walk(uo.North, 7))
	require.Equal(t, point(0, -2, 27), anna.Mobile.Position())
	anna.Walk(uo.East, 1)
	require.Equal(t, point(3, 2, 7), anna.Mobile.Position())
	anna.Walk(uo.West, 1)
	anna.Walk(uo.East, 1)
	require.Equal(t, point(1, -2, 27), anna.Mobile.Position())

	s.sign(anna, "Demolish", "Okay")
	require.Contains(t, anna.Journal(), "cannot be demolished")
	anna.Quit()
	s.Advance(200 * 24 * time.Hour)
	require.Same(t, s.Item(s.house), houses.At(anna.Mobile.Map(), point(0, 0, 7)), "nor does it decay")
}

// In ServUO#2143 some doors of a design are missing after the commit.
func TestDoorsBecomeRealAndLetNoStrangerInWhicheverWayTheySwing(t *testing.T) {
	s := start(t)
	const inwards = door + 2*int(fixtures.WestCCW)
	s.commit(add(inwards, 0, 3), add(inwards+2, 1, 3))
	doors := s.all("door.dark_wood")
	require.Len(t, doors, 2)
	require.Empty(t, s.shown(s.anna))
	bruno := s.join("Bruno", 0, 4, 2)
	bruno.Use(doors[0])
	require.Equal(t, point(0, 3, 7), doors[0].Position())
	require.Contains(t, bruno.Journal(), "I wish to leave")
	s.anna.Teleport(s.at(0, 4, 2))
	s.anna.Use(doors[0])
	require.NotEqual(t, point(1, 3, 7), doors[1].Position(), "they are a pair")
	bruno.Teleport(s.at(0, 0, 7))
	bruno.Say("I wish to leave")
	require.Equal(t, point(-3, 4, 0), bruno.Mobile.Position())

	s.commit(erase(inwards+2, 1, 3, 7))
	require.Len(t, s.all("door.dark_wood"), 1)
	require.Len(t, s.all(fixtures.KeyKind), 2)
	require.EqualValues(t, funds-500, s.gold())
}

func TestNoLoopGainsGold(t *testing.T) {
	s := start(t, "designer.fee=100")
	s.commit(erase(step, 0, 4, 0), add(dirt, 0, 0))
	require.EqualValues(t, funds-100, s.gold(), "the steps were free")
	require.NoError(t, designer.Build(s.house, []tile{at(wall, 0, 0, 7), at(wall, 1, 0, 7)}))
	s.commit(add(wall, 2, 0), add(wall, 3, 0))
	require.EqualValues(t, []int64{funds - 1200, 1000}, []int64{s.gold(), houses.Invested(s.house)})
	s.commit(erase(wall, 0, 0, 7), erase(wall, 1, 0, 7), erase(wall, 2, 0, 7))
	require.EqualValues(t, funds-300, s.gold(), "only what was paid comes back")

	s.begin(add(wall, 0, 0), &packet.DesignCommit{}, add(wall, 1, 0))
	s.anna.Press("Yes")
	require.Len(t, s.house.Design().Tiles(), 62, "the draft changed after the price was shown")
	require.NoError(t, money.Pay(s.anna.Mobile, s.gold()-1099))
	s.anna.Send(&packet.DesignCommit{})
	s.anna.Press("Yes")
	require.True(t, s.gold() == 1099 && designing(s.anna), "she can go on")
	require.NoError(t, money.Deposit(s.anna.Mobile, 1))
	s.anna.Send(&packet.DesignCommit{})
	s.anna.Press("Yes")
	require.Zero(t, s.gold())
	s.sign(s.anna, "Demolish", "Okay")
	require.EqualValues(t, 1000, s.gold())
	require.Len(t, s.all(deed), 1)
}

func TestPavingTheGroundFloorIsFreeAsTheClientShows(t *testing.T) {
	s := start(t)
	s.commit(add(paver, 1, 1), add(paver, 2, 1), floor(2), add(paver, 1, 1))
	require.EqualValues(t, funds-500, s.gold())
}

// In ServUO#1535 add-ons vanish when the designer opens.
func TestACommitMovesOnlyWhatIsInTheWay(t *testing.T) {
	s := start(t)
	s.commit(floor(2), add(paver, 2, 2), add(paver, 3, 2))
	chest, gem := s.NewItem("container.wooden_chest", 1, s.at(2, 2, 27)), s.NewItem("gem.ruby", 1, s.at(3, 2, 27))
	s.anna.Teleport(s.at(3, 2, 27))
	s.anna.Say("I wish to lock this down")
	s.anna.Target(chest)
	bed, err := decorations.Build(s.World(), "deed.large_bed", 0, s.at(-2, -2, 7))
	require.NoError(t, err)
	cow, bruno, cleo := s.NewMobile("animal.cow", s.at(3, -2, 7)), s.join("Bruno", 0, 0, 7), s.join("Cleo", 0, 1, 7)
	cow.SetFrozen(true)
	cleo.Quit()
	s.Advance(10 * time.Minute)
	s.commit()
	require.False(t, bed[0].Deleted())
	require.Equal(t, []uo.Point{point(-3, 4, 0), point(-3, 4, 0)}, []uo.Point{bruno.Mobile.Position(), cleo.Mobile.Position()})

	for s.anna.Mobile.Backpack().Count() < 125 {
		s.anna.Give("tool.scissors", 1)
	}
	s.commit(add(wall, -2, -2), add(wall, 3, -2), floor(2), erase(paver, 2, 2, 27), add(otherPaver, 3, 2))
	require.Equal(t, []uo.Point{point(2, 2, 7), point(3, 2, 27), point(2, -2, 7)}, []uo.Point{chest.Position(), gem.Position(), cow.Position()})
	require.False(t, chest.Movable())
	require.Same(t, s.anna.Mobile, s.all("deed.large_bed")[0].Carrier())
}

// In ServUO#3790 the house's teleporters work during the designing.
func TestADesignerHoversOverThePlotAndCanDoNothingElse(t *testing.T) {
	s := start(t)
	s.commit(add(wall, -2, 1), add(pad, -2, 0), add(pad, 3, 3))
	gem := s.NewItem("gem.ruby", 1, s.at(-2, -2, 7))
	s.begin()
	require.Equal(t, 5, s.anna.Walk(uo.North, 9))
	require.Equal(t, point(-2, -2, 7), s.anna.Mobile.Position())
	require.Error(t, s.anna.Mobile.Lift(gem, 1))
	gina := s.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessGameMaster})
	s.sign(gina, "Design")
	require.Contains(t, gina.Journal(), "Someone else")
	require.True(t, designing(s.anna))
}

func TestHoweverDesigningEndsTheDesignerIsBackAndTheDraftIsKept(t *testing.T) {
	rejoin := func(s *site) { s.anna, s.house = s.Join("Anna"), s.Item(s.house) }
	ends := map[string]func(*site){
		"leaving": func(s *site) { s.anna.Send(&packet.DesignLeave{}) },
		"logout":  func(s *site) { s.anna.Quit(); rejoin(s) },
		"a crash": func(s *site) { s.Advance(3 * time.Second); s.Crash(); s.Start(); rejoin(s) },
		"a fight": func(s *site) {
			require.NoError(s.t, combat.Hurt(combat.Wound{Victim: s.anna.Mobile, By: s.join("Bruno", 0, 8, 0).Mobile, Amount: 1}))
			s.Advance(time.Second)
			require.Equal(s.t, point(-2, 4, 2), s.anna.Mobile.Position())
			s.begin()
			require.Contains(s.t, s.anna.Journal(), "heat of battle")
			s.Advance(10 * time.Minute)
		},
		"death": func(s *site) {
			combat.Kill(s.anna.Mobile)
			require.Equal(s.t, point(-2, 4, 2), s.all(combat.CorpseKind)[0].Position())
			s.anna.Mobile.Revive()
		},
	}
	for _, name := range slices.Sorted(maps.Keys(ends)) {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			s.begin(floor(3), add(wall, 0, 0))
			ends[name](s)
			require.Equal(t, point(-2, 4, 2), s.anna.Mobile.Position())
			require.False(t, designing(s.anna))
			require.Empty(t, s.shown(s.anna))
			s.begin()
			require.Equal(t, []tile{at(wall, 0, 0, 47)}, s.shown(s.anna))
		})
	}
}

func TestAHouseThatEndsOrChangesHandsEndsTheDesigning(t *testing.T) {
	for name, change := range map[string]func(s *site, gina *shardtest.Player){
		"demolition": func(s *site, gina *shardtest.Player) { s.sign(gina, "Demolish", "Okay") },
		"transfer": func(s *site, gina *shardtest.Player) {
			bruno := s.join("Bruno", -2, 5, 0)
			s.sign(gina, "Transfer")
			gina.Target(bruno.Mobile)
			bruno.Press("Yes")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			s.begin(floor(3), add(wall, 0, 0), &packet.DesignCommit{})
			change(s, s.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessGameMaster}))
			s.anna.Press("Yes")
			require.False(t, designing(s.anna))
			require.EqualValues(t, funds, s.gold())
			require.LessOrEqual(t, s.anna.Mobile.Position().Z, 2)
		})
	}
}

func TestAnArchitectSellsEachFoundation(t *testing.T) {
	s := start(t)
	s.NewMobile("townsfolk.architect", s.at(1, 6, 0))
	s.anna.Say("vendor buy")
	require.Len(t, slices.DeleteFunc(s.anna.Shop(), func(o shardtest.Offer) bool { return !strings.Contains(o.Name, "foundation") }), 102)
}

func TestAnOldClientIsRefused(t *testing.T) {
	s := start(t, "shard.expansion=UOR")
	s.anna.Quit()
	s.anna = s.JoinAs(shardtest.Login{Name: "Anna", Version: uo.NewVersion(3, 0, 8, 0)})
	s.begin()
	require.Contains(t, s.anna.Journal(), "too old")
}

func TestTheClientsListsAddToWhatCanBeBuiltWith(t *testing.T) {
	const elvenDoor, strangeDoor = 0x2D65, 0x7777
	s := start(t)
	s.Stop()
	require.NoError(t, os.WriteFile(filepath.Join(s.files, "doors.txt"), []byte("0 11621 30583 0 0 0 0 0 0 128"), 0o600))
	s.Start()
	s.anna, s.house = s.Join("Anna"), s.Item(s.house)
	s.commit(add(elvenDoor, 0, 0), add(strangeDoor, 1, 0))
	require.Contains(t, s.anna.Journal(), "cannot be built with", "a door that could not open")
	require.EqualValues(t, elvenDoor, s.all("door.elven_2")[0].Graphic())
}

// BenchmarkHouses reports the heap of 2,000 houses of three storeys, from 14 to 18 tiles square, with six doors each and their
// packets. That includes the save, since the disk of a test is in memory.
func BenchmarkHouses(b *testing.B) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc) / 1e6
	}
	for b.Loop() {
		s := shardtest.New(b, goods.Plugin(), money.Plugin(), fixtures.Plugin(), houses.Plugin(), designer.Plugin())
		anna := s.Join("Anna")
		before := heap()
		for i := range 2000 {
			side := 14 + i%5
			house, err := houses.Build(anna.Mobile, fmt.Sprintf("deed.foundation_%dx%[1]d", side), world.Ground(anna.Mobile.Map(), uo.Point{X: 100 + i%50*30, Y: 100 + i/50*30}))
			require.NoError(b, err)
			require.NoError(b, designer.Build(house, storeys(side)))
			anna.Teleport(house.Place())
			anna.Send(&packet.HouseDesignRequest{Serial: house.Serial()})
			s.Advance(time.Second)
			require.Len(b, shardtest.Received[*packet.HouseDesign](anna), 1)
		}
		b.ReportMetric(heap()-before, "MB")
		s.Stop()
	}
}

func storeys(side int) (tiles []tile) {
	for i := range 4 * side * side {
		x, y, level := i%side, i/side%side, i/side/side
		t := at(uo.Graphic(paver+(x*7+y*y)%4), int8(x-(side-1)/2), int8(y-(side-1)/2), int8(7+20*level))
		tiles = append(tiles, t)
		if level < 3 && (x%(side/2) == 0 || y%(side/2) == 0 || x == side-1 || y == side-1) {
			t.Graphic = wall
			if x == 3 && y > 0 && y <= side/2 || x == side/2 && y == 3 {
				t.Graphic = door
			}
			tiles = append(tiles, t)
		}
	}
	return tiles
}
