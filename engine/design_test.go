package engine_test

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func plotsPlugin() engine.Plugin {
	return engine.Plugin{Name: "plots", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "plot", Name: "plot", Graphic: fakefiles.House, Multi: true})
		s.Item(world.ItemKind{ID: "pebble", Name: "pebble", Graphic: 0x1363})
		return nil
	}}
}

// pier is a floor at z 1 that runs east for 20 tiles, far beyond the graphic's own, with a wall at its end.
func pier(t *testing.T) world.Design {
	tiles := []world.DesignTile{{Graphic: fakefiles.Wall, X: 20, Z: 1}}
	for x := range int8(21) {
		tiles = append(tiles, world.DesignTile{Graphic: fakefiles.Floor, X: x, Z: 1})
	}
	d, err := world.NewDesign(tiles)
	require.NoError(t, err)
	return d
}

func designedShard(t *testing.T) (*shardtest.Shard, *shardtest.Player, *world.Item) {
	s := shardtest.Options{Set: []string{shardtest.ClientFiles{}.Setting(t), "shard.expansion=UOR"}}.New(t, plotsPlugin())
	anna := s.Join("Anna")
	plot := s.NewItem("plot", 1, anna.Near(1, 0))
	require.NoError(t, plot.SetDesign(pier(t)))
	return s, anna, plot
}

func TestADesignBearsAndBlocksAlsoAfterARestartAndInAClone(t *testing.T) {
	s, anna, plot := designedShard(t)
	_, err := plot.Clone(anna.Near(1, 40))
	require.NoError(t, err)
	require.ErrorIs(t, s.NewItem("pebble", 1, anna.Near(0, 9)).SetDesign(pier(t)), world.ErrBadDesign)
	origin := plot.Position()
	check := func(dy int) {
		on, at := s.World().Map("Felucca"), func(dx, z int) uo.Point { return origin.Add(uo.Point{X: dx, Y: dy, Z: z}) }
		multi := on.MultiAt(at(19, 1))
		require.Equal(t, pier(t), multi.Design())
		require.Equal(t, image.Pt(21, 1), multi.Footprint().Size())
		require.Nil(t, on.MultiAt(at(-1, 7)), "the graphic's own tiles are gone")
		rest, _ := on.RestingPoint(at(19, 1), 0x1363)
		require.Equal(t, at(19, 1), rest)
		require.Equal(t, []bool{true, false}, []bool{on.InSight(at(0, 10), at(19, 10)), on.InSight(at(18, 10), at(22, 10))})
	}
	check(40)
	s.Restart()
	check(0)
	check(40)
	anna, plot = s.Join("Anna"), s.Item(plot)
	require.Equal(t, 20, anna.Walk(uo.East, 25))
	require.Equal(t, 1, anna.Mobile.Position().Z)
	require.Zero(t, testing.AllocsPerRun(10, func() {
		anna.Mobile.StepFrom(origin, uo.East)
		plot.Map().MultiAt(origin)
	}))

	require.NoError(t, plot.SetDesign(world.Design{}))
	require.Nil(t, plot.Map().MultiAt(anna.Mobile.Position()))
	require.Same(t, plot, plot.Map().MultiAt(origin.Add(uo.Point{X: -1, Z: 7})))
}

func lastDesign(t *testing.T, p *shardtest.Player) (d world.Design) {
	all := shardtest.Received[*packet.HouseDesign](p)
	require.NotEmpty(t, all)
	var data []byte
	for _, plane := range all[len(all)-1].Planes {
		raw, err := plane.Unpack()
		require.NoError(t, err)
		data = append(data, raw...)
	}
	require.NoError(t, d.UnmarshalBinary(data))
	return d
}

