package staff_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestMove(t *testing.T) {
	s := boot(t)
	gm, anna := join(s, "Gwen", world.AccessGameMaster), s.Join("Anna")
	lamp := s.NewItem("light.brass_lamp", 1, gm.Near(1, 0))
	aimAt(gm, lamp, "[move")
	gm.TargetGround(gm.Near(4, 4).Point(), 0)
	require.Equal(t, gm.Near(4, 4), lamp.Place())

	require.Contains(t, say(gm, "[area move"), "needs a place")
	require.Contains(t, sweepArea(gm, "[area move 10 20 where lantern confirm"), "Done for 1 target.")
	require.Equal(t, uo.Point{X: 10, Y: 20}, lamp.Position())

	anna.Quit()
	require.Contains(t, s.Command("on Anna move"), "terminal has no cursor")
	require.Contains(t, s.Command("on Anna move 99999 1"), "is not on Felucca")
	require.Contains(t, s.Command("on Anna move nowhere"), "is no place")
	require.Contains(t, s.Command("on Anna move 7 8 9 trammel"), "to (7, 8, 9) Trammel")
	require.Equal(t, world.Ground(s.World().Map("Trammel"), uo.Point{X: 7, Y: 8, Z: 9}), s.Join("Anna").Mobile.Feet())
}

func TestMoveChecksAgainAtItsSecondCursor(t *testing.T) {
	s := boot(t)
	gm, anna := join(s, "Gwen", world.AccessGameMaster), s.Join("Anna")
	home := anna.Mobile.Feet()
	for _, ranks := range [][2]world.Access{{world.AccessGameMaster, world.AccessGameMaster}, {world.AccessCounselor, world.AccessPlayer}} {
		anna.Mobile.Account().SetAccess(world.AccessPlayer)
		say(gm, "[on Anna move")
		gm.Mobile.Account().SetAccess(ranks[0])
		anna.Mobile.Account().SetAccess(ranks[1])
		gm.TargetGround(gm.Near(4, 4).Point(), 0)
		require.Equal(t, home, anna.Mobile.Feet())
	}
}

func TestInc(t *testing.T) {
	s := boot(t)
	gm, anna := join(s, "Gwen", world.AccessGameMaster), s.Join("Anna")
	lamp := s.NewItem("light.brass_lamp", 1, gm.Near(1, 0))
	require.Contains(t, aimAt(gm, lamp, "[inc z -5 graphic 0x10 oil +010"), "Z = -5, Graphic = 0xA35, oil = 10")
	require.Contains(t, sweepArea(gm, "[area inc z 2 where items confirm"), "Done for 1 target.")
	require.Equal(t, -3, lamp.Position().Z)
	anna.Mobile.SetSkill(uo.Magery, 1)
	require.Contains(t, s.Command("on Anna inc magery 0.2"), "Magery = 0.3")
	for args, want := range map[string]string{
		"": "write a property and an amount", "z": "write a property and an amount", "z NaN": "no number", "z 1e999999": "no number",
		"name 1": "Name is no number", "z 500": "from -128 to 127", "z 0.5": "from -128 to 127", "price 1": "may not change",
		"secret 1": "no property", "oil 9223372036854775807": "oil cannot be",
	} {
		require.Contains(t, strings.ToLower(say(gm, "[on "+idOf(lamp)+" inc "+args)), strings.ToLower(want), args)
	}
}

