package importer_test

import (
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

var update = flag.Bool("update", false, "write testdata/report.txt anew")

func old() importer.Options {
	return importer.Options{FS: os.DirFS("testdata/old"), Paths: []string{"."}}
}

func oneFile(name, text string) importer.Options {
	return importer.Options{FS: fstest.MapFS{name: {Data: []byte(text)}}, Paths: []string{name}}
}

func run(t *testing.T, s *shardtest.Shard, opts importer.Options) *importer.Report {
	report, err := importer.Import(t.Context(), s.World(), opts)
	require.NoError(t, err)
	return report
}

// imported returns a shard that has imported the fixtures and restarted.
func imported(t *testing.T) *shardtest.Shard {
	s := shardtest.New(t, standard.Plugin())
	run(t, s, old())
	s.Restart()
	return s
}

func ground(s *shardtest.Shard, on string, x, y, z int) world.Place {
	return world.Ground(s.World().Map(on), uo.Point{X: x, Y: y, Z: z})
}

func itemAt(t *testing.T, s *shardtest.Shard, on string, x, y int) *world.Item {
	found := slices.Collect(s.World().Map(on).Items(uo.Point{X: x, Y: y}, 0))
	require.Len(t, found, 1)
	return found[0]
}

func specAt(t *testing.T, s *shardtest.Shard, on string, x, y int) spawners.Spec {
	spec, ok := spawners.SpecOf(itemAt(t, s, on, x, y))
	require.True(t, ok)
	return spec
}

func sizes(s *shardtest.Shard) [3]int {
	c := s.World().Counts()
	return [3]int{c.Items, c.Mobiles, c.Accounts}
}

func added(r *importer.Report) (n int) {
	for _, t := range r.Tallies {
		n += t.New
	}
	return n
}

func TestTheReportAccountsForEveryRecordAndADryRunGivesTheSame(t *testing.T) {
	s, opts := shardtest.New(t, standard.Plugin()), old()
	opts.DryRun = true
	dry := run(t, s, opts)
	require.Zero(t, sizes(s))
	require.Nil(t, s.World().Map("Felucca").Region("Müllford"))
	require.Equal(t, dry, run(t, s, old()))
	if *update {
		require.NoError(t, os.WriteFile("testdata/report.txt", []byte(dry.Full()), 0o600))
	}
	want, err := os.ReadFile("testdata/report.txt")
	require.NoError(t, err)
	require.Equal(t, lf(string(want)), dry.Full())
}

func TestSpawnersKeepTheirNumbers(t *testing.T) {
	s := imported(t)
	require.Equal(t, spawners.Spec{
		Entries: []spawners.Entry{{Kind: "monster.orcish_lord", Weight: 10, MaxCount: 1}, {Kind: "monster.orc", Weight: 100, MaxCount: 2}, {Kind: "MarshWight", Weight: 100, MaxCount: 1}},
		Count:   4, Range: 5, HomeRange: 5, MinDelay: 2 * time.Minute, MaxDelay: 24*time.Hour + 30*time.Second, Team: 2,
	}, specAt(t, s, "Felucca", 600, 600))
	require.Equal(t, spawners.Spec{
		Entries: []spawners.Entry{{Kind: "monster.air_elemental", Weight: 100, MaxCount: 1}}, Count: 1, MinDelay: 5 * time.Minute, MaxDelay: 10 * time.Minute,
		Area: world.Area{Rectangle: image.Rect(790, 795, 793, 797), MinZ: -5, MaxZ: 20},
	}, specAt(t, s, "Felucca", 800, 800))
	require.Equal(t, spawners.Spec{
		Entries: []spawners.Entry{{Kind: "animal.dog", Weight: 1, MaxCount: 2}, {Kind: "monster.hell_hound", Weight: 1, MaxCount: 1}},
		Count:   3, HomeRange: 7, MinDelay: 30 * time.Second, MaxDelay: 90 * time.Second, Area: world.Area{Rectangle: image.Rect(300, 310, 305, 311)},
	}, specAt(t, s, "Malas", 302, 310))
	require.Equal(t, 90*time.Second, specAt(t, s, "Malas", 112, 112).MaxDelay)
	require.Len(t, spawners.SpawnOf(itemAt(t, s, "Ilshenar", 60, 60)), 2)

	herbs := itemAt(t, s, "Felucca", 700, 700)
	spawners.SpawnOf(herbs)[0].Delete()
	s.Advance(2 * time.Second)
	require.Len(t, spawners.SpawnOf(herbs), 2)
	for _, herb := range spawners.SpawnOf(herbs) {
		require.Equal(t, "Herb Garden", herb.Map().RegionAt(herb.Position()).String())
	}
}

func TestRegionsKeepTheirShapes(t *testing.T) {
	w := imported(t).World()
	inn := w.Map("Felucca").RegionAt(uo.Point{X: 1012, Y: 1012, Z: 19}).Spec()
	require.Equal(t, []any{"", "Müllford", 60, 9}, []any{inn.Name, inn.Parent.String(), inn.Priority, *inn.Music})
	require.Equal(t, inn.Parent, w.Map("Felucca").RegionAt(uo.Point{X: 1012, Y: 1012, Z: 20}))
	hollow := w.Map("Malas").Region("The Hollow")
	require.Equal(t, []world.Area{
		{Rectangle: image.Rect(100, 100, 150, 140), MinZ: -20, MaxZ: 128}, {Rectangle: image.Rect(150, 100, 160, 110), MinZ: 5, MaxZ: 128},
	}, hollow.Spec().Areas)
	require.Equal(t, hollow, w.Map("Malas").RegionAt(uo.Point{X: 111, Y: 111}).Spec().Parent)
}

func TestPlayersMeetTownsInnsAndTeleporters(t *testing.T) {
	s := imported(t)
	anna := s.Join("Anna")
	for _, way := range [][2]world.Place{
		{ground(s, "Felucca", 99, 100, 0), ground(s, "Trammel", 200, 200, 0)},
		{ground(s, "Trammel", 199, 200, 0), ground(s, "Felucca", 100, 100, 5)},
		{ground(s, "Felucca", 299, 300, 0), ground(s, "Ilshenar", 310, 320, -5)},
		{ground(s, "Ilshenar", 49, 50, 0), ground(s, "Felucca", 20, 21, -3)},
	} {
		anna.Teleport(way[0])
		anna.Walk(uo.East, 1)
		require.Equal(t, way[1], anna.Mobile.Feet())
	}
	anna.Teleport(ground(s, "Felucca", 1050, 1050, 0))
	require.Contains(t, anna.Journal(), "now under the protection")
	anna.Teleport(ground(s, "Felucca", 1090, 1090, 0))
	require.Contains(t, anna.Journal(), "left the protection")
	anna.Teleport(ground(s, "Felucca", 1012, 1012, 0))
	anna.Quit()
	require.False(t, anna.Mobile.InWorld())
}

func TestDecorationsLookAndWorkAsTheyDid(t *testing.T) {
	s := imported(t)
	s.Advance(time.Hour) // in which a lantern would burn out
	for _, on := range []string{"Felucca", "Trammel"} {
		var got []string
		for x := 500; x <= 505; x++ {
			it := itemAt(t, s, on, x, 500)
			require.False(t, it.Movable() || it.Hidden())
			got = append(got, fmt.Sprintf("%s %x %d", it.Kind().ID, int(it.Graphic()), int(it.Hue())))
		}
		require.Equal(t, []string{
			"decoration.static 64 51", "decoration.static 64 51", "door.metal 67f 0", "light.sconce_north a02 0", "light.lantern a22 0", "decoration.static 11a0 5",
		}, got)
		require.NotNil(t, fixtures.ClosedDoor(s.World().Map(on), uo.Point{X: 502, Y: 500}))
		require.Equal(t, uo.Cliloc(1016001), world.TooltipOf(itemAt(t, s, on, 400, 400)).LocalName)
		require.Equal(t, uo.Cliloc(1020100), world.TooltipOf(itemAt(t, s, on, 500, 500)).LocalName)
	}
	require.Equal(t, "The Café  of #1 Repute", world.TooltipOf(itemAt(t, s, "Ilshenar", 410, 400)).Name)
	anna, lantern := s.Join("Anna"), itemAt(t, s, "Felucca", 504, 500)
	anna.Teleport(ground(s, "Felucca", 504, 501, 0))
	anna.Use(lantern)
	require.Equal(t, uo.Graphic(0x0A22), lantern.Graphic())
}

func TestPlaceholdersComeAliveWithTheirKinds(t *testing.T) {
	s := imported(t)
	require.True(t, itemAt(t, s, "Ilshenar", 55, 55).Hidden())
	require.NoError(t, itemAt(t, s, "Felucca", 505, 500).MoveTo(ground(s, "Felucca", 520, 520, 0)))
	require.Len(t, spawners.SpawnOf(itemAt(t, s, "Felucca", 600, 600)), 3)
	s.Stop()
	s.Start(standard.Plugin(), engine.Plugin{Name: "mine", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "mine.marsh_wight", Body: 26})
		s.Item(world.ItemKind{ID: "mine.trap", Aliases: []string{"spike_pit"}, Graphic: 1})
		s.Item(world.ItemKind{ID: "teleporter.word", Graphic: 1, Traits: []world.Trait{fixtures.Teleporter{}}})
		return nil
	}})
	require.Len(t, spawners.SpawnOf(itemAt(t, s, "Felucca", 600, 600)), 4)
	s.Advance(time.Second)
	_, thisRun, _ := strings.Cut(s.Log(), "placeholders have come alive")
	require.NotContains(t, strings.ToLower(thisRun), "marshwight", "it is no longer missing")
	pit := itemAt(t, s, "Felucca", 520, 520)
	require.Equal(t, []any{"mine.trap", "a pit, half full", uo.Graphic(0x11A0), uo.Hue(5), false}, []any{pit.Kind().ID, pit.Name(), pit.Graphic(), pit.Hue(), pit.Movable()})
	anna := s.Join("Anna")
	anna.Teleport(ground(s, "Ilshenar", 54, 55, 0))
	anna.Walk(uo.East, 1)
	require.Equal(t, ground(s, "Ilshenar", 70, 71, 0), anna.Mobile.Feet())
	require.Zero(t, added(run(t, s, old())))
}

