package spawners_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type entries = []spawners.Entry

func start(t *testing.T, more ...engine.Plugin) *shardtest.Shard {
	t.Parallel()
	return shardtest.New(t, append(more, standard.Plugin())...)
}

func with(kinds ...world.MobileKind) engine.Plugin {
	return engine.Plugin{Name: "extra", Configure: func(s *engine.Setup) error {
		s.Mobile(kinds...)
		return nil
	}}
}

// moor is far from where players start.
func moor(s *shardtest.Shard) world.Place {
	return world.Ground(s.World().Map("Felucca"), uo.Point{X: 1000, Y: 1000})
}

func place(t *testing.T, at world.Place, spec spawners.Spec) *world.Item {
	it, err := spawners.New(at, spec)
	require.NoError(t, err)
	return it
}

func census(it *world.Item) map[string]int {
	names := map[string]int{}
	for _, o := range spawners.SpawnOf(it) {
		names[o.Name()]++
	}
	return names
}

func TestEntriesKeepToTheirWeightsAndTheirMost(t *testing.T) {
	s := start(t)
	got := census(place(t, moor(s), spawners.Spec{Count: 405, Range: 30, Entries: entries{
		{Kind: "animal.dog", Weight: 3}, {Kind: "ANIMAL.CAT"},
		{Kind: "animal.rat", Weight: 1000, MaxCount: 2}, {Kind: "animal.rat", MaxCount: 3},
	}}))
	require.Equal(t, 5, got["a rat"])
	require.InDelta(t, 300, got["a dog"], 30)
	require.Equal(t, 400, got["a dog"]+got["a cat"])
}

func TestTheDeadAreReplacedOneByOneAcrossARestart(t *testing.T) {
	s := start(t)
	idle := s.World().Counts()
	it := place(t, moor(s), spawners.Spec{Count: 3, Range: 4, Entries: entries{{Kind: "monster.orc"}}, MinDelay: 8 * time.Minute, MaxDelay: 9 * time.Minute})
	require.Equal(t, idle.Timers, s.World().Counts().Timers, "a full spawner has no timer")
	for _, o := range spawners.SpawnOf(it)[:2] {
		require.LessOrEqual(t, o.Position().Distance(it.Position()), 4)
		combat.Kill(o.(*world.Mobile))
	}
	s.Advance(5 * time.Minute)
	s.Stop()
	s.Advance(time.Hour)
	s.Start()
	it = s.Item(it)
	s.Advance(179 * time.Second)
	require.Len(t, spawners.SpawnOf(it), 1)
	s.Advance(62 * time.Second)
	require.Len(t, spawners.SpawnOf(it), 2)
	s.Advance(9 * time.Minute)
	require.Len(t, spawners.SpawnOf(it), 3)
	require.Equal(t, idle.Timers, s.World().Counts().Timers)

	it.Delete()
	require.Equal(t, idle, s.World().Counts())
}

func TestWhatIsTamedOrLiftedFreesItsPlace(t *testing.T) {
	s := start(t)
	anna := s.Join("Anna")
	it := place(t, anna.Near(1, 0), spawners.Spec{Count: 2, Entries: entries{{Kind: "animal.dog", MaxCount: 1}, {Kind: "gem.ruby", MaxCount: 1}}})
	dog, ruby := spawners.SpawnOf(it)[0].(*world.Mobile), spawners.SpawnOf(it)[1].(*world.Item)
	require.False(t, anna.Mobile.CanSee(it))
	anna.Teleport(moor(s))
	s.Advance(3 * time.Hour)
	require.False(t, ruby.Deleted(), "it does not decay")
	anna.Teleport(it.Place())

	require.NoError(t, followers.SetMaster(dog, anna.Mobile))
	pile := anna.Give("gem.ruby", 2)
	anna.Drop(ruby, pile)
	require.Equal(t, 3, pile.Amount(), "it is like any other")
	require.Empty(t, spawners.SpawnOf(it))
	s.Advance(20 * time.Minute)
	require.Len(t, spawners.SpawnOf(it), 2)
	it.Delete()
	require.False(t, dog.Deleted())
}

