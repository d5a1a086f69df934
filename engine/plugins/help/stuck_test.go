package help_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const stuck = "I am stuck: move me to a town"

var (
	britain = uo.Point{X: 1496, Y: 1628}
	haven   = uo.Point{X: 3500, Y: 2570}
	pit     = uo.Point{X: 900, Y: 900}
)

// strand boots a shard with a town on each of two maps, and has Anna stand far from them.
func strand(t *testing.T, on string, o shardtest.Options) (*shardtest.Shard, *shardtest.Player) {
	s := o.New(t, standard.Plugin(), engine.Plugin{Name: "towns", Configure: func(s *engine.Setup) error {
		s.City(engine.City{Town: "Britain", Building: "The Inn", At: britain})
		s.City(engine.City{Town: "Haven", Map: "Trammel", At: haven})
		s.Item(world.ItemKind{ID: "test.raft", Name: "raft", Graphic: 1, Multi: true})
		return nil
	}})
	anna := s.Join("Anna")
	anna.Teleport(world.Ground(s.World().Map(on), pit))
	return s, anna
}

func surround(t *testing.T, p *shardtest.Player, name string, hooks ...world.Hook) {
	_, err := p.Mobile.Map().AddRegion(world.RegionSpec{Name: name, Hooks: hooks, Areas: []world.Area{{Rectangle: image.Rect(890, 890, 910, 910)}}})
	require.NoError(t, err)
}

func TestAGhostIsMovedWithItsPetsTwiceADay(t *testing.T) {
	s, anna := strand(t, "Ilshenar", shardtest.Options{})
	dog := s.NewMobile("animal.dog", anna.Near(1, 0))
	dog.SetFrozen(true)
	require.NoError(t, followers.SetMaster(dog, anna.Mobile))
	combat.Kill(anna.Mobile)
	menu(anna, stuck)
	require.Regexp(t, `(?s)for 2 min.*2 more times.*Britain.*Haven`, shown(t, anna))
	anna.Press("Haven")
	s.Advance(119 * time.Second)
	require.Equal(t, pit, anna.Mobile.Position())
	s.Advance(2 * time.Second)
	want := travel.Spot{Map: s.World().Map("Trammel"), At: haven}
	require.True(t, travel.Here(anna.Mobile) == want && travel.Here(dog) == want)

	menu(anna, stuck)
	anna.Press("Haven")
	s.Advance(3 * time.Minute)
	s.Crash()
	s.Start()
	anna = s.Join("Anna")
	menu(anna, stuck)
	require.Contains(t, anna.Journal(), "You have been moved too often today.")
	s.Advance(24 * time.Hour)
	menu(anna, stuck)
	require.Contains(t, shown(t, anna), "2 more times")
}

// ServUO#2737: the option did not work in Felucca's dungeons, alive or dead.
func TestItWorksWhereMagicOfTravelDoesNot(t *testing.T) {
	s, anna := strand(t, "Felucca", shardtest.Options{})
	surround(t, anna, "Deceit", law.Local{Travel: law.Off}.Hook())
	menu(anna, stuck)
	anna.Press("Britain")
	s.Advance(3 * time.Minute)
	require.Equal(t, britain, anna.Mobile.Position())
}

// ServUO#3091: the menu lacked the towns of the player's own facet.
func TestTheTownsAreThoseOfThePlayersMap(t *testing.T) {
	_, anna := strand(t, "Trammel", shardtest.Options{})
	menu(anna, stuck)
	require.Contains(t, shown(t, anna), "Haven")
	require.NotContains(t, shown(t, anna), "Britain")
}

// ServUO#719: one who logged out during the wait was moved to Trammel, and left standing in the world.
func TestLoggingOutEndsTheWait(t *testing.T) {
	s, anna := strand(t, "Felucca", shardtest.Options{})
	surround(t, anna, "Inn", world.Handle(func(e *world.Disconnected) { e.LogoutDelay = 0 }))
	menu(anna, stuck)
	anna.Press("Britain")
	anna.Quit()
	s.Advance(3 * time.Minute)
	require.False(t, anna.Mobile.InWorld())
	require.Equal(t, "(900, 900, 0) on Felucca", s.Join("Anna").Mobile.Feet().String())
}

func TestItWorksFromACopyOfAMap(t *testing.T) {
	s, anna := strand(t, "Felucca", shardtest.Options{})
	crypt, err := anna.Mobile.Map().Copy(world.CopySpec{})
	require.NoError(t, err)
	anna.Teleport(world.Ground(crypt, pit))
	page(anna, "Stuck", "In a wall.")
	menu(anna, stuck)
	anna.Press("Britain")
	s.Advance(3 * time.Minute)
	require.True(t, travel.Here(anna.Mobile) == travel.Spot{Map: crypt.Source(), At: britain})

	require.NoError(t, crypt.Delete())
	anna.Quit()
	s.Advance(10 * time.Minute)
	gail := staff(s, "Gail", world.AccessCounselor)
	gail.Say("[gopage 1")
	require.Contains(t, gail.Journal(), "Anna is not in the world, and the map Felucca#1 is gone.")
}

func TestItIsNoEscape(t *testing.T) {
	for refusal, spoil := range map[string]func(*shardtest.Shard, *shardtest.Player){
		"You have moved":         func(_ *shardtest.Shard, p *shardtest.Player) { p.Walk(uo.East, 1) },
		"is called off":          func(_ *shardtest.Shard, p *shardtest.Player) { combat.Kill(p.Mobile) },
		"A criminal cannot":      func(_ *shardtest.Shard, p *shardtest.Player) { combat.Incriminate(p.Mobile) },
		"No one is moved from":   func(_ *shardtest.Shard, p *shardtest.Player) { surround(t, p, "jail") },
		"cannot do that in jail": func(s *shardtest.Shard, _ *shardtest.Player) { s.Command("jail Anna") },
		"You carry too much": func(s *shardtest.Shard, p *shardtest.Player) {
			s.NewItem("supply.iron_ingot", 9000, world.CarriedBy(p.Mobile).Overfill())
		},
		"so soon after a fight": func(s *shardtest.Shard, p *shardtest.Player) {
			law.BlameOf(s.Join("Bruno").Mobile).Attack(p.Mobile)
		},
	} {
		s, anna := strand(t, "Felucca", shardtest.Options{})
		menu(anna, stuck)
		anna.Press("Britain")
		s.Advance(time.Minute)
		spoil(s, anna)
		s.Advance(time.Minute + time.Second)
		require.Contains(t, anna.Journal(), refusal)
		require.NotEqual(t, britain, anna.Mobile.Position(), refusal)
	}
}

func TestItWorksFromAShipThatSailsOn(t *testing.T) {
	files := shardtest.ClientFiles{
		Multis:    map[uo.Graphic][]clientfiles.MultiTile{1: {{Graphic: 0x10}}},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{0x10: {Flags: clientfiles.Surface}},
	}
	s, anna := strand(t, "Felucca", shardtest.Options{Set: []string{files.Setting(t)}})
	raft := s.NewItem("test.raft", 1, anna.Near(0, 0))
	require.True(t, raft == anna.Mobile.Map().MultiAt(pit))
	menu(anna, stuck)
	anna.Press("Britain", "The Inn")
	require.NoError(t, raft.MoveTo(anna.Near(8, 0)))
	require.NotEqual(t, pit, anna.Mobile.Position())
	s.Advance(3 * time.Minute)
	require.Equal(t, britain, anna.Mobile.Position())
}
