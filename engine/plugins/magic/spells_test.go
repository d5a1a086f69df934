package magic_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestTheDamageOfEachSpell(t *testing.T) {
	g := tower(t)
	magic.RulesOf(g.s.World()).Might = func(*magic.Casting, *world.Mobile) float64 { return 1 }
	for _, c := range []struct {
		id          string
		least, most int
	}{
		{"magic_arrow", 4, 7}, {"harm", 1, 15}, {"fireball", 10, 16}, {"lightning", 12, 20}, {"energy_bolt", 24, 41},
		{"explosion", 23, 44}, {"flamestrike", 27, 48}, {"chain_lightning", 27, 48}, {"meteor_swarm", 27, 48},
	} {
		dummy := g.dummy()
		g.Mobile.SetVital(uo.Mana, 100)
		require.NoError(t, magic.Cast(g.Mobile, c.id, dummy))
		g.s.Advance(2 * incantation)
		require.InDelta(t, float64(c.least+c.most)/2, 1000-dummy.Vital(uo.Hits), float64(c.most-c.least)/2, c.id)
		dummy.Delete()
	}
	require.Equal(t, 100, g.Mobile.Vital(uo.Hits))
}

func TestPoisonCureAndHealing(t *testing.T) {
	g := tower(t)
	m := g.Mobile
	g.cast(poison, m)
	require.Equal(t, combat.PoisonLesser, combat.PoisonOf(m))
	g.cast(heal, m)
	require.Contains(t, g.Journal(), "The poison must be cured first.")
	combat.Cure(m)
	g.chant(cure)
	require.NoError(t, combat.Envenom(nil, m, combat.PoisonGreater))
	g.Target(m)
	require.False(t, m.Poisoned())
	m.SetVital(uo.Hits, 10)
	g.cast(greaterHeal, m)
	require.InDelta(t, 10+45.5, m.Vital(uo.Hits), 4.5)
}

func TestABlessingAndItsIconOutlastARestartButNotDeath(t *testing.T) {
	g := tower(t)
	g.cast(agility, g.Mobile)
	g.cast(bless, g.Mobile)
	require.Equal(t, []int{111, 111}, []int{g.Mobile.Stat(uo.Str), g.Mobile.Stat(uo.Dex)}, "they do not add up")
	g.s.Advance(time.Minute)

	g = g.restart()
	icons := shardtest.Received[*packet.Buff](g.Player)
	require.Len(t, icons, 2)
	require.Equal(t, uint16(0x418), icons[1].Icon)
	require.InDelta(t, 61, icons[1].Duration.Seconds(), 1)
	g.s.Advance(62 * time.Second)
	require.Equal(t, 100, g.Mobile.Stat(uo.Str))

	g.cast(nightSight, g.Mobile)
	combat.Kill(g.Mobile)
	g.s.Advance(time.Second)
	lights, icons := shardtest.Received[*packet.PersonalLight](g.Player), shardtest.Received[*packet.Buff](g.Player)
	require.NotZero(t, lights[len(lights)-2].Level)
	require.Zero(t, lights[len(lights)-1].Level)
	require.True(t, icons[len(icons)-1].Remove)
}

func TestParalysisOutlastsARestartButNotAWound(t *testing.T) {
	g := tower(t)
	dummy := g.dummy()
	g.cast(paralyze, dummy)
	g = g.restart()
	dummy = g.s.Mobile(dummy)
	require.True(t, dummy.Frozen())
	g.cast(arrow, dummy)
	require.False(t, dummy.Frozen())
}

func TestFieldsBurnAndWallsBlockUntilTheyEnd(t *testing.T) {
	g := tower(t)
	items := g.s.World().Counts().Items
	g.chant(fireField)
	g.TargetGround(g.Near(1, 0).Point(), 0)
	g.chant(wall)
	g.TargetGround(g.Near(2, 0).Point(), 0)
	require.Equal(t, items+5+3, g.s.World().Counts().Items)

	g = g.restart()
	require.Equal(t, 1, g.Walk(uo.East, 2))
	g.s.Advance(2 * time.Second)
	require.InDelta(t, 93, g.Mobile.Vital(uo.Hits), 1, "two for the step, and two a second")
	g.Walk(uo.West, 1)
	for it := range g.Mobile.Map().Items(g.Near(1, 0).Point(), 0) {
		g.cast(dispelField, it)
		require.True(t, it.Deleted())
	}
	g.s.Advance(time.Minute)
	require.Equal(t, 2, g.Walk(uo.East, 2))
	require.Equal(t, items, g.s.World().Counts().Items)
}