func TestAnUnknownKindComesAliveOnceItIsRegistered(t *testing.T) {
	s := start(t)
	timers := s.World().Counts().Timers
	it := place(t, moor(s), spawners.Spec{Count: 4, Entries: entries{{Kind: "yeti", MaxCount: 3}, {Kind: "animal.dog", MaxCount: 1}}})
	require.Equal(t, map[string]int{"a dog": 1}, census(it))
	s.Advance(time.Second)
	require.Contains(t, s.Log(), "kinds=yeti")
	require.Equal(t, timers, s.World().Counts().Timers)
	s.Stop()
	s.Start(standard.Plugin(), with(world.MobileKind{ID: "yeti", Name: "a yeti", Body: 1}))
	s.Advance(time.Second)
	require.Equal(t, map[string]int{"a dog": 1, "a yeti": 3}, census(s.Item(it)))
}

func TestSpawnKeepsToItsAreaOrRegionAndItsHome(t *testing.T) {
	s := start(t)
	pen, glade := image.Rect(1010, 1000, 1013, 1002), image.Rect(990, 990, 992, 992)
	within := func(it *world.Item, r image.Rectangle, n int) {
		require.Len(t, spawners.SpawnOf(it), n)
		for _, o := range spawners.SpawnOf(it) {
			require.True(t, image.Pt(o.Position().X, o.Position().Y).In(r), o.Position())
		}
	}
	sheep := place(t, moor(s), spawners.Spec{Count: 4, Entries: entries{{Kind: "animal.sheep"}}, Area: world.Area{Rectangle: pen}, HomeRange: 1})
	within(sheep, pen, 4)
	deer := place(t, moor(s), spawners.Spec{Entries: entries{{Kind: "animal.hind"}}, Region: "The Glade"})
	within(deer, glade, 0)
	_, err := moor(s).Map().AddRegion(world.RegionSpec{Name: "the glade", Areas: []world.Area{{Rectangle: glade}}})
	require.NoError(t, err)
	s.Advance(10 * time.Minute)
	within(deer, glade, 1)

	s.Join("Anna").Teleport(moor(s))
	s.Advance(5 * time.Minute)
	within(sheep, pen.Inset(-1), 4)
}

func TestSwimmersAppearInWaterAndOthersOnLand(t *testing.T) {
	t.Parallel()
	const water = 0x1797
	pond := uo.Point{X: 1000, Y: 1000}
	files := shardtest.ClientFiles{
		Statics:   map[uo.Point]uo.Graphic{pond: water},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{water: {Flags: clientfiles.Wet | clientfiles.Impassable, Height: 1}},
	}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, standard.Plugin(), with(world.MobileKind{ID: "eel", Body: 0x96, SwimsOnly: true}))
	strip := world.Area{Rectangle: image.Rect(1000, 1000, 1002, 1001)}
	for kind, x := range map[string]int{"eel": 1000, "animal.dog": 1001} {
		spawn := spawners.SpawnOf(place(t, moor(s), spawners.Spec{Count: 5, Area: strip, Entries: entries{{Kind: kind}}}))
		require.Len(t, spawn, 5)
		for _, o := range spawn {
			require.Equal(t, x, o.Position().X, kind)
		}
	}
}

func TestABadSpecMakesNothing(t *testing.T) {
	s := start(t)
	for _, spec := range []spawners.Spec{
		{Count: -1}, {Count: 1001}, {Range: -1}, {MinDelay: time.Hour, MaxDelay: time.Minute}, {MaxDelay: -1},
		{Area: world.Area{Rectangle: image.Rect(-9, -9, -1, -1)}},
		{Entries: entries{{}}}, {Entries: entries{{Kind: "Player"}}}, {Entries: entries{{Kind: spawners.SpawnerKind}}}, {Entries: entries{{Kind: "a", Weight: -1}}},
	} {
		_, err := spawners.New(moor(s), spec)
		require.ErrorIs(t, err, spawners.ErrBadSpec, spec)
	}
	_, err := spawners.New(world.Place{}, spawners.Spec{})
	require.ErrorIs(t, err, world.ErrBadPlace)
	require.Zero(t, s.World().Counts().Items)
	require.ErrorIs(t, spawners.Edit(s.NewItem("gem.ruby", 1, moor(s)), spawners.Spec{}), spawners.ErrNoSpawner)
}

