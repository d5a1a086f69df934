package importer_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const aRegion = `[{"Map": "Felucca", "Name": "Vale", "Area": [{"x1": 1, "y1": 1, "x2": 5, "y2": 5}]}]`

// checkout is laid out as the stock servers are. Each file puts one thing at y 100 and an x of its own.
func checkout() importer.Options {
	bench := func(x int) string { return fmt.Sprintf("Static 0x0B2D\n%d 100 0", x) }
	spawn := func(x int) string {
		return fmt.Sprintf(`[{"map": "Felucca", "location": [%d, 100, 0], "entries": [{"name": "Rat"}]}]`, x)
	}
	return folderOf(
		"shard/Data/regions.json", aRegion,
		"shard/Data/Decoration/Britannia/a.cfg", bench(1),
		"shard/Data/Decoration/Felucca/Caves/a.cfg", bench(2),
		"shard/Data/Decoration/Trammel/a.cfg", bench(3),
		"shard/Data/Decoration/Old/Felucca/a.cfg", bench(4),
		"shard/Data/Decoration/RuinedMaginciaFel/a.cfg", bench(5),
		"shard/Data/Mondain's Legacy/Felucca/a.cfg", bench(6),
		"shard/Data/Spawns/shared/felucca/a.json", spawn(7),
		"shard/Data/Spawns/uoml/felucca/a.json", spawn(8),
		"shard/Data/Spawns/post-uoml/felucca/a.json", spawn(9),
		"shard/Spawns/a.json", spawn(10),
		"shard/SpawnsOld/a.json", spawn(11),
		"shard/Scripts/Felucca/a.cfg", bench(12),
		"shard/Saves/Accounts/accounts.xml", "<accounts><account><username>Root</username></account></accounts>")
}

func rowOf(s *shardtest.Shard, on string) (xs []int) {
	for x := range 20 {
		for range s.World().Map(on).Items(uo.Point{X: x, Y: 100}, 0) {
			xs = append(xs, x)
		}
	}
	return xs
}

func TestACheckoutGivesWhatSuitsTheExpansion(t *testing.T) {
	for era, want := range map[string][]int{"T2A": {1, 2, 7, 8, 10}, "ML": {1, 2, 6, 7, 8, 10}, "SA": {1, 2, 6, 7, 9, 10}} {
		set := []string{"shard.expansion=" + era}
		if era == "T2A" {
			set = append(set, "shard.maps=Felucca")
		}
		s := shardtest.Options{Set: set}.New(t, standard.Plugin())
		report := run(t, s, checkout()).String()
		require.Equal(t, want, rowOf(s, "Felucca"), era)
		require.Nil(t, s.World().Account("Root"))
		require.Contains(t, report, "the data of a whole world\n      shard/Data\n")
		require.Contains(t, report, "what its server no longer loads\n      shard/Data/Decoration/Old\n      shard/SpawnsOld\n")
		require.Contains(t, report, "the doors in the frames of Felucca: give the shard the client's files")
		if era == "T2A" {
			require.Contains(t, report, "what is for Trammel, a map that the shard lacks\n      shard/Data/Decoration/Trammel\n")
		} else {
			require.Equal(t, []int{1, 3}, rowOf(s, "Trammel"))
		}
		require.Zero(t, added(run(t, s, checkout())))
	}
}

func TestWhatWasLeftOutIsReadWhenItIsNamed(t *testing.T) {
	s, opts := shardtest.New(t, standard.Plugin()), checkout()
	opts.Paths = []string{"shard/Data/Decoration/Old", "shard/Data/Decoration/RuinedMaginciaFel", "shard/Saves"}
	run(t, s, opts)
	require.Equal(t, []int{4, 5}, rowOf(s, "Felucca"))
	require.Equal(t, [3]int{2, 0, 1}, sizes(s), "and no moongates, since that is no whole world")
}

func itemsOf(s *shardtest.Shard, kind string) (found []*world.Item) {
	for it := range s.World().Items() {
		if it.Is(kind) {
			found = append(found, it)
		}
	}
	return found
}

func TestAWholeWorldGetsItsMoongatesAndAltarsOnce(t *testing.T) {
	s, opts := shardtest.Options{Set: []string{"shard.maps=Felucca"}}.New(t, standard.Plugin()), checkout()
	opts.FilesOnly = true
	run(t, s, opts)
	require.Empty(t, itemsOf(s, fixtures.MoongateKind))

	s.NewItem(fixtures.MoongateKind, 1, ground(s, "Felucca", 1336, 1997, 0))
	run(t, s, checkout())
	gates := itemsOf(s, fixtures.MoongateKind)
	require.Len(t, gates, 9)
	altars := 0
	for kind, altar := range catalog.ItemsWith[spawners.Altar](s.World()) {
		for _, site := range altar.Sites {
			if on := s.World().Map(site.Map); on != nil {
				require.True(t, itemAt(t, s, site.Map, site.At.X, site.At.Y).Is(kind))
				altars++
			}
		}
	}
	require.Positive(t, altars)
	itemAt(t, s, "Felucca", 771, 752).Delete()
	require.Zero(t, added(run(t, s, checkout())))
}

func TestAWholeWorldGetsDoorsInItsFrames(t *testing.T) {
	const post, crate = 0x80, 0x0E3C
	statics := map[uo.Point]uo.Graphic{{X: 1321, Y: 1580}: crate}
	for _, at := range []uo.Point{
		{X: 1300, Y: 1560}, {X: 1302, Y: 1560, Z: 1}, // a single door
		{X: 1300, Y: 1570}, {X: 1300, Y: 1573}, // a double one
		{X: 1310, Y: 1580}, {X: 1312, Y: 1580}, // which the decorations fill
		{X: 1320, Y: 1580}, {X: 1322, Y: 1580}, // blocked
		{X: 1330, Y: 1580}, {X: 1332, Y: 1580, Z: 20}, // on two floors
		{X: 1320, Y: 1617}, {X: 1320, Y: 1619}, // an arch
	} {
		statics[at] = post
	}
	solid := clientfiles.ItemTile{Flags: clientfiles.Impassable, Height: 20}
	files := shardtest.ClientFiles{Statics: statics, ItemTiles: map[uo.Graphic]clientfiles.ItemTile{post: solid, crate: solid}}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, standard.Plugin())
	opts := folderOf("regions.json", aRegion, "Decoration/Felucca/a.cfg", "MetalDoor 0x0675\n1311 1580 0")
	dry := opts
	dry.DryRun = true
	require.Equal(t, run(t, s, dry), run(t, s, opts))
	require.Equal(t, []string{
		"door.dark_wood (1300, 1571, 0) NorthCCW", "door.dark_wood (1300, 1572, 0) SouthCW", "door.dark_wood (1301, 1560, 0) WestCW",
		"door.metal (1311, 1580, 0) WestCW",
	}, doorsNear(s, 1320, 1590))

	anna := s.Join("Anna")
	anna.Teleport(ground(s, "Felucca", 1299, 1571, 0))
	anna.Use(itemAt(t, s, "Felucca", 1300, 1571))
	require.Nil(t, fixtures.ClosedDoor(anna.Mobile.Map(), uo.Point{X: 1300, Y: 1572}))
	itemAt(t, s, "Felucca", 1301, 1560).Delete()
	require.Zero(t, added(run(t, s, opts)))
}
