package cartography_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const digTime = 25 * time.Second

// decode returns a new map that Anna has decoded, and its site.
func (g *study) decode(level int) (*world.Item, cartography.Site) {
	it := g.anna.Give(fmt.Sprint("map.treasure_", level), 1)
	for range 100 {
		g.anna.Use(it)
		if site, ok := cartography.SiteOf(it); ok {
			return it, site
		}
	}
	g.t.Fatal(g.anna.Journal())
	return nil, cartography.Site{}
}

// hunt is decode, with Anna then on the tile west of the site.
func (g *study) hunt(level int) (*world.Item, cartography.Site) {
	it, site := g.decode(level)
	g.anna.Teleport(world.Ground(site.Map, site.At.Step(uo.West)))
	return it, site
}

// dig aims a new shovel at Anna's feet, and returns what she is told in some time.
func (g *study) dig(wait time.Duration) string {
	g.anna.Use(g.anna.Give("tool.shovel", 1))
	g.anna.Journal()
	g.anna.TargetGround(g.me.Position(), 0)
	g.Advance(wait)
	return g.anna.Journal()
}

func (g *study) chests() []*world.Item {
	return slices.DeleteFunc(slices.Collect(g.World().Items()), func(it *world.Item) bool { return !it.Is("treasure.chest") })
}

// slay deletes all creatures, and returns how many there were.
func (g *study) slay() (n int) {
	for _, m := range slices.Collect(g.World().Mobiles()) {
		if m.Account() == nil {
			m.Delete()
			n++
		}
	}
	return n
}

// openChest returns a chest of level 1 that Anna has dug up, without its lock and its trap.
func (g *study) openChest() *world.Item {
	g.hunt(1)
	g.dig(digTime)
	chest := g.chests()[0]
	fixtures.SetLocked(chest, false)
	traps.Disarm(chest)
	g.anna.Use(chest)
	return chest
}

func TestEachLevelHasItsSkillsItsGuardiansAndItsTreasure(t *testing.T) {
	for i, c := range []struct{ decode, pick, guardians int }{{0, 36, 0}, {41, 76, 4}, {51, 84, 4}, {61, 92, 4}, {70, 100, 4}} {
		level := i + 1
		t.Run(strconv.Itoa(level), func(t *testing.T) {
			g := newStudy(t)
			unread := g.anna.Give(fmt.Sprint("map.treasure_", level), 1)
			for tenths, want := range map[int]bool{10*c.decode - 1: level > 1, 10 * c.decode: false} {
				g.me.SetSkill(uo.Cartography, max(tenths, 0))
				g.anna.Use(unread)
				require.Equal(t, want, strings.Contains(g.anna.Journal(), "too difficult"))
			}
			unread.Delete()
			g.me.SetSkill(uo.Cartography, 1000)
			it, site := g.hunt(level)
			sheet := open(t, g.anna, it)
			require.InDelta(t, site.At.X, sheet.Area.Min.X+2*sheet.Pins[0].X, 2)
			require.InDelta(t, site.At.Y, sheet.Area.Min.Y+2*sheet.Pins[0].Y, 2)
			require.Equal(t, "You begin to dig.", g.dig(digTime-time.Millisecond))
			g.Advance(time.Millisecond)
			require.Equal(t, c.guardians, g.slay())
			require.Contains(t, g.anna.Tooltip(it), "completed")

			chest, sorts := g.chests()[0], map[string]int{}
			require.Equal(t, site.At, chest.Position())
			for it := range chest.Contents() {
				sort, _, _ := strings.Cut(it.Kind().ID, ".")
				sorts[sort] += it.Amount()
			}
			require.Equal(t, []int{1000 * level, 5 * level, 6 * level, 3 * level},
				[]int{sorts["coin"], sorts["scroll"], sorts["weapon"] + sorts["armour"] + sorts["shield"], sorts["gem"]})
			require.InDelta(t, 150*level, sorts["reagent"], float64(30*level))
			trap, _ := traps.Armed(chest)
			require.Equal(t, traps.Setting{Trap: "explosion", Level: level}, trap)
			for tenths, want := range map[int]bool{10*c.pick - 1: true, 10 * c.pick: false} {
				fixtures.SetLocked(chest, true)
				g.me.SetSkill(uo.Lockpicking, tenths)
				g.anna.Use(g.anna.Give("supply.lockpick", 1))
				g.anna.Target(chest)
				g.Advance(3 * time.Second)
				require.Equal(t, want, strings.Contains(g.anna.Journal(), "You do not see how"))
			}
		})
	}
}