func TestACloneHasASpawnOfItsOwn(t *testing.T) {
	s := start(t)
	it := place(t, moor(s), spawners.Spec{Entries: entries{{Kind: "gem.ruby"}}})
	twin, err := it.Clone(moor(s))
	require.NoError(t, err)
	spare, err := spawners.SpawnOf(it)[0].(*world.Item).Clone(moor(s))
	require.NoError(t, err)
	it.Delete()
	s.Advance(2 * time.Hour)
	require.Len(t, spawners.SpawnOf(twin), 1)
	require.True(t, spare.Deleted(), "a copy of a spawn decays as any item does")
}

func TestStaffEditASpawnerWhileTheyHaveTheRank(t *testing.T) {
	s := start(t)
	gwen := s.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
	it := s.NewItem(spawners.SpawnerKind, 1, gwen.Near(1, 0))
	anna := s.Join("Anna")
	anna.Use(it)
	require.Empty(t, anna.Gumps())

	gwen.Use(it)
	gwen.Type("Kind 1", "animal.cat")
	gwen.Type("Most 1", "3")
	gwen.Type("Kind 2", "<b>yeti")
	gwen.Type("Area", "5440 1150 4 3 -5 20")
	gwen.Type("Count", "many")
	gwen.Press("Apply")
	require.Contains(t, gwen.Gump().Text(), "is not a number")
	require.Empty(t, spawners.SpawnOf(it))
	gwen.Type("Count", "5")
	gwen.Type("Least delay", "90s")
	gwen.Type("Team", "2")
	gwen.Press("Apply")
	spec, _ := spawners.SpecOf(it)
	require.Equal(t, spawners.Spec{
		Entries: entries{{Kind: "animal.cat", Weight: 1, MaxCount: 3}, {Kind: "<b>yeti", Weight: 1}}, Count: 5, Team: 2,
		Area: world.Area{Rectangle: image.Rect(5440, 1150, 5444, 1153), MinZ: -5, MaxZ: 20}, MinDelay: 90 * time.Second, MaxDelay: 10 * time.Minute,
	}, spec)
	require.Contains(t, gwen.Gump().Text(), "unknown")
	require.Contains(t, gwen.Tooltip(it), "3 of 5")

	first := spawners.SpawnOf(it)[0]
	gwen.Type("Most 1", "1")
	gwen.Press("Apply")
	require.Equal(t, []world.Object{first}, spawners.SpawnOf(it))
	gwen.Press("Respawn")
	require.True(t, first.Deleted())
	require.Len(t, spawners.SpawnOf(it), 1)

	gwen.Type("Kind 1", "")
	gwen.Mobile.Account().SetAccess(world.AccessCounselor)
	gwen.Press("Apply")
	require.Len(t, spawners.SpawnOf(it), 1)
}

func TestTheEditorKeepsEntriesOnOtherPages(t *testing.T) {
	s := start(t)
	gwen := s.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
	it := place(t, gwen.Near(1, 0), spawners.Spec{Entries: slices.Repeat(entries{{Kind: "animal.cat", Weight: 2}}, 200)})
	before, _ := spawners.SpecOf(it)
	gwen.Use(it)
	gwen.Press("Apply")
	after, _ := spawners.SpecOf(it)
	require.Equal(t, before, after)
}

func TestASpawnersTeamFightsOtherCreatures(t *testing.T) {
	s := start(t)
	orcs := func(team int) *world.Mobile {
		return spawners.SpawnOf(place(t, moor(s), spawners.Spec{Team: team, Entries: entries{{Kind: "monster.orc"}}}))[0].(*world.Mobile)
	}
	hostile := creatures.RulesOf(s.World()).Hostile
	require.Equal(t, []bool{false, true, true}, []bool{hostile(orcs(1), orcs(1)), hostile(orcs(1), orcs(2)), hostile(orcs(0), orcs(1))})
}