func TestTheOwnersAliasesWinAndATieIsNotGuessed(t *testing.T) {
	s := shardtest.Options{Set: []string{"importer.aliases=marshwight = monster.lich,Ettin=none.yet"}}.New(t, standard.Plugin(),
		engine.Plugin{Name: "mine", Configure: func(s *engine.Setup) error {
			s.Mobile(world.MobileKind{ID: "mine.orc", Body: 17}, world.MobileKind{ID: "yours.orc", Body: 17})
			return nil
		}})
	report := run(t, s, old()).Full()
	entries := specAt(t, s, "Felucca", 600, 600).Entries
	require.Equal(t, []string{"orc", "monster.lich"}, []string{entries[1].Kind, entries[2].Kind})
	require.Contains(t, report, `"orc", which needs an alias to choose from mine.orc, yours.orc`)
	require.Contains(t, report, `"ettin", whose alias "none.yet" is no such kind`)

	_, err := engine.New(engine.Config{Overrides: []string{"importer.aliases=Orc"}}, importer.Plugin())
	require.ErrorContains(t, err, `"Orc" is not a type and a kind`)
}

func TestTheShardsOwnKindsGoBeforeTheStockOnes(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "mine", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "mine.bamboo_chair", Graphic: 1}, world.ItemKind{ID: "mine.plate", Graphic: 1}, world.ItemKind{ID: "mine.ankh_west", Graphic: 1})
		return nil
	}})
	run(t, s, oneFile("Felucca/a.cfg", "BambooChair 0x0B5B\n1 1 0\n\nPlate 0x09D7\n2 1 0\n\nAnkhWest 0x0003\n3 1 0\n\nAxe 0x0F49\n4 1 0\n"))
	for i, kind := range []string{"mine.bamboo_chair", "mine.plate", "mine.ankh_west", "weapon.axe"} {
		require.Equal(t, kind, itemAt(t, s, "Felucca", i+1, 1).Kind().ID)
	}
}

