package harvest_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const ore, logs, work = "supply.iron_ore", "supply.log", 2 * time.Second

func camp(t *testing.T, set ...string) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.Options{Set: set}.New(t, standard.Plugin())
	anna := s.Join("Anna")
	anna.Mobile.SetSkill(uo.Mining, 1000)
	anna.Mobile.SetSkill(uo.Lumberjacking, 1000)
	return s, anna
}

func swing(s *shardtest.Shard, p *shardtest.Player, tool, at *world.Item) string {
	p.Journal()
	p.Use(tool)
	p.Target(at)
	s.Advance(work)
	return p.Journal()
}

func count(p *shardtest.Player, kind string) int { return goods.Count(p.Mobile.Backpack(), kind) }

func TestABankRunsOutAndRegrowsInWorldTime(t *testing.T) {
	s, anna := camp(t)
	tree, axe := s.NewItem("resource.tree", 1, anna.Near(1, 0)), anna.Give("weapon.hatchet", 1)
	for range 4 {
		swing(s, anna, axe, tree)
	}
	cut := count(anna, logs)
	require.Contains(t, []int{20, 30, 40}, cut)

	s.Stop()
	s.Advance(24 * time.Hour)
	s.Start()
	anna, tree, axe = s.Join("Anna"), s.Item(tree), s.Item(axe)
	s.Advance(19 * time.Minute)
	require.Contains(t, swing(s, anna, axe, tree), "There is no wood left here.")
	s.Advance(11 * time.Minute)
	require.Contains(t, swing(s, anna, axe, tree), "You gather: log.")

	for pile := range anna.Mobile.Backpack().Contents() {
		if pile.Is(logs) {
			swing(s, anna, axe, pile)
		}
	}
	require.Equal(t, []int{0, cut + 10}, []int{count(anna, logs), count(anna, "supply.board")})
}

func TestVeinsKeepTheirMetalAndToolsWearOut(t *testing.T) {
	s, anna := camp(t)
	shovel, swings := anna.Give("tool.shovel", 1), 0
	metals := map[uo.Point]string{}
	world.On(s.World(), func(e *harvest.Gather) {
		if swings++; e.Kind != ore {
			require.Contains(t, []string{"", e.Kind}, metals[e.At])
			metals[e.At] = e.Kind
		}
	})
	for !shovel.Deleted() {
		anna.Teleport(anna.Near(1, 0))
		vein := s.NewItem("resource.ore_vein", 1, anna.Near(0, 1))
		for i := 0; i < 6 && !shovel.Deleted(); i++ {
			swing(s, anna, shovel, vein)
		}
		for it := range anna.Mobile.Backpack().Contents() {
			if it != shovel {
				it.Delete()
			}
		}
	}
	require.Equal(t, 50, swings)
	require.NotEmpty(t, metals)
}

func TestGuards(t *testing.T) {
	s, anna := camp(t)
	vein, pick := s.NewItem("resource.ore_vein", 1, anna.Near(1, 0)), anna.Give("weapon.pickaxe", 1)
	timers := s.World().Counts().Timers
	require.Contains(t, swing(s, anna, anna.Give("weapon.axe", 1), vein), "You cannot use the axe on that.")
	anna.Use(pick)
	anna.TargetGround(anna.Near(0, 1).Point(), 0x053B)
	require.Contains(t, anna.Journal(), "You cannot use the pickaxe on that.", "no file says that the static is there")

	home := anna.Near(0, 0)
	for _, c := range []struct {
		told      string
		meanwhile func()
	}{
		{"That is too far away.", func() { anna.Teleport(anna.Near(-2, 0)) }},
		{"while frozen", func() { anna.Mobile.SetFrozen(true) }},
		{"You are already at work.", func() { anna.Use(pick); anna.Target(vein); pick.Delete() }},
	} {
		anna.Use(pick)
		anna.Target(vein)
		c.meanwhile()
		s.Advance(work)
		journal := anna.Journal()
		require.Contains(t, journal, c.told)
		require.NotContains(t, journal, "You gather")
		anna.Mobile.SetFrozen(false)
		anna.Teleport(home)
	}
	require.Equal(t, timers, s.World().Counts().Timers)
}

func TestTheClientsFilesHoldOreAndTrees(t *testing.T) {
	rock, cave, oak, grass := uo.Point{X: 5446, Y: 1153}, uo.Point{X: 5444, Y: 1153}, uo.Point{X: 5445, Y: 1154}, uo.Point{X: 5445, Y: 1152}
	s, anna := camp(t, shardtest.ClientFiles{
		Land: map[uo.Point]clientfiles.LandID{rock: 556}, Statics: map[uo.Point]uo.Graphic{cave: 0x053B, oak: 0x0CDA},
	}.Setting(t))
	anna.Mobile.SetSkill(uo.Mining, 1400)
	pick, axe := anna.Give("weapon.pickaxe", 1), anna.Give("weapon.halberd", 1)
	gathers := func(tool *world.Item, at uo.Point, static uo.Graphic) bool {
		anna.Use(tool)
		anna.TargetGround(at, static)
		s.Advance(work)
		return strings.Contains(anna.Journal(), "You gather")
	}
	require.True(t, gathers(pick, rock, 0))
	require.True(t, gathers(pick, cave, 0x053B))
	require.True(t, gathers(axe, oak, 0x0CDA))
	require.False(t, gathers(pick, grass, 0))
	require.False(t, gathers(axe, grass, 0x0CDA))
}

func TestANewBlacksmithMinesSmeltsAndMakesADagger(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.JoinAs(shardtest.Login{Name: "Anna", Character: packet.CreateCharacter{Profession: 3}})
	require.Equal(t, 300, anna.Mobile.Skill(uo.Mining).Value)
	require.NoError(t, goods.Take(anna.Mobile.Backpack(), goods.Lot{Kind: "supply.iron_ingot", Amount: 50}))
	find := func(kind string) *world.Item {
		for it := range anna.Mobile.Backpack().AllContents() {
			if it.Is(kind) {
				return it
			}
		}
		return nil
	}
	vein, forge := s.NewItem("resource.ore_vein", 1, anna.Near(1, 0)), s.NewItem("fixture.forge", 1, anna.Near(0, 1))
	s.NewItem("fixture.anvil", 1, anna.Near(1, 1))
	for range 40 {
		swing(s, anna, find("weapon.pickaxe"), vein)
	}
	for find(ore) != nil {
		swing(s, anna, find(ore), forge)
	}
	had := count(anna, "weapon.dagger")
	anna.Use(find("tool.tongs"))
	for range 4 {
		anna.Press("dagger")
		s.Advance(work)
	}
	require.Greater(t, count(anna, "weapon.dagger"), had)
}

func TestARegionCanForbidATool(t *testing.T) {
	_, anna := camp(t)
	at := anna.Mobile.Position()
	_, err := anna.Mobile.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(at.X, at.Y, at.X+1, at.Y+1)}},
		Hooks: []world.Hook{world.Handle(func(e *world.Use) { e.Deny("Not in the garden.") })},
	})
	require.NoError(t, err)
	anna.Journal()
	anna.Use(anna.Give("tool.shovel", 1))
	require.Equal(t, "Not in the garden.", anna.Journal())
	require.False(t, anna.Targeting())
}
