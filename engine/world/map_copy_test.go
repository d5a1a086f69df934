package world_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

func things() engine.Plugin {
	return engine.Plugin{Name: "things", Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "coin", Name: "coin", Graphic: 0xEED, Stackable: true},
			world.ItemKind{ID: "chest", Name: "chest", Graphic: 0xE43, Immovable: true, Container: &world.Container{}},
		)
		s.Mobile(world.MobileKind{ID: "rat", Name: "a rat", Body: 0xEE})
		return nil
	}}
}

func copyOf(tb testing.TB, s *shardtest.Shard, spec world.CopySpec) *world.Map {
	m, err := s.World().Map("Felucca").Copy(spec)
	require.NoError(tb, err)
	return m
}

var spot = uo.Point{X: 100, Y: 100}

func TestACopyHasTheLandAndNothingOnIt(t *testing.T) {
	const wall = 0x80
	files := shardtest.ClientFiles{Statics: map[uo.Point]uo.Graphic{spot: wall}, ItemTiles: map[uo.Graphic]clientfiles.ItemTile{wall: {Flags: clientfiles.Impassable, Height: 20}}}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, things())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	s.NewItem("coin", 1, anna.Near(1, 0))
	on := copyOf(t, s, world.CopySpec{})
	_, free := on.StandingPoint(spot)
	require.False(t, free)
	require.Empty(t, on.Contents())
	require.Same(t, on, s.World().Map("felucca#1"))
	require.Same(t, anna.Mobile.Map(), on.Source())
	require.NotContains(t, slices.Collect(s.World().Maps()), on)

	anna.Teleport(world.Ground(on, anna.Mobile.Position()))
	require.Equal(t, []world.Object{anna.Mobile}, on.Contents())
	for _, p := range []*shardtest.Player{anna, bruno} {
		p.See(func(pic *client.Picture) {
			require.Empty(t, pic.Mobiles())
			require.Equal(t, p == bruno, len(pic.Ground()) == 1)
		})
	}

	again, err := on.Copy(world.CopySpec{})
	require.NoError(t, err)
	require.Equal(t, "Felucca#2", again.String())
	_, err = on.Copy(world.CopySpec{Exit: anna.Mobile.Feet()})
	require.ErrorIs(t, err, world.ErrBadPlace)
	require.ErrorIs(t, on.Source().Delete(), world.ErrNoCopy)
}

func TestCopiesComeBackAndTheirNumbersAreNeverUsedAgain(t *testing.T) {
	s := shardtest.New(t, things())
	used, empty, gone := copyOf(t, s, world.CopySpec{Purpose: "a"}), copyOf(t, s, world.CopySpec{Purpose: "b"}), copyOf(t, s, world.CopySpec{})
	coin := s.NewItem("coin", 5, world.Ground(used, spot))
	require.NoError(t, gone.Delete())
	s.Advance(2 * time.Second)
	s.Crash()
	s.Start()
	require.Equal(t, fmt.Sprint([]*world.Map{used, empty}), fmt.Sprint(s.World().MapCopies("")))
	require.Equal(t, []world.Object{s.Item(coin)}, s.World().MapCopies("a")[0].Contents())
	require.Equal(t, "Felucca#4", copyOf(t, s, world.CopySpec{}).String())
	s.Advance(2 * time.Hour)
	require.Nil(t, s.Item(coin), "it decays as on any map")
}

func TestACopyOfAMapThatIsNoLongerRegisteredWaitsForIt(t *testing.T) {
	moon := engine.Plugin{Name: "moon", Configure: func(s *engine.Setup) error {
		s.Map(world.MapSpec{Name: "Moon", Width: 200, Height: 200})
		return nil
	}}
	s := shardtest.New(t, things(), moon)
	on, err := s.World().Map("Moon").Copy(world.CopySpec{Purpose: "base"})
	require.NoError(t, err)
	chest := s.NewItem("chest", 1, world.Ground(on, spot))
	s.Stop()
	s.Start(things())
	require.Empty(t, s.World().MapCopies(""))
	require.Equal(t, "Felucca#2", copyOf(t, s, world.CopySpec{}).String())
	s.Stop()
	s.Start(things(), moon)
	require.Equal(t, "base", s.Item(chest).Map().Purpose())
}

