package magic_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// sorcerer returns a creature that can cast any spell, and has no brain to choose one.
func (g mage) sorcerer() *world.Mobile {
	m := g.dummy()
	m.SetSkill(uo.Magery, 1100)
	return m
}

func (g mage) suffer(t *testing.T, from *world.Mobile, id string) {
	from.SetVital(uo.Mana, 100)
	require.NoError(t, magic.Cast(from, id, g.Mobile))
	g.s.Advance(incantation)
}

func TestReactiveArmorTakesBlowsUntilItIsWornOut(t *testing.T) {
	g := tower(t)
	g.Mobile.SetSkill(uo.Meditation, 500)
	g.invoke("reactive_armor") // (100 + 50 + 0) / 3 hit points
	dummy := g.dummy()
	blow := func(cause combat.Cause) []int {
		require.NoError(t, combat.Hurt(combat.Wound{By: dummy, Victim: g.Mobile, Amount: 20, Cause: cause}))
		g.s.Advance(50 * time.Millisecond)
		return []int{g.Mobile.Vital(uo.Hits), dummy.Vital(uo.Hits)}
	}
	require.Equal(t, []int{80, 1000}, blow(combat.ByMissile))
	require.Equal(t, []int{80, 996}, blow(combat.ByMelee))
	g = g.restart()
	dummy = g.s.Mobile(dummy)
	require.Equal(t, []int{80, 992}, blow(combat.ByMelee))
	require.Equal(t, []int{60, 992}, blow(combat.ByMelee))
	require.Contains(t, g.Journal(), "Your reactive armor spell has been nullified.")

	g.invoke("protection")
	require.Contains(t, g.Journal(), "The spell will not adhere")
	g.s.Advance(time.Minute)
	g.invoke("protection")
	g.invoke("magic_reflection")
	require.Contains(t, g.Journal(), "A defensive spell is in effect already.")
}

func TestProtectionSavesThreeSpellsOfFour(t *testing.T) {
	g := tower(t)
	for _, s := range []uo.Skill{uo.EvaluatingIntelligence, uo.Meditation, uo.Inscription} {
		g.Mobile.SetSkill(s, 1000)
	}
	g.invoke("protection")
	saved := 0
	for range 60 {
		g.s.Advance(time.Second)
		g.Send(&packet.CastSpell{Spell: greaterHeal})
		require.NoError(t, combat.Hurt(combat.Wound{Victim: g.Mobile, Amount: 1}))
		g.s.Advance(1300 * time.Millisecond)
		if g.Targeting() {
			saved++
			g.CancelTarget()
		}
	}
	require.InDelta(t, 45, saved, 9)
	ward, _ := effects.Find(g.Mobile, "magic.ward")
	require.InDelta(t, 200-60*2.3, ward.Duration.Seconds(), 1)
}

func TestMagicReflectionTurnsElevenCircles(t *testing.T) {
	g := tower(t)
	lich := g.sorcerer()
	g.invoke("magic_reflection") // 8 + 7 × (100 + 0) / 200
	g.suffer(t, lich, "energy_bolt")
	g.suffer(t, lich, "curse")
	require.Equal(t, []int{100, 100}, []int{g.Mobile.Vital(uo.Hits), g.Mobile.Stat(uo.Dex)})
	require.Less(t, lich.Vital(uo.Hits), 1000-40)
	require.Equal(t, 88, lich.Stat(uo.Dex))
	g.suffer(t, lich, "fireball")
	require.Less(t, g.Mobile.Vital(uo.Hits), 100, "one circle was left")
	require.False(t, effects.Has(g.Mobile, "magic.ward"))
}

func TestASpellBetweenTwoMirrorsTurnsOnceAndIsStillACrime(t *testing.T) {
	g := tower(t)
	bruno := g.s.Join("Bruno").Mobile
	bruno.SetStat(uo.Int, 100)
	bruno.SetVital(uo.Mana, 100)
	g.invoke("magic_reflection")
	require.NoError(t, magic.Cast(bruno, "magic_reflection", nil))
	g.s.Advance(incantation)
	g.invokeAt("paralyze", bruno)
	require.Equal(t, []bool{true, false, true}, []bool{g.Mobile.Frozen(), bruno.Frozen(), combat.IsCriminal(g.Mobile)})
}

func TestAidToAnAreaIsNoCrimeAndHelpsNoMonster(t *testing.T) {
	g := tower(t)
	friend, outlaw, far := g.s.Join("Bruno"), g.s.Join("Cleo"), g.s.Join("Dora")
	friend.Teleport(g.Near(2, 0))
	far.Teleport(g.Near(4, 0))
	combat.Incriminate(outlaw.Mobile)
	all := []*world.Mobile{g.Mobile, friend.Mobile, outlaw.Mobile, far.Mobile, g.s.NewMobile("dummy", g.Near(1, 0))}
	g.invoke("arch_cure")
	for _, m := range all {
		require.NoError(t, combat.Envenom(nil, m, combat.PoisonGreater))
	}
	g.Target(g.Mobile)
	for i, m := range all {
		require.Equal(t, i > 1, m.Poisoned(), i)
		combat.Cure(m)
	}
	g.invokeAt("arch_protection", g.Mobile)
	g.s.Advance(119 * time.Second)
	for i, m := range all {
		require.Equal(t, []int{11, 11, 0, 0, 0}[i], effects.Total(m).Armour, i)
	}
	require.False(t, combat.IsCriminal(g.Mobile))
	g.s.Advance(2 * time.Second)
	require.Zero(t, effects.Total(g.Mobile).Armour)
}
