package fishing_test

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fishing"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const cast = 8 * time.Second

// A shore has Anna, a grandmaster with a pole, and no one has to wait for fish to return.
type shore struct {
	*shardtest.Shard
	t    *testing.T
	anna *shardtest.Player
	me   *world.Mobile
	pole *world.Item
}

func newShore(t *testing.T, set ...string) *shore {
	t.Parallel()
	o := shardtest.Options{Content: "testdata/content", Set: append([]string{"skills.gain_rate=0"}, set...)}
	g := &shore{Shard: o.New(t, standard.Plugin()), t: t}
	g.anna = g.Join("Anna")
	g.me = g.anna.Mobile
	g.me.SetSkill(uo.Fishing, 1000)
	g.me.SetStat(uo.Str, 100)
	g.me.SetMaxVital(uo.Hits, 60000)
	g.me.SetVital(uo.Hits, 60000)
	g.pole = g.anna.Give("tool.fishing_pole", 1)
	g.emptyPack()
	return g
}

func (g *shore) emptyPack() {
	for it := range g.me.Backpack().Contents() {
		if it != g.pole {
			it.Delete()
		}
	}
}

// aim uses an item on a source, or on a point of the ground, and returns what Anna is told in some time.
func (g *shore) aim(it *world.Item, wait time.Duration, point func()) string {
	g.anna.Use(it)
	g.anna.Journal()
	point()
	g.Advance(wait)
	return g.anna.Journal()
}

func (g *shore) fish(water *world.Item) string {
	return g.aim(g.pole, cast, func() { g.anna.Target(water) })
}

// fishAnew casts into a new source, a tile on from the last.
func (g *shore) fishAnew(kind string) string {
	g.anna.Teleport(g.anna.Near(0, 1))
	water := g.NewItem(kind, 1, g.anna.Near(2, 0))
	defer water.Delete()
	return g.fish(water)
}

func (g *shore) creatures() []*world.Mobile {
	return slices.DeleteFunc(slices.Collect(g.World().Mobiles()), func(m *world.Mobile) bool { return m.Account() != nil })
}

func (g *shore) count(kind string) int { return goods.Count(g.me.Backpack(), kind) }

// The made-up sea lies east of a straight coast, along which the water is statics. A pond lies inland.
var (
	sea   = image.Rect(1000, 960, 1080, 1080)
	beach = uo.Point{X: 999, Y: 1020}
	surf  = uo.Point{X: 1000, Y: 1020}
	swell = uo.Point{X: 1003, Y: 1020}
	pond  = uo.Point{X: 997, Y: 1020}
)

func newCoast(t *testing.T, set ...string) *shore {
	water := clientfiles.Wet | clientfiles.Impassable
	files := shardtest.ClientFiles{
		Land: map[uo.Point]clientfiles.LandID{pond: 0xA8}, Statics: map[uo.Point]uo.Graphic{},
		LandTiles: map[clientfiles.LandID]clientfiles.LandTile{0xA8: {Flags: water}},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{0x1797: {Flags: water}},
	}
	for y := sea.Min.Y; y < sea.Max.Y; y++ {
		files.Statics[uo.Point{X: sea.Min.X, Y: y}] = 0x1797
		for x := sea.Min.X + 1; x < sea.Max.X; x++ {
			files.Land[uo.Point{X: x, Y: y}] = 0xA8
		}
	}
	g := newShore(t, append(set, files.Setting(t))...)
	g.anna.Teleport(world.Ground(g.me.Map(), beach))
	return g
}

func (g *shore) aimAt(it *world.Item, wait time.Duration, at uo.Point, static uo.Graphic) string {
	return g.aim(it, wait, func() { g.anna.TargetGround(at, static) })
}

func TestABankOfFishRunsOutAndReturns(t *testing.T) {
	g := newShore(t)
	water, caught := g.NewItem("resource.water", 1, g.anna.Near(4, 0)), 0
	for strings.Contains(g.fish(water), "You pull out") {
		caught++
	}
	require.True(t, caught >= 5 && caught <= 15, caught)
	require.Equal(t, "The fish don't seem to be biting here.", g.fish(water))
	g.Advance(15 * time.Minute)
	require.Empty(t, g.aim(g.pole, cast-time.Millisecond, func() { g.anna.Target(water) }))
	g.Advance(time.Millisecond)
	require.Contains(t, g.anna.Journal(), "You pull out")
	require.Contains(t, g.fish(g.NewItem("resource.water", 1, g.anna.Near(5, 0))), "too far")
}

func TestFishingIsLearntAndNotDoneFromTheSaddle(t *testing.T) {
	g := newShore(t, "skills.gain_rate=1000")
	g.me.SetSkill(uo.Fishing, 300)
	g.fishAnew("resource.water")
	require.Equal(t, 301, g.me.Skill(uo.Fishing).Value)
	horse := g.NewMobile("animal.horse", g.anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(horse, g.me))
	g.anna.Use(horse)
	require.Equal(t, "You cannot do that while riding.", g.fishAnew("resource.water"))
}