func TestASecondRunAddsNothingWhateverStaffHaveDone(t *testing.T) {
	s := imported(t)
	const twin = `{"map": "Felucca", "location": [5, 5, 0], "entries": [{"name": "Rat"}]}`
	twins := oneFile("twins", "["+twin+","+twin+"]")
	require.Equal(t, 4, added(run(t, s, twins)), "two spawners with an entry each")
	itemAt(t, s, "Felucca", 500, 500).Delete()
	s.World().Account("Plain").Delete()
	require.NoError(t, itemAt(t, s, "Felucca", 300, 300).MoveTo(ground(s, "Felucca", 1, 1, 0)))
	require.NoError(t, spawners.Edit(itemAt(t, s, "Felucca", 600, 600), spawners.Spec{}))
	s.Restart()
	before := sizes(s)
	replaced := oneFile("first", `[{"src": {"map": "Felucca", "loc": [100, 100, 0]}, "dst": {"map": "Felucca", "loc": [150, 150, 0]}}]`)
	for _, opts := range []importer.Options{old(), twins, replaced} {
		require.Zero(t, added(run(t, s, opts)))
	}
	require.Equal(t, before, sizes(s))
}

func TestWhatWasSkippedIsTriedAgain(t *testing.T) {
	s := shardtest.New(t, importer.Plugin())
	report := run(t, s, old())
	require.Equal(t, [3]int{0, 0, 7}, sizes(s), "all but the account with gold")
	for _, plugin := range []string{"spawners", "regions", "fixtures", "decorations", "money"} {
		require.Contains(t, report.Full(), `what needs the plugin "`+plugin+`"`)
	}
	s.Stop()
	s.Start(standard.Plugin())
	run(t, s, old())
	require.Equal(t, sizes(imported(t)), sizes(s))
}

