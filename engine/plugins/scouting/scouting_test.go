package scouting_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A wood is far from any inn. Anna is a grandmaster of the three skills, and Bruno stands beside her.
type wood struct {
	*shardtest.Shard
	anna, bruno *shardtest.Player
}

var scoutsSkills = []uo.Skill{uo.DetectingHidden, uo.Tracking, uo.Camping}

func start(t *testing.T, set ...string) *wood {
	t.Parallel()
	w := &wood{Shard: shardtest.Options{Set: append([]string{"skills.gain_rate=0"}, set...)}.New(t, standard.Plugin())}
	w.anna, w.bruno = w.Join("Anna"), w.Join("Bruno")
	w.anna.Teleport(world.Ground(w.World().Map("Felucca"), uo.Point{X: 1000, Y: 1000}))
	w.bruno.Teleport(w.anna.Near(1, 1))
	for _, s := range scoutsSkills {
		w.anna.Mobile.SetSkill(s, 1000)
	}
	w.anna.Journal()
	return w
}

func (w *wood) use(s uo.Skill) {
	w.Advance(10 * time.Second)
	w.anna.Journal()
	w.anna.Send(&packet.UseSkill{Skill: s})
}

func (w *wood) search(o world.Object) string {
	w.use(uo.DetectingHidden)
	w.anna.Target(o)
	return strings.TrimPrefix(w.anna.Journal(), "Where will you search?\n")
}

func (w *wood) track(sort string) {
	w.use(uo.Tracking)
	w.anna.Press(sort)
}

func (w *wood) still(kind string, dx int) *world.Mobile {
	m := w.NewMobile(kind, w.anna.Near(dx, 0))
	m.SetFrozen(true)
	return m
}

func (w *wood) arrows() (all []packet.QuestArrow) {
	for _, a := range shardtest.Received[*packet.QuestArrow](w.anna) {
		all = append(all, packet.QuestArrow{Shown: a.Shown, X: a.X, Y: a.Y})
	}
	return all
}

// fire returns the campfire near Anna, or nil.
func (w *wood) fire() *world.Item {
	for it := range w.anna.Mobile.Map().Items(w.anna.Mobile.Position(), 2) {
		if it.Is("camp.fire") {
			return it
		}
	}
	return nil
}

const nothing = "You can see nothing hidden there."

// ServUO/ServUO#3395: a grandmaster could not reveal one with 20 points of Hiding.
func TestASearchSetsSkillAgainstHiding(t *testing.T) {
	for _, c := range []struct{ hiding, tiles, least, most int }{{20, 10, 60, 60}, {20, 11, 0, 0}, {100, 1, 18, 44}, {121, 1, 0, 0}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			w, found := start(t), 0
			w.bruno.Teleport(w.anna.Near(c.tiles, 0))
			w.bruno.Mobile.SetSkill(uo.Hiding, 10*c.hiding)
			for range 60 {
				w.bruno.Mobile.SetHidden(true)
				require.Equal(t, w.search(w.anna.Mobile) == nothing, w.bruno.Mobile.Hidden())
				if !w.bruno.Mobile.Hidden() {
					found++
				}
			}
			require.True(t, found >= c.least && found <= c.most, found)
		})
	}
}

func TestASearchGivesAwayNeitherStaffNorGhostsNorTheSeeker(t *testing.T) {
	w := start(t)
	gina := w.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessCounselor})
	gina.Teleport(w.anna.Near(1, 0))
	gina.Mobile.SetHidden(true)
	w.anna.Mobile.SetHidden(true)
	combat.Kill(w.bruno.Mobile)
	require.Equal(t, nothing, w.search(w.anna.Mobile))
	require.True(t, gina.Mobile.Hidden() && w.bruno.Mobile.Hidden() && w.anna.Mobile.Hidden())
	w.track("Players")
	require.Empty(t, w.anna.Gumps())
}

func TestAnOwnerFindsAllInTheHouse(t *testing.T) {
	w := start(t)
	middle := w.anna.Near(0, 30)
	_, err := houses.Build(w.anna.Mobile, "deed.castle", middle)
	require.NoError(t, err)
	w.anna.Teleport(middle)
	w.bruno.Teleport(w.anna.Near(5, 0))
	w.anna.Mobile.SetSkill(uo.DetectingHidden, 0)
	w.bruno.Mobile.SetSkill(uo.Hiding, 1000)
	w.bruno.Mobile.SetHidden(true)
	w.search(w.anna.Mobile)
	require.False(t, w.bruno.Mobile.Hidden())
}

// modernuo/ModernUO#1294: the skill found neither the traps of dungeons nor those of containers.
func TestASearchFindsTraps(t *testing.T) {
	w := start(t)
	crate := w.NewItem("container.crate", 1, w.anna.Near(3, 0))
	require.Equal(t, nothing, w.search(crate))
	require.NoError(t, traps.Arm(crate, traps.Setting{Trap: "dart", Level: 1}))
	w.bruno.Journal()
	require.Equal(t, "[trapped]", w.search(crate))
	require.Empty(t, w.bruno.Journal())
	require.Equal(t, "[trapped]", w.search(w.NewItem("chest.treasure_2", 1, w.anna.Near(0, 2))))

	require.Equal(t, nothing, w.search(w.anna.Mobile))
	w.NewItem("trap.giant_spike", 1, w.anna.Near(8, 0))
	require.Equal(t, "[trapped]\nYou notice a trap.", w.search(w.anna.Mobile))
}