func TestTheClientsFilesHaveTheWater(t *testing.T) {
	g := newCoast(t)
	require.Contains(t, g.aimAt(g.pole, cast, swell, 0), "You pull out")
	require.Contains(t, g.aimAt(g.pole, cast, surf, 0x1797), "You pull out")
	require.Contains(t, g.aimAt(g.pole, cast, pond, 0), "You pull out")
	require.Equal(t, "You cannot use the fishing pole on that.", g.aimAt(g.pole, cast, uo.Point{X: 998, Y: 1021}, 0))
}

func TestWhatIsCaughtFollowsSkillAndDepth(t *testing.T) {
	for _, c := range []struct {
		water         string
		points, casts int
		want          map[string]float64 // by what is told
	}{
		{"resource.deep_water", 0, 300, map[string]float64{"small": 0.05, "foot": 0.19}},
		{"resource.water", 100, 400, map[string]float64{"small": 0.01, "foot": 0.01}},
		{"resource.deep_water", 100, 1000, map[string]float64{"small": 0.01, "foot": 0.01, "big": 0.005, "serpent": 0.015}},
	} {
		t.Run(fmt.Sprint(c.water, c.points), func(t *testing.T) {
			g := newShore(t)
			harvest.RulesOf(g.World()).Chance = func(harvest.Swing) float64 { return 1 }
			g.me.SetSkill(uo.Fishing, 10*c.points)
			var told strings.Builder
			carried := map[string]bool{}
			for range c.casts {
				told.WriteString(g.fishAnew(c.water))
				for _, serpent := range g.creatures() {
					require.Equal(t, g.me, combat.Opponent(serpent))
					for it := range serpent.Backpack().Contents() {
						carried[it.Kind().ID] = true
					}
					serpent.Delete()
				}
				if big := firstOf(g.me.Backpack(), "sea.big_fish"); big != nil {
					require.Contains(t, g.anna.Tooltip(big), "Caught by Anna")
				}
				g.emptyPack()
			}
			for sort, pattern := range map[string]string{"small": "prized|wondrous|rare|peculiar", "foot": "boots|sandals|shoes", "big": "big fish", "serpent": "Uh oh"} {
				want := c.want[sort] * float64(c.casts)
				require.InDelta(t, want, len(regexp.MustCompile(pattern).FindAllString(told.String(), -1)), 2*math.Sqrt(want), sort)
			}
			if c.want["serpent"] > 0 {
				require.Equal(t, map[string]bool{"sea.special_net": true, "map.treasure_1": true, "sea.message_in_a_bottle": true}, carried)
			}
		})
	}
}

func firstOf(container *world.Item, prefix string) *world.Item {
	for it := range container.Contents() {
		if strings.HasPrefix(it.Kind().ID, prefix) {
			return it
		}
	}
	return nil
}

// ServUO#947: a fisher was told of a catch that never reached the backpack.
func TestAFullBackpackIsToldOfNoCatchAndCostsTheBankNothing(t *testing.T) {
	g := newShore(t)
	water := g.NewItem("resource.water", 1, g.anna.Near(2, 0))
	for g.me.Backpack().Count() < 125 {
		g.anna.Give("tool.scribes_pen", 1)
	}
	for range 16 {
		require.Equal(t, "Your backpack cannot hold that.", g.fish(water))
	}
}

// ServUO#1126: on some facets fish weighed nothing, and were cut into one steak.
func TestFishAreCutIntoSteaksOnEachFacet(t *testing.T) {
	g := newShore(t)
	for on := range g.World().Maps() {
		g.anna.Teleport(world.Ground(on, uo.Point{X: 500, Y: 500}))
		for g.emptyPack(); g.count("food.fish") == 0; {
			g.fishAnew("resource.water")
		}
		fish, knife := firstOf(g.me.Backpack(), "food.fish"), g.anna.Give("weapon.dagger", 1)
		require.InDelta(t, 1, fish.Weight(), 0)
		for _, it := range []*world.Item{fish, g.anna.Give("sea.big_fish", 1)} {
			g.aim(knife, time.Second, func() { g.anna.Target(it) })
		}
		require.Equal(t, 14, g.count("food.raw_fish_steak"), on)
	}
}

func TestMagicFishGiveFivePointsForAMinute(t *testing.T) {
	g := newShore(t)
	for kind, stat := range map[string]uo.Stat{"sea.prized_fish": uo.Int, "sea.wondrous_fish": uo.Dex, "sea.truly_rare_fish": uo.Str} {
		g.anna.Use(g.anna.Give(kind, 1))
		g.anna.Use(g.anna.Give(kind, 1))
		require.Equal(t, 1, g.count(kind), "the second is not wasted")
		g.Advance(59 * time.Second)
		require.Equal(t, g.me.BaseStat(stat)+5, g.me.Stat(stat))
		g.Advance(time.Second)
		require.Equal(t, g.me.BaseStat(stat), g.me.Stat(stat))
	}
	g.me.SetStat(uo.Dex, 50)
	g.me.SetVital(uo.Stamina, 1)
	g.anna.Use(g.anna.Give("sea.peculiar_fish", 1))
	require.Equal(t, 11, g.me.Vital(uo.Stamina))
}