func TestClientsAskForDesignsAtAPaceAndOneAloneSeesADraft(t *testing.T) {
	s, anna, plot := designedShard(t)
	bruno, ask := s.Join("Bruno"), &packet.HouseDesignRequest{Serial: plot.Serial()}
	require.Len(t, shardtest.Received[*packet.HouseRevision](bruno), 1)
	for range 100 {
		bruno.Send(ask)
	}
	s.Advance(time.Second)
	require.Len(t, shardtest.Received[*packet.HouseDesign](bruno), 2)

	largest, err := world.NewDesign(storeys(54, 4, 0)[:world.MaxDesignTiles])
	require.NoError(t, err)
	anna.Mobile.Client().SetDraft(plot, largest)
	anna.Send(ask)
	bruno.Send(ask)
	require.Equal(t, []world.Design{largest, pier(t)}, []world.Design{lastDesign(t, anna), lastDesign(t, bruno)})
	require.Equal(t, 25, anna.Walk(uo.West, 40), "to the edge of the draft")
	require.Zero(t, anna.Mobile.Position().Z)

	bruno.Teleport(bruno.Near(100, 0))
	s.Advance(time.Second)
	shardtest.Received[*packet.HouseDesign](bruno)
	bruno.Send(ask, &packet.HouseDesignRequest{Serial: 1})
	require.Empty(t, shardtest.Received[*packet.HouseDesign](bruno))
}

// In ServUO#2639 houses sometimes turn invisible until one leaves and returns. That happens here if
// the shard counts a design's reach where the client counts the graphic's, and so drops it sooner.
func TestADesignedMultiComesIntoViewWhereItsGraphicDoes(t *testing.T) {
	_, anna, plot := designedShard(t)
	const reach = world.ViewRange + 4
	anna.Teleport(world.Ground(plot.Map(), plot.Position().Add(uo.Point{Y: reach + 1})))
	shardtest.Received[*packet.HouseRevision](anna)
	anna.Walk(uo.North, 1)
	require.Len(t, shardtest.Received[*packet.HouseRevision](anna), 1)
}

func TestAClientFromBeforeDesignsIsShownNone(t *testing.T) {
	s, _, plot := designedShard(t)
	old := s.JoinAs(shardtest.Login{Name: "Olga", Version: uo.NewVersion(3, 0, 8, 0)})
	plot.SetHue(5)
	old.Send(&packet.HouseDesignRequest{Serial: plot.Serial()})
	require.Empty(t, shardtest.Received[*packet.GroundItem](old))
	require.Empty(t, shardtest.Received[*packet.HouseRevision](old))
	require.Empty(t, shardtest.Received[*packet.HouseDesign](old))
}

func TestBadDesignsAreRefused(t *testing.T) {
	_, err := world.NewDesign(make([]world.DesignTile, world.MaxDesignTiles+1))
	require.ErrorIs(t, err, world.ErrBadDesign)
	require.ErrorIs(t, new(world.Design).UnmarshalBinary([]byte{1, 2, 3}), world.ErrBadDesign)
}

// storeys returns a square house with a floor and a roof for each storey, and walls round it and across it.
func storeys(side, count, style int) (tiles []world.DesignTile) {
	for i := range side * side * (count + 1) {
		x, y, level := i%side, i/side%side, i/side/side
		t := world.DesignTile{Graphic: uo.Graphic(0x500 + style%64 + (x*7+y*y)%4), X: int8(x - (side-1)/2), Y: int8(y - (side-1)/2), Z: int8(7 + 20*level)}
		tiles = append(tiles, t)
		if level < count && (x%(side/2) == 0 || y%(side/2) == 0 || x == side-1 || y == side-1) {
			t.Graphic = uo.Graphic(0x10 + style%200 + (x+y)%3)
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// BenchmarkDesigns reports the heap of 2,000 houses of three storeys, from 14 to 18 tiles square, each with its packet.
// A third of the figure is the save, since the disk of a test is in memory.
func BenchmarkDesigns(b *testing.B) {
	const houses = 2000
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc) / 1e6
	}
	for b.Loop() {
		s := shardtest.New(b, plotsPlugin())
		anna := s.Join("Anna")
		on, before, tiles := anna.Mobile.Map(), heap(), 0
		for i := range houses {
			d, err := world.NewDesign(storeys(14+i%5, 3, i))
			require.NoError(b, err)
			plot := s.NewItem("plot", 1, world.Ground(on, uo.Point{X: 100 + i%50*30, Y: 100 + i/50*30}))
			require.NoError(b, plot.SetDesign(d))
			anna.Teleport(plot.Place())
			anna.Send(&packet.HouseDesignRequest{Serial: plot.Serial()})
			s.Advance(time.Second)
			require.Len(b, shardtest.Received[*packet.HouseDesign](anna), 1)
			tiles += d.Len()
		}
		b.ReportMetric(heap()-before, "MB")
		b.ReportMetric(float64(tiles)/houses, "tiles/house")
		s.Stop()
	}
}