func TestAFailedImportChangesNothing(t *testing.T) {
	sabotage := true
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "saboteur", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *world.Created) {
			if it, ok := e.Entity.(*world.Item); ok && sabotage && it.Is(spawners.SpawnerKind) && it.Position().X == 800 {
				it.Delete()
			}
		})
		return nil
	}})
	_, err := importer.Import(t.Context(), s.World(), old())
	require.ErrorContains(t, err, "spawns.json:31: ")
	require.Zero(t, sizes(s))
	require.Nil(t, s.World().Map("Felucca").Region("Müllford"))
	sabotage = false
	s.Restart()
	run(t, s, old())
	require.Equal(t, sizes(imported(t)), sizes(s))
}

func TestDecorationsNeedAMap(t *testing.T) {
	s, opts := shardtest.New(t, standard.Plugin()), oneFile("misc/a.cfg", "Static 5\n7 7 0")
	_, err := importer.Import(t.Context(), s.World(), opts)
	require.EqualError(t, err, "misc/a.cfg: its folder is not named for a map, so say which it is for with --map")
	opts.Paths = []string{"misc"}
	require.Contains(t, run(t, s, opts).String(), "1  a decoration whose folder is not named for a map, with no --map (misc/a.cfg:2)")
	opts.Map = "Atlantis"
	_, err = importer.Import(t.Context(), s.World(), opts)
	require.EqualError(t, err, `the shard has no map "Atlantis"`)
	opts.Map = "tokuno"
	run(t, s, opts)
	require.True(t, itemAt(t, s, "Tokuno", 7, 7).Is(decorations.StaticKind))
}

func TestAccountsLogInAsTheyDid(t *testing.T) {
	s := imported(t)
	join := func(account string) (*shardtest.Player, error) {
		return s.TryJoin(shardtest.Login{Name: "Anna", Account: account})
	}
	for range 2 { // with the old server's hashes, and then with the shard's own
		for account, rank := range map[string]world.Access{
			"plain": world.AccessDeveloper, "Mdfive": world.AccessCounselor, "SHAONE": world.AccessPlayer, "Jörg": world.AccessGameMaster, "Forgiven": world.AccessPlayer,
		} {
			p, err := join(account)
			require.NoError(t, err, account)
			require.Equal(t, rank, p.Mobile.Access(), account)
		}
		for _, account := range []string{"Other", "Banned", "Suspended"} {
			_, err := join(account)
			require.Error(t, err, account)
		}
		s.Restart()
	}
	require.Equal(t, int64(1_000_000_123), money.FundsOf(s.World().Account("Plain").Character(0)).Account)
	s.AdvanceTo(time.Date(2025, 1, 3, 11, 59, 0, 0, time.UTC))
	require.True(t, s.World().Account("Suspended").Banned())
	s.Advance(2 * time.Minute)
	_, err := join("Suspended")
	require.NoError(t, err)
	require.True(t, s.World().Account("Banned").Banned())
}

func TestAnAccountIsNeverOverwrittenOrLeftOpen(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	s.Join("Anna").Quit()
	report := run(t, s, oneFile("a", `<accounts>
		<account><username>ANNA</username><password>mine</password><accessLevel>Owner</accessLevel></account>
		<account><username>Bare</username><accessLevel>Emperor</accessLevel></account>
		<account><username>bare</username><password>secret</password></account>
		<account><username>Ω</username><password>secret</password></account>
	</accounts>`))
	require.Equal(t, []importer.Tally{{Name: "accounts", Read: 4, New: 1, Skipped: 3}}, report.Tallies)
	require.Equal(t, world.AccessPlayer, s.Join("Anna").Mobile.Access())
	require.Equal(t, world.AccessPlayer, s.World().Account("Bare").Access())
	_, err := s.TryJoin(shardtest.Login{Name: "Bare"})
	require.Error(t, err)
}