func TestWho(t *testing.T) {
	s := boot(t)
	helper, anna, boss := join(s, "Cora", world.AccessCounselor), s.JoinAs(shardtest.Login{Name: "Anna", Account: "private"}), join(s, "Boss", world.AccessAdministrator)
	boss.Mobile.SetHidden(true)
	anna.Mobile.SetName("<b>Anna")
	anna.Teleport(anna.Near(50, 0))
	for i := range 10 {
		s.Join("Zed " + string(rune('A'+i)))
	}
	say(helper, "[who")
	page := shown(t, helper, "who")
	require.Contains(t, page, "Who: 12 players")
	require.Contains(t, page, "<b>Anna")
	require.NotRegexp(t, "Boss|private|Zed J", page)
	helper.Press("Next")
	require.Contains(t, helper.Gump().Text(), "Zed J")
	helper.Type("Name", "ANN")
	helper.Press("Search")
	helper.Press("Open")
	require.NotContains(t, helper.Gump().Text(), "Kick")
	helper.Press("Go")
	require.Equal(t, anna.Mobile.Feet(), helper.Mobile.Feet())

	say(boss, "[who anna")
	boss.Press("Open")
	boss.Press("Squelch")
	require.Contains(t, shown(t, boss, "who-player"), "Unsquelch")
	boss.Press("Kick")
	boss.Press("Back")
	require.Contains(t, boss.Gump().Text(), "(has left)")
	require.Regexp(t, `^Boss \(0x\w+\), administrator hidden, \(.*\) Felucca\n1 player.$`, s.Command("who bo"))
}

func square(x, y int) []world.Area { return []world.Area{{Rectangle: image.Rect(x, y, x+10, y+10)}} }

func TestGoByNameAndByMenu(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, staff.Plugin(), regions.Plugin())
	for i, name := range []string{"Felucca", "Trammel"} {
		_, err := regions.Add(s.World().Map(name), name, regions.Spec{Name: "Old Cove", Areas: square(100, 100), Go: &uo.Point{X: 101, Y: 102, Z: i}})
		require.NoError(t, err)
	}
	s.Restart()
	helper := join(s, "Cora", world.AccessCounselor)
	start := helper.Mobile.Feet()
	cove := func(on string, z int) world.Place {
		return world.Ground(s.World().Map(on), uo.Point{X: 101, Y: 102, Z: z})
	}
	for _, trip := range []struct {
		name string
		to   world.Place
	}{{"old cove", cove("Felucca", 0)}, {"britain", start}, {"old cove trammel", cove("Trammel", 1)}, {"old cove", cove("Trammel", 1)}, {"an open field", start}} {
		say(helper, "[go "+trip.name)
		require.Equal(t, trip.to, helper.Mobile.Feet(), trip.name)
	}
	say(helper, "[go")
	require.Regexp(t, `(?s)3 places on Felucca.*An open field.*Britain.*Old Cove`, shown(t, helper, "go"))
	helper.Press("Trammel")
	helper.Press("Go", "Old Cove")
	require.Equal(t, cove("Trammel", 1), helper.Mobile.Feet())
	require.Contains(t, s.Log(), `name=go args="101 102 1 Trammel"`)
}

func TestTheMenuOfGoPagesTenThousandRegions(t *testing.T) {
	s := boot(t)
	for i := range 10_000 {
		_, err := s.World().Map("Felucca").AddRegion(world.RegionSpec{Name: fmt.Sprintf("Plot %04d", 9999-i), Areas: square(i%100*40, i/100*40)})
		require.NoError(t, err)
	}
	helper := join(s, "Cora", world.AccessCounselor)
	say(helper, "[go")
	s.Until(func() bool { return len(helper.Gumps()) > 0 })
	require.Contains(t, helper.Gump().Text(), "Page 1 of 1001")
	helper.Press("Last")
	helper.Press("Go", "Plot 9999")
	require.Equal(t, uo.Point{X: 5, Y: 5}, helper.Mobile.Position())
}

func TestAnAuthorsCommandTakesTheNameOfAStockOne(t *testing.T) {
	mine := engine.Plugin{Name: "mine", Configure: func(s *engine.Setup) error {
		engine.HandleCommand(s, engine.Command{Name: "skills", Aliases: []string{"who"}}, func(c *engine.Call, _ *engine.NoArgs) error {
			c.Reply("Mine.")
			return nil
		})
		return nil
	}}
	for _, plugins := range [][]engine.Plugin{{mine, staff.Plugin()}, {staff.Plugin(), mine}} {
		s := shardtest.New(t, plugins...)
		anna := s.Join("Anna")
		require.Equal(t, []string{"Mine.", "Mine."}, []string{say(anna, "[skills"), say(anna, "[who")})
		require.Contains(t, s.Command("on Anna skills"), "points in all")
	}
}