func TestMiningWidensTheSearch(t *testing.T) {
	g := newStudy(t)
	for points, tiles := range map[int]int{50: 1, 51: 2, 81: 3, 100: 4} {
		g.me.SetSkill(uo.Mining, 10*points)
		it, site := g.decode(1)
		for miss, want := range map[int]string{9: "You cannot use the shovel on that.", tiles + 1: "no treasure seems to be here", 0: "standing on top", tiles: "You begin to dig."} {
			g.anna.Teleport(world.Ground(site.Map, uo.Point{X: site.At.X + miss, Y: site.At.Y}))
			require.Contains(t, g.dig(time.Second), want, points)
			g.anna.Walk(uo.South, 1)
			g.Advance(2 * time.Second)
		}
		it.Delete()
	}
	require.Empty(t, g.chests(), "a step ends a dig")
}

func TestAMapIsDugOnceAlsoAcrossACrash(t *testing.T) {
	g := newStudy(t)
	it, _ := g.hunt(1)
	for _, c := range []struct {
		wait   time.Duration
		chests int
	}{{digTime - time.Second, 0}, {digTime, 1}, {digTime, 1}} {
		g.dig(c.wait)
		g.Crash()
		g.Start()
		g.join()
		g.Advance(time.Minute)
		require.Len(t, g.chests(), c.chests)
	}
	g.anna.Use(g.Item(it))
	require.Contains(t, g.anna.Journal(), "already been found")
	g.Advance(3 * time.Hour)
	require.Empty(t, g.chests())
}

func TestAMapThatChangesHandsInMidDigGivesOneChestAndNeedsSkill(t *testing.T) {
	g := newStudy(t)
	it, _ := g.hunt(2)
	g.dig(digTime - time.Second)
	bruno := g.Join("Bruno")
	bruno.Teleport(g.me.Feet())
	require.NoError(t, it.MoveTo(world.Inside(bruno.Mobile.Backpack())))
	bruno.Use(it)
	require.Contains(t, bruno.Journal(), "no clue where to look")
	bruno.Mobile.SetSkill(uo.Cartography, 410)
	bruno.Choose(it, 6148)
	require.Contains(t, bruno.Journal(), "digging tool")
	pick := goods.Wear(bruno.Mobile, "weapon.pickaxe")
	bruno.Use(pick)
	bruno.TargetGround(g.me.Position(), 0)
	g.Advance(digTime)
	require.Len(t, g.chests(), 1)
	require.Equal(t, law.Criminal, law.Taking(g.me, g.chests()[0]))
}

func TestThePinOfATreasureMapCannotBeMoved(t *testing.T) {
	g := newStudy(t)
	it, _ := g.decode(1)
	before := open(t, g.anna, it)
	g.anna.Send(pin(it, packet.PinClear, 0, 0, 0))
	require.Contains(t, g.anna.Journal(), "You cannot plot a course on that.")
	require.Equal(t, before, open(t, g.anna, it))
}

func TestTheTreasureIsTheFinders(t *testing.T) {
	for facet, taken := range map[string]bool{"Felucca": true, "Trammel": false} {
		t.Run(facet, func(t *testing.T) {
			g := newStudy(t)
			g.anna.Teleport(world.Ground(g.World().Map(facet), g.me.Position()))
			chest, bruno := g.openChest(), g.Join("Bruno")
			items := slices.Collect(chest.Contents())
			gem := items[len(items)-1]
			g.anna.Drop(gem, g.me.Backpack())
			g.anna.Drop(gem, chest)
			require.Contains(t, g.anna.Journal(), "refuses to be filled")
			require.True(t, gem.Within(g.me.Backpack()))
			require.False(t, combat.IsCriminal(g.me))

			bruno.Teleport(g.me.Feet())
			bruno.Journal()
			bruno.Use(chest)
			require.NotEmpty(t, bruno.Journal())
			bruno.Send(&packet.Lift{Serial: items[0].Serial(), Amount: items[0].Amount()})
			require.Equal(t, []bool{taken, taken}, []bool{bruno.Mobile.Held() != nil, combat.IsCriminal(bruno.Mobile)})
			require.Empty(t, bruno.ContextMenu(chest))

			g.anna.Choose(chest, 6149)
			g.anna.Press("Okay")
			require.True(t, chest.Deleted())
		})
	}
}