func TestANetCallsUpMonstersFromTheSeaAndNotFromAPond(t *testing.T) {
	g := newCoast(t)
	kinds, counts := map[string]bool{}, map[int]bool{}
	for range 20 {
		net := g.anna.Give("sea.special_net", 1)
		require.Equal(t, "You can only use this net in deep water!", g.aimAt(net, 0, pond, 0))
		require.Contains(t, g.aimAt(net, 15*time.Second, swell, 0), "tears the net")
		require.True(t, net.Deleted())
		counts[len(g.creatures())] = true
		for _, m := range g.creatures() {
			kinds[m.Kind().ID] = true
			require.True(t, !m.Kind().SwimsOnly || m.Position().X >= sea.Min.X, "%v is on land", m)
			require.Equal(t, g.me, combat.Opponent(m))
			m.Delete()
		}
	}
	require.Equal(t, map[int]bool{1: true, 2: true, 3: true}, counts)
	require.Len(t, kinds, 4)
}

func TestWithEightOpenSidesDeepWaterTakesAShip(t *testing.T) {
	g := newCoast(t, "fishing.open_sides=8")
	net := g.anna.Give("sea.special_net", 1)
	require.Contains(t, g.aimAt(net, 0, swell, 0), "only use this net in deep water")
	g.anna.Teleport(g.anna.Near(40, 0))
	require.Contains(t, g.aimAt(net, 0, g.anna.Near(3, 0).Point(), 0), "You plunge the net")
}

func TestACrashKeepsTheNetAndMonstersLeaveAfterAnHour(t *testing.T) {
	g := newShore(t)
	net, water := g.anna.Give("sea.special_net", 1), g.NewItem("resource.deep_water", 1, g.anna.Near(6, 0))
	g.aim(net, 14*time.Second, func() { g.anna.Target(water) })
	g.Crash()
	g.Start()
	g.anna = g.Join("Anna")
	g.Advance(time.Minute)
	require.Empty(t, g.creatures())
	g.aim(g.Item(net), 15*time.Second, func() { g.anna.Target(g.Item(water)) })
	g.anna.Teleport(g.anna.Near(0, 200))
	g.Restart()
	g.Advance(59 * time.Minute)
	require.NotEmpty(t, g.creatures())
	g.Advance(time.Minute)
	require.Empty(t, g.creatures())
}

func (g *shore) read(message *world.Item) string {
	g.anna.Use(message)
	defer g.anna.CloseGump()
	return g.anna.Gump().Text()
}

// ServUO#957: fishing at a wreck filled the backpack with nameless items, and the chest never came.
func TestAnSOSBringsFlotsamAndThenOneChest(t *testing.T) {
	for level := 1; level <= 3; level++ {
		t.Run(strconv.Itoa(level), func(t *testing.T) {
			g := newShore(t)
			message := g.anna.Give(fmt.Sprint("sea.sos_", level), 1)
			require.Contains(t, g.read(message), "any water")
			var chest *world.Item
			world.On(g.World(), func(e *world.Placed) {
				if e.Item.Is("sea.sunken_chest") {
					chest = e.Item
				}
			})
			for i := 0; !message.Deleted(); i++ {
				require.Less(t, i, 60)
				require.Regexp(t, "shipwreck|cap|hat|heavy chest", g.fishAnew("resource.water"))
			}
			require.Equal(t, []int{1000 * level, 1}, []int{goods.Count(chest, goods.GoldKind), goods.Count(chest, "sea.special_net")})
			require.True(t, chest.Within(g.me.Backpack()) || chest.Place() == g.me.Feet())
			require.NotRegexp(t, "shipwreck|chest", g.fishAnew("resource.water"))
		})
	}
}

func TestABottleHoldsAnSOSWhoseWreckIsFishedFromTheShore(t *testing.T) {
	g := newCoast(t)
	bottle := g.anna.Give("sea.message_in_a_bottle", 1)
	g.anna.Use(bottle)
	require.True(t, bottle.Deleted())
	message := firstOf(g.me.Backpack(), "sea.sos_")
	require.NotContains(t, g.aimAt(g.pole, cast, swell, 0), "shipwreck", "it has not been read")
	text := g.read(message)
	require.Regexp(t, `(4[7-9]|5\d)° \d+'N, (1[7-9]|2[0-2])° \d+'W, in Felucca`, text)
	g.Restart()
	g.anna, g.pole, message = g.Join("Anna"), g.Item(g.pole), g.Item(message)
	require.Equal(t, text, g.read(message))

	on := g.anna.Mobile.Map()
	require.NoError(t, fishing.SetWreck(message, on, uo.Point{X: beach.X + 61, Y: beach.Y}))
	require.NotRegexp(t, "shipwreck|cap|hat|chest", g.aimAt(g.pole, cast, swell, 0))
	require.NoError(t, fishing.SetWreck(message, on, uo.Point{X: beach.X + 60, Y: beach.Y}))
	require.Regexp(t, "shipwreck|cap|hat|chest", g.aimAt(g.pole, cast, swell, 0))
	require.ErrorIs(t, fishing.SetWreck(g.pole, on, beach), fishing.ErrNoSOS)
}
