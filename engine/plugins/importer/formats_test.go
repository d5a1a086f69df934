package importer_test

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

// folderOf takes the names of files and their texts in turn.
func folderOf(files ...string) importer.Options {
	fsys := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		fsys[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return importer.Options{FS: fsys, Paths: []string{"."}}
}

func specsAt(s *shardtest.Shard, on string, x, y int) (specs []spawners.Spec) {
	for it := range s.World().Map(on).Items(uo.Point{X: x, Y: y}, 0) {
		if spec, ok := spawners.SpecOf(it); ok {
			specs = append(specs, spec)
		}
	}
	return specs
}

func entryOf(kind string, most int) spawners.Entry {
	return spawners.Entry{Kind: kind, Weight: 1, MaxCount: most}
}

func TestPremiumAndXRunUOSpawnersKeepTheirNumbers(t *testing.T) {
	s := imported(t)
	camp := spawners.Spec{
		Entries: []spawners.Entry{entryOf("monster.orc", 2), entryOf("monster.ettin", 2)},
		Count:   2, Range: 4, HomeRange: 10, MinDelay: 3 * time.Minute, MaxDelay: 7 * time.Minute,
	}
	require.Equal(t, camp, specAt(t, s, "Felucca", 1200, 1000))
	camp.Entries = camp.Entries[:1]
	require.Equal(t, camp, specAt(t, s, "Felucca", 1400, 1000))
	require.Equal(t, 3, specAt(t, s, "Felucca", 1420, 1000).Team)
	for _, on := range []string{"Felucca", "Trammel"} {
		stable := spawners.Spec{Count: 3, Range: 4, HomeRange: 4, MinDelay: 30 * time.Second, MaxDelay: 2 * time.Hour}
		pets := stable
		stable.Entries = []spawners.Entry{entryOf("animal.horse", 2), entryOf("animal.llama", 1)}
		pets.Entries = []spawners.Entry{entryOf("animal.cat", 3), entryOf("animal.dog", 3)}
		require.ElementsMatch(t, []spawners.Spec{stable, pets}, specsAt(s, on, 1300, 1000))
	}
}

func TestAKeyThatIsGivenTwiceCountsAsOnItsServer(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	opts := folderOf("Felucca/orc.cfg", "Spawner 0x1F13 (Spawn=Orc; MinDelay=00:01:00; MinDelay=00:02:00)\n10 10 0",
		"spawns.xml", `<Spawns><Points><Map>Felucca</Map><X>8</X><Y>8</Y><Width>4</Width><Height>4</Height><CentreX>10</CentreX><CentreY>10</CentreY>
		<CentreZ>0</CentreZ><MinDelay>3</MinDelay><MinDelay>4</MinDelay><Team>7</Team><Objects2>Orc:MX=1</Objects2></Points></Spawns>`)
	run(t, s, opts)
	teams := map[time.Duration]int{}
	for _, spec := range specsAt(s, "Felucca", 10, 10) {
		teams[spec.MinDelay] = spec.Team
	}
	require.Equal(t, map[time.Duration]int{2 * time.Minute: 0, 3 * time.Minute: 7}, teams)
	require.Zero(t, added(run(t, s, opts)))
}

func TestRegionsOfEveryDialect(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	report := run(t, s, folderOf(
		"a.json", `[{"name": "Vale", "type": "GuardedRegion", "map": "Felucca", "rects": [{"x1": 10, "y1": 10, "x2": 50, "y2": 50}], "go": {"x": 11, "y": 12, "z": 3}},
			{"Map": "Felucca", "Name": "Inn", "Parent": "Vale", "NoLogoutDelay": true, "Area": [{"x1": 20, "y1": 20, "x2": 25, "y2": 25}]}]`,
		"b.xml", `<ServerRegions><Facet name="Felucca"><region type="DungeonRegion" name="Pit"><rect x="100" y="100" width="8" height="8"/>
			<go location="(101, 102, 0)"/><spawning><group id="1" name="strays" amount="4"/><group id="2" name="Ghouls"/></spawning></region></Facet></ServerRegions>`,
		"c.xml", samples(t)["SpawnDefinitions.xml"]))
	on := s.World().Map("Felucca")
	require.Equal(t, []uo.Point{{X: 11, Y: 12, Z: 3}, {X: 101, Y: 102}}, []uo.Point{*on.Region("Vale").Spec().Go, *on.Region("Pit").Spec().Go})
	require.Same(t, on.Region("Vale"), on.Region("Inn").Spec().Parent)
	anna := s.Join("Anna")
	lightAt := func(x, y int) (level int) {
		anna.Teleport(ground(s, "Felucca", x, y, 0))
		anna.See(func(pic *client.Picture) { level = pic.Light })
		return level
	}
	require.Greater(t, lightAt(101, 101), lightAt(22, 22))
	require.Contains(t, anna.Journal(), "now under the protection")
	anna.Quit()
	require.False(t, anna.Mobile.InWorld())
	require.Equal(t, spawners.Spec{
		Entries: []spawners.Entry{{Kind: "animal.cat", Weight: 3, MaxCount: 4}, entryOf("animal.dog", 4)},
		Count:   4, Region: "Pit", MinDelay: 2 * time.Minute, MaxDelay: 5 * time.Minute,
	}, specAt(t, s, "Felucca", 104, 104))
	require.Contains(t, report.String(), `a spawner of the group "Ghouls"`)
}