func TestMarkRecallAndTeleport(t *testing.T) {
	g := tower(t)
	home, stone := g.Mobile.Position(), g.Give("magic.rune", 1)
	g.cast(recall, stone)
	require.Contains(t, g.Journal(), "That leads nowhere.")
	g.cast(mark, stone)
	g.Use(stone)
	g.Answer("<b>home")
	require.Contains(t, g.Tooltip(stone), "home (Felucca)")
	g.chant(teleport)
	g.TargetGround(uo.Point{X: home.X + 9, Y: home.Y, Z: 100}, 0)
	require.Equal(t, uo.Point{X: home.X + 9, Y: home.Y, Z: home.Z}, g.Mobile.Position())

	g = g.restart()
	stone, barred := g.s.Item(stone), true
	world.On(g.s.World(), func(e *travel.Attempt) {
		if barred && e.How == travel.Arrive {
			e.Deny("Barred.")
		}
	})
	g.cast(recall, stone)
	require.Contains(t, g.Journal(), "Barred.")
	barred = false
	combat.Incriminate(g.Mobile)
	g.cast(recall, stone)
	require.Contains(t, g.Journal(), "A criminal cannot escape")
	g.s.Advance(2 * time.Minute)
	g.cast(recall, stone)
	require.Equal(t, home, g.Mobile.Position())
}

func TestAMurdererChangesFacetOnlyToReachFelucca(t *testing.T) {
	g := tower(t)
	w, runes := g.s.World(), map[string]*world.Item{}
	for _, name := range []string{"Felucca", "Trammel"} {
		require.NoError(t, g.Mobile.Teleport(w.Map(name), uo.Point{X: 100, Y: 100}))
		runes[name] = g.Give("magic.rune", 1)
		g.cast(mark, runes[name])
	}
	murders.Set(g.Mobile, murders.Counts{Long: 5})
	g.cast(recall, runes["Trammel"])
	require.NotContains(t, g.Journal(), "Murderers cannot go there.", "one who is on the facet already")
	g.cast(recall, runes["Felucca"])
	g.cast(recall, runes["Trammel"])
	require.Contains(t, g.Journal(), "Murderers cannot go there.")
	require.Equal(t, "Felucca", g.Mobile.Map().String())

	murders.Set(g.Mobile, murders.Counts{})
	g.cast(recall, runes["Trammel"])
	require.Equal(t, "Trammel", g.Mobile.Map().String())
}

func TestResurrection(t *testing.T) {
	g := tower(t)
	g.Mobile.SetSkill(uo.Magery, 1100)
	bruno := g.s.Join("Bruno")
	g.cast(resurrection, bruno.Mobile)
	require.Contains(t, g.Journal(), "This spell does not work on that.")
	combat.Kill(bruno.Mobile)
	bruno.Send(&packet.WarMode{On: true})
	g.cast(resurrection, bruno.Mobile)
	bruno.Press("Yes")
	require.False(t, bruno.Mobile.Dead())
}

func TestASummonsEndsWhateverIsDoneWithIt(t *testing.T) {
	g := tower(t)
	summon := func() *world.Mobile {
		g.Mobile.SetSkill(uo.Magery, 1100)
		g.chant(earthElemental)
		require.Len(t, followers.Of(g.Mobile), 1)
		return followers.Of(g.Mobile)[0]
	}
	m, items := summon(), g.s.World().Counts().Items
	g.chant(daemon)
	require.Contains(t, g.Journal(), "You have too many followers")
	combat.Kill(m)
	require.Equal(t, items, g.s.World().Counts().Items, "it leaves no corpse")

	m = summon()
	followers.Release(m)
	require.True(t, m.Deleted())

	m = summon()
	g.s.NewMobile("townsfolk.stablemaster", g.Near(1, 0))
	g.Say("stable")
	g.Target(m)
	require.Contains(t, g.Journal(), "I cannot keep that here.")
	followers.Park(m)
	g.s.Advance(time.Minute)
	g = g.restart()
	require.NotNil(t, g.s.Mobile(m))
	g.s.Advance(50 * time.Second)
	require.Nil(t, g.s.Mobile(m))
}

func TestASummonsFightsForItsMaster(t *testing.T) {
	g := tower(t)
	g.Mobile.SetSkill(uo.Magery, 1100)
	dummy := g.dummy()
	g.chant(earthElemental)
	g.Say("all kill")
	g.Target(dummy)
	g.s.Advance(20 * time.Second)
	require.Less(t, dummy.Vital(uo.Hits), 1000)
}