func TestARegisteredMapMayHaveTheNameOfACopy(t *testing.T) {
	s := shardtest.New(t, things(), engine.Plugin{Name: "arena", Configure: func(s *engine.Setup) error {
		s.Map(world.MapSpec{Name: "Felucca#1"})
		return nil
	}})
	chest := s.NewItem("chest", 1, world.Ground(s.World().Map("Felucca#1"), spot))
	require.Equal(t, "Felucca#2", copyOf(t, s, world.CopySpec{}).String())
	s.Restart()
	require.Nil(t, s.Item(chest).Map().Source())
}

func TestDeletingACopySavesPlayersAndWhatIsLoose(t *testing.T) {
	s := shardtest.New(t, things())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	exit := anna.Near(3, 3)
	on := copyOf(t, s, world.CopySpec{Exit: exit})
	inside := world.Ground(on, spot)
	anna.Teleport(inside)
	bruno.Teleport(inside)
	bruno.Quit()
	s.Advance(10 * time.Minute)
	coin, chest := s.NewItem("coin", 1, inside), s.NewItem("chest", 1, inside)
	rat, stowed, spared := s.NewMobile("rat", inside), s.NewMobile("rat", inside), s.NewMobile("rat", inside)
	stowed.SetStowed(true)
	require.Equal(t, []*world.Mobile{bruno.Mobile, stowed}, on.Absent(spot, 0))
	world.On(s.World(), func(e *world.Evacuate) { e.Saved = e.Saved || e.Object == spared })
	var ended []*world.Map
	world.On(s.World(), func(e *world.MapDeleted) { ended = append(ended, e.Map) })

	require.NoError(t, on.Delete())
	require.Equal(t, slices.Repeat([]world.Place{exit}, 5), []world.Place{anna.Mobile.Feet(), bruno.Mobile.Feet(), coin.Place(), stowed.Feet(), spared.Feet()})
	require.True(t, chest.Deleted() && rat.Deleted() && on.Deleted())
	require.Equal(t, []*world.Map{on}, ended)
	require.Nil(t, s.World().Map("Felucca#1"))

	require.ErrorIs(t, coin.MoveTo(inside), world.ErrBadPlace, "a place that was kept from before")
	require.ErrorIs(t, anna.Mobile.Teleport(on, spot), world.ErrBadPlace)
	require.Empty(t, slices.Collect(on.Items(spot, world.AnyRange)))
	require.NoError(t, on.Delete())
}

func TestALargeCopyIsEmptiedInSlicesAlsoAcrossARestart(t *testing.T) {
	s := shardtest.New(t, things())
	on := copyOf(t, s, world.CopySpec{})
	for i := range 20_000 {
		s.NewItem([]string{"coin", "chest"}[i%2], 1, world.Ground(on, uo.Point{X: i % 200, Y: i / 200}))
	}
	require.NoError(t, on.Delete())
	require.Len(t, on.Contents(), 19_500)
	s.Advance(50 * time.Millisecond)
	require.NotEmpty(t, on.Contents())
	s.Restart()
	require.Empty(t, s.World().MapCopies(""))
	s.Advance(time.Second)
	require.Equal(t, 10_000, s.World().Counts().Items)
	require.Len(t, s.World().Map("Felucca").Contents(), 10_000, "with no exit, each is at its own point")
}

func TestAnEmptyCopyTakesUnder64KB(t *testing.T) {
	s := shardtest.New(t, things())
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range 100 {
		copyOf(t, s, world.CopySpec{})
	}
	runtime.ReadMemStats(&after)
	require.Less(t, (after.TotalAlloc-before.TotalAlloc)/100, uint64(64<<10))
}

func BenchmarkCopyAndDeleteAMap(b *testing.B) {
	s := shardtest.New(b, things())
	b.ReportAllocs()
	for b.Loop() {
		require.NoError(b, copyOf(b, s, world.CopySpec{}).Delete())
	}
}
