package magic_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestIncognitoLastsTwoMinutesAndBarsPolymorph(t *testing.T) {
	g := tower(t)
	g.invoke("incognito")
	name := g.Mobile.ShownName()
	require.NotEqual(t, "Anna", name)
	g.invoke("polymorph")
	require.Contains(t, g.Journal(), "You cannot do that while you are disguised.")
	g = g.restart()
	g.s.Advance(115 * time.Second)
	require.Contains(t, g.s.Join("Bruno").Tooltip(g.Mobile), name)
	g.s.Advance(3 * time.Second)
	require.Equal(t, "Anna", g.Mobile.ShownName())
}

func TestPolymorphTakesAShapeForTwoMinutesOrUntilDeath(t *testing.T) {
	g := tower(t)
	own := g.Mobile.Looks()
	g.invoke("polymorph")
	for _, e := range g.Gump().Elements() {
		require.True(t, e.Bounds.In(image.Rect(0, 0, 640, 480)), e)
	}
	g.CloseGump()
	require.Empty(t, g.spent())

	g.invoke("polymorph")
	g.Press("Daemon")
	g.s.Advance(119 * time.Second)
	require.EqualValues(t, 9, g.Mobile.Looks().Body)
	g.s.Advance(2 * time.Second)
	require.Equal(t, own, g.Mobile.Looks())

	g.invoke("polymorph")
	g.Press("Chicken")
	combat.Kill(g.Mobile)
	require.NoError(t, combat.Resurrect(g.Mobile))
	require.Equal(t, own.Body, g.Mobile.Looks().Body)
}

// ServUO#4039: one could open the gump of Polymorph, take to the air, and then change shape, since nothing was checked again.
func TestPolymorphIsCheckedAgainWhenItsGumpIsAnswered(t *testing.T) {
	g := tower(t)
	g.invoke("polymorph")
	g.Mobile.SetFlying(true)
	g.Press("Orc")
	require.Contains(t, g.Journal(), "You must be on foot")
	require.True(t, g.Mobile.Humanoid())
	require.Empty(t, g.spent())
}

func TestInvisibilityLastsTwoMinutesOrUntilOneIsRevealed(t *testing.T) {
	g := tower(t)
	g.invokeAt("invisibility", g.Mobile)
	g = g.restart()
	g.s.Advance(118 * time.Second)
	require.True(t, g.Mobile.Hidden())
	g.s.Advance(3 * time.Second)
	require.False(t, g.Mobile.Hidden())

	g.invokeAt("invisibility", g.Mobile)
	g.Walk(uo.East, 1)
	g.s.Advance(time.Second)
	require.False(t, g.Mobile.Hidden() || effects.Has(g.Mobile, "magic.invisibility"))

	g.invokeAt("invisibility", g.Mobile)
	g.Mobile.SetSkill(uo.Hiding, 1000)
	g.Send(&packet.UseSkill{Skill: uo.Hiding})
	g.s.Advance(3 * time.Minute)
	require.True(t, g.Mobile.Hidden(), "the spell's end does not reveal one who has hidden by skill")

	g.invokeAt("invisibility", g.s.NewMobile("townsfolk.banker", g.Near(1, 0)))
	require.Contains(t, g.Journal(), "This spell does not work on that.")
}

// ServUO#2720: spells on an area did not reveal their victims, and one who died unseen stayed so after resurrection.
func TestTheInvisibleAreRevealedByAnAreaSpellAndByDeath(t *testing.T) {
	g := tower(t)
	dummy := g.dummy()
	g.invokeAt("invisibility", dummy)
	require.True(t, dummy.Hidden())
	g.invoke("earthquake")
	require.False(t, dummy.Hidden())

	g.invokeAt("invisibility", g.Mobile)
	combat.Kill(g.Mobile)
	require.NoError(t, combat.Resurrect(g.Mobile))
	require.False(t, g.Mobile.Hidden())
}

func TestRevealReachesSixTiles(t *testing.T) {
	g := tower(t)
	g.invokeAt("reveal", g.Mobile)
	require.Contains(t, g.Journal(), "No one is hidden there.")
	near, far := g.s.Join("Bruno"), g.s.Join("Cleo")
	near.Teleport(g.Near(6, 0))
	far.Teleport(g.Near(7, 0))
	near.Mobile.SetHidden(true)
	far.Mobile.SetHidden(true)
	g.invokeAt("reveal", g.Mobile)
	require.Equal(t, []bool{false, true}, []bool{near.Mobile.Hidden(), far.Mobile.Hidden()})
}

func TestNightSightLastsTwentyMinutesAndDoesNotDelayALogout(t *testing.T) {
	g := tower(t, instantLogout())
	g.invokeAt("night_sight", g.Mobile)
	sight, _ := effects.Find(g.Mobile, "magic.night_sight")
	require.InDelta(t, 20, sight.Duration.Minutes(), 0.1)
	g.Quit()
	g.s.Advance(time.Second)
	require.False(t, g.Mobile.InWorld())
}

// instantLogout makes every place an inn.
func instantLogout() engine.Plugin {
	return engine.Plugin{Name: "inn", Configure: func(s *engine.Setup) error {
		world.OnPriority(s.World(), -100, func(e *world.Disconnected) { e.LogoutDelay = 0 })
		return nil
	}}
}