// TrueUO/TrueUO#1023: shopkeepers were listed among animals and monsters.
func TestTrackingListsTheNearestOfOneSort(t *testing.T) {
	w := start(t)
	names := map[string]string{
		"Animals": w.still("animal.cow", 60).Name(), "Monsters": w.still("monster.orc", 50).Name(),
		"People": w.still("townsfolk.banker", 40).Name(), "Players": "Bruno",
	}
	far := w.still("animal.goat", 61)
	for sort := range names {
		w.track(sort)
		shown := w.anna.Gump().Text()
		for other, name := range names {
			require.Equal(t, other == sort, strings.Contains(shown, name), "%s among %s", name, sort)
		}
		require.NotContains(t, shown, far.Name())
		w.anna.CloseGump()
	}
	for i := range 13 {
		w.still("animal.pig", 10+i).SetName("a pig with a name of some length")
	}
	w.track("Animals")
	require.Equal(t, 12, strings.Count(w.anna.Gump().Text(), "a pig"))
	for _, e := range w.anna.Gump().Elements() {
		require.True(t, e.Bounds.In(image.Rect(0, 0, 640, 480)), e)
	}
}

// TrueUO/TrueUO#991: the quarry was lost while it was still on the screen, and the arrow went on after the loss was told.
func TestTheArrowFollowsUntilTheQuarryIsLost(t *testing.T) {
	w := start(t)
	w.bruno.Mobile.SetHidden(true)
	follow := func() {
		w.bruno.Teleport(w.anna.Near(1, 1))
		w.track("Players")
		w.anna.Press("Bruno")
		require.Equal(t, []packet.QuestArrow{{Shown: true, X: 1001, Y: 1001}}, w.arrows())
	}
	follow()
	w.bruno.Teleport(w.anna.Near(120, 0))
	w.Advance(5 * time.Second)
	require.Equal(t, []packet.QuestArrow{{Shown: true, X: 1120, Y: 1000}}, w.arrows())
	w.bruno.Teleport(w.anna.Near(121, 0))
	w.Advance(5 * time.Second)
	require.Equal(t, "You have lost your quarry.", w.anna.Journal())
	require.Equal(t, []packet.QuestArrow{{}}, w.arrows())

	timed := func() bool {
		return slices.ContainsFunc(w.World().Timers(), func(c world.TimerCount) bool { return strings.Contains(fmt.Sprint(c), "scouting") })
	}
	for _, end := range []func(){func() { w.anna.Send(&packet.QuestArrowClick{RightButton: true}) }, w.anna.Quit} {
		require.False(t, timed())
		w.arrows()
		follow()
		require.True(t, timed())
		end()
	}
	require.False(t, timed())
}

func TestACampfireBurnsDownAlsoAcrossARestart(t *testing.T) {
	w := start(t)
	wood := w.anna.Give("supply.kindling", 2)
	w.anna.Mobile.SetSkill(uo.Camping, 0)
	w.anna.Use(wood)
	require.Equal(t, "You fail to ignite the campfire.", w.anna.Journal())
	w.anna.Mobile.SetSkill(uo.Camping, 1000)
	w.Advance(time.Second)
	w.anna.Use(wood)
	require.Equal(t, 1, wood.Amount())
	fire := w.fire()
	w.Advance(59 * time.Second)
	require.EqualValues(t, 0x0DE3, fire.Graphic())
	w.Restart()
	fire = w.Item(fire)
	w.Advance(30 * time.Second)
	require.EqualValues(t, 0x0DE9, fire.Graphic())
	w.Advance(10 * time.Second)
	require.EqualValues(t, 0x0DEA, fire.Graphic())
	w.Advance(2 * time.Second)
	require.True(t, fire.Deleted())
}

func TestABedrollInASecureCampLogsOutAtOnce(t *testing.T) {
	w := start(t)
	me, roll := w.anna.Mobile, w.anna.Give("camp.bedroll", 1)
	rest := func() string {
		w.anna.Use(roll)
		w.anna.Use(roll)
		return w.anna.Journal()
	}
	require.Contains(t, rest(), "on the ground first")
	w.anna.DropAt(roll, me.Position())
	w.anna.Use(w.anna.Give("supply.kindling", 1))
	w.Advance(29 * time.Second)
	require.Contains(t, rest(), "no secure camp")
	w.Advance(2 * time.Second)

	law.Accuse(w.bruno.Mobile)
	w.bruno.Use(roll)
	w.bruno.Use(roll)
	require.Contains(t, w.bruno.Journal(), "after a fight or a crime")

	rest()
	w.anna.Press("Yes")
	w.Advance(time.Second)
	require.False(t, me.InWorld())
	require.Equal(t, me, roll.Carrier())

	w.Join("Anna").Quit()
	w.Advance(time.Minute)
	require.True(t, me.InWorld(), "the next logout takes its time")
}

func TestEachSkillGains(t *testing.T) {
	w := start(t, "skills.gain_rate=1")
	for _, s := range scoutsSkills {
		w.anna.Mobile.SetSkill(s, 0)
	}
	w.search(w.anna.Mobile)
	w.track("Players")
	w.anna.Use(w.anna.Give("supply.kindling", 1))
	for _, s := range scoutsSkills {
		require.Positive(t, w.anna.Mobile.Skill(s).Value, s)
	}
}
