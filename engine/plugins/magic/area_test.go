package magic_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestEarthquakeTakesThreeFifthsWithinSevenTiles(t *testing.T) {
	g := tower(t)
	bystander := g.s.Join("Bruno").Mobile
	strong, weak, frail, far := g.s.NewMobile("dummy", g.Near(7, 0)), g.dummy(), g.dummy(), g.s.NewMobile("dummy", g.Near(8, 0))
	weak.SetVital(uo.Hits, 100)
	frail.SetVital(uo.Hits, 10)
	g.invoke("earthquake")
	require.Equal(t, []int{925, 40, 1000, 100}, []int{strong.Vital(uo.Hits), weak.Vital(uo.Hits), far.Vital(uo.Hits), g.Mobile.Vital(uo.Hits)})
	require.True(t, frail.Deleted())
	require.Equal(t, bystander.MaxVital(uo.Hits), bystander.Vital(uo.Hits))

	rule(t, g.Mobile.Feet(), law.Local{Guards: law.On})
	g.invoke("earthquake")
	require.Contains(t, g.Journal(), "You cannot cast this in town.")
	require.Equal(t, 925, strong.Vital(uo.Hits))
}

func TestMassCurseTouchesTheNearestFiftyAndNoInnocent(t *testing.T) {
	g := tower(t)
	bystander := g.s.Join("Bruno")
	bystander.Teleport(g.Near(4, 0))
	crowd := []*world.Mobile{g.s.NewMobile("dummy", g.Near(5, 0))}
	for range 50 {
		crowd = append(crowd, g.dummy())
	}
	g.invokeEast("mass_curse", 4)
	for i, m := range crowd {
		require.Equal(t, i > 0, effects.Has(m, "magic.curse"))
	}
	require.False(t, effects.Has(bystander.Mobile, "magic.curse"))
}

func TestMindBlastAndTheSpellsForMana(t *testing.T) {
	g := tower(t)
	dummy := g.dummy() // 150 of its strength counts, against 100
	magic.RulesOf(g.s.World()).Might = func(*magic.Casting, *world.Mobile) float64 { return 1 }
	g.invokeAt("mind_blast", dummy)
	require.Equal(t, 975, dummy.Vital(uo.Hits))
	dummy.SetStat(uo.Dex, 10)
	g.invokeAt("mind_blast", dummy)
	require.Equal(t, 930, dummy.Vital(uo.Hits))

	g.invoke("mana_vampire")
	dummy.SetVital(uo.Mana, 30)
	g.Target(dummy)
	require.Equal(t, []int{0, 90}, []int{dummy.Vital(uo.Mana), g.Mobile.Vital(uo.Mana)})
	g.invoke("mana_drain")
	dummy.SetVital(uo.Mana, 100)
	g.Target(dummy)
	require.Less(t, dummy.Vital(uo.Mana), 100)

	magic.RulesOf(g.s.World()).ResistChance = func(*magic.Casting, *world.Mobile) float64 { return 1 }
	g.invokeAt("mind_blast", dummy)
	require.Equal(t, 930-22, dummy.Vital(uo.Hits))
}

func TestFieldsParalyzeOnceAndPoison(t *testing.T) {
	g := tower(t)
	g.invokeEast("paralyze_field", 1)
	require.Equal(t, 1, g.Walk(uo.East, 2))
	g.s.Advance(25 * time.Second)
	require.True(t, g.Mobile.Frozen())
	g.s.Advance(3 * time.Second)
	require.Equal(t, 1, g.Walk(uo.East, 1), "standing in it does not freeze again")

	g.invokeEast("poison_field", 1)
	g.Walk(uo.East, 1)
	require.Equal(t, combat.PoisonRegular, combat.PoisonOf(g.Mobile))
}

func TestDispelAndMassDispelTakeOnlySummons(t *testing.T) {
	g := tower(t)
	magic.RulesOf(g.s.World()).ResistChance = func(*magic.Casting, *world.Mobile) float64 { return 0 }
	g.invoke("earth_elemental")
	g.invokeAt("dispel", followers.Of(g.Mobile)[0])
	require.Empty(t, followers.Of(g.Mobile))

	lich := g.sorcerer()
	require.NoError(t, magic.Cast(lich, "earth_elemental", nil))
	g.invoke("air_elemental")
	g.invokeEast("mass_dispel", -2)
	require.Empty(t, append(followers.Of(lich), followers.Of(g.Mobile)...))
	require.False(t, lich.Deleted())
}

func TestBladeSpiritsPickTheirOwnFoesAndTakeNoOrders(t *testing.T) {
	g := tower(t)
	bystander := g.s.Join("Bruno")
	bystander.Teleport(g.Near(2, 0))
	g.invokeEast("blade_spirits", 1)
	spirit := followers.Of(g.Mobile)[0]
	g.Say("all kill")
	if g.Targeting() {
		g.Target(bystander.Mobile)
	}
	g.s.Advance(5 * time.Second)
	require.Nil(t, combat.Opponent(spirit))
	dummy := g.dummy()
	g.s.Advance(10 * time.Second)
	require.Less(t, dummy.Vital(uo.Hits), 1000)
	require.False(t, combat.IsCriminal(g.Mobile))
}

func TestTelekinesisWorksDoorsAndLidsFromAfar(t *testing.T) {
	g := tower(t)
	door := g.s.NewItem("door.metal", 1, g.Near(0, 8))
	shut := door.Graphic()
	g.invokeAt("telekinesis", door)
	require.NotEqual(t, shut, door.Graphic())

	chest := g.s.NewItem("container.wooden_chest", 1, g.Near(8, 0))
	require.NoError(t, traps.Arm(chest, traps.Setting{Trap: "dart", Level: 1}))
	g.invokeAt("telekinesis", chest)
	_, armed := traps.Armed(chest)
	require.False(t, armed)
	require.Equal(t, 100, g.Mobile.Vital(uo.Hits))
	g.invokeAt("telekinesis", chest)
	require.Contains(t, g.Journal(), "The lid rises")
	g.invokeAt("telekinesis", g.s.NewItem("gem.amber", 1, g.Near(3, 0)))
	require.Contains(t, g.Journal(), "This spell does not work on that.")
}

func TestCreateFoodMakesOneThingToEat(t *testing.T) {
	g := tower(t)
	g.invoke("create_food")
	require.Equal(t, 1, g.count("food.apple")+g.count("food.bread"))
}