func TestLootingStirsAFewMoreGuardiansAndNoEndlessSupply(t *testing.T) {
	g := newStudy(t)
	chest := g.openChest()
	items := chest.Count()
	for range 500 {
		for pile := range chest.Contents() {
			if pile.Is(goods.GoldKind) {
				require.NoError(t, g.me.Lift(pile, 1))
				require.NoError(t, g.me.Drop(g.me.Feet()))
				break
			}
		}
	}
	n := g.slay()
	require.True(t, n > 0 && n < items/2, n)
}

// ServUO#2750: a shard without Trammel still made maps that led there.
func TestATreasureIsOnAMapThatTheShardHas(t *testing.T) {
	g := newStudy(t, "shard.maps=Felucca,Ilshenar")
	g.anna.Teleport(world.Ground(g.World().Map("Ilshenar"), uo.Point{X: 500, Y: 500}))
	_, site := g.decode(1)
	require.Equal(t, "Felucca", site.Map.String())
}

// cover adds a region over a strip of the field.
func (g *study) cover(from, to int, hook world.Hook) {
	_, err := g.me.Map().AddRegion(world.RegionSpec{Areas: []world.Area{{Rectangle: image.Rect(from, 990, to, 1030)}}, Hooks: []world.Hook{hook}})
	require.NoError(g.t, err)
}

func TestSitesAreOnOpenLandOutsideTownsAndDungeons(t *testing.T) {
	files := shardtest.ClientFiles{
		Land: map[uo.Point]clientfiles.LandID{}, Statics: map[uo.Point]uo.Graphic{},
		LandTiles: map[clientfiles.LandID]clientfiles.LandTile{0xA8: {Flags: clientfiles.Wet | clientfiles.Impassable}},
	}
	for i := range 200 {
		files.Land[uo.Point{X: 1000 + i%10, Y: 1000 + i/10}] = 0xA8
		files.Statics[uo.Point{X: 1010 + i%10, Y: 1000 + i/10}] = 0x0500
	}
	g := newStudy(t, files.Setting(t))
	g.cover(1020, 1030, guards.Guarded(true))
	g.cover(1030, 1040, daylight.Dark())
	g.cover(1040, 1050, law.Local{Housing: law.Off}.Hook())
	for range 50 {
		it, site := g.decode(1)
		require.True(t, image.Pt(site.At.X, site.At.Y).In(image.Rect(1050, 1000, 1060, 1020)), site.At)
		it.Delete()
	}
	g.cover(1050, 1060, guards.Guarded(true))
	it := g.anna.Give("map.treasure_1", 1)
	g.anna.Use(it)
	require.Contains(t, g.anna.Journal(), "You fail to make anything of the map.")
}

func TestATreasureMovesFromUnderANewHouse(t *testing.T) {
	g := newStudy(t)
	it, site := g.hunt(1)
	g.anna.Teleport(g.anna.Near(0, 6))
	g.anna.Use(g.anna.Give("deed.small_brick_house", 1))
	g.anna.TargetGround(uo.Point{X: site.At.X, Y: site.At.Y + 4}, 0)
	require.Equal(t, "house", site.Map.RegionAt(site.At).Spec().Name)
	g.anna.Teleport(world.Ground(site.Map, site.At.Step(uo.West)))
	require.Contains(t, g.dig(digTime), "something is keeping it")
	g.anna.Use(it)
	require.Contains(t, g.anna.Journal(), "lies elsewhere")
	site, _ = cartography.SiteOf(it)
	require.Nil(t, site.Map.RegionAt(site.At))
}
