package skills_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// pupil has Swordsmanship 50, Tactics 30 and Healing 20, and the stats 50, 30 and 10.
func pupil(t *testing.T, set ...string) (*shardtest.Shard, *shardtest.Player) {
	s := shardtest.Options{Set: set}.New(t, followers.Plugin(), arms.Plugin(), skills.Plugin())
	return s, s.Join("Anna")
}

func practise(m *world.Mobile, s uo.Skill, times int) (successes int) {
	for range times {
		if skills.Check(m, s, 0, 120) {
			successes++
		}
	}
	return successes
}

func TestACheckSucceedsInProportionAndTeachesOnlyWhileItIsAChallenge(t *testing.T) {
	_, anna := pupil(t)
	m := anna.Mobile
	for range 100 {
		require.False(t, skills.Check(m, uo.Tactics, 30.1, 100))
		require.True(t, skills.Check(m, uo.Tactics, 0, 30))
	}
	m.SetSkillLock(uo.Tactics, uo.Locked)
	require.InDelta(t, 1000, practise(m, uo.Tactics, 4000), 90)
	require.InDelta(t, 30, skills.Value(m, uo.Tactics), 0)

	// ((600/700 + 0.5)/2 + 0.5*0.5)/2
	require.InDelta(t, 0.4643, skills.RulesOf(m.World()).GainChance(skills.Trial{By: m, Skill: uo.Swordsmanship, Chance: 0.5, Success: true}), 0.0001)
	practise(m, uo.Mining, 25)
	require.Greater(t, skills.Value(m, uo.Mining), 4.0, "a novice gains from every try")
}

func TestGainKeepsToTheCapsAndFollowsTheLocks(t *testing.T) {
	s, anna := pupil(t, "skills.total_cap=150", "skills.stat_cap=95", "skills.stat_delay=0s")
	m := anna.Mobile
	practise(m, uo.Mining, 20000)
	require.InDelta(t, 50, skills.Value(m, uo.Mining), 0)
	require.Equal(t, 95, m.Stat(uo.Str)+m.Stat(uo.Dex)+m.Stat(uo.Int))

	anna.Send(&packet.SetSkillLock{Skill: uo.Swordsmanship, Lock: uo.LockDown}, &packet.SetSkillLock{Skill: uo.Healing, Lock: uo.LockDown},
		&packet.SetStatLock{Stat: uo.Dex, Lock: uo.LockDown})
	practise(m, uo.Mining, 50000)
	s.Restart()
	m = s.Mobile(m)
	require.Equal(t, []int{1000, 300, 200, 0}, []int{m.Skill(uo.Mining).Value, m.Skill(uo.Tactics).Value, m.Skill(uo.Swordsmanship).Value, m.Skill(uo.Healing).Value})
	require.Equal(t, []int{75, 10, 10}, []int{m.Stat(uo.Str), m.Stat(uo.Dex), m.Stat(uo.Int)})
}

func TestAStatGainsOnceInItsDelay(t *testing.T) {
	s, anna := pupil(t)
	for want := 51; want < 54; want++ {
		practise(anna.Mobile, uo.Mining, 2000)
		anna.Mobile.SetSkill(uo.Mining, 0)
		require.Equal(t, want, anna.Mobile.Stat(uo.Str))
		s.Advance(15 * time.Minute)
	}
}

func TestAnEffectCountsInASkillButIsNotLearnt(t *testing.T) {
	s, anna := pupil(t)
	m := anna.Mobile
	m.SetSkill(uo.Hiding, 400)
	effects.Lay(m, effects.Effect{Source: "test", Duration: time.Minute, Bonus: effects.Bonus{Skills: map[uo.Skill]int{uo.Hiding: 60}}})
	require.InDelta(t, 100, skills.Value(m, uo.Hiding), 0)
	require.NoError(t, skills.Use(m, uo.Hiding))
	require.True(t, m.Hidden())
	s.Advance(time.Minute + time.Second)
	require.InDelta(t, 40, skills.Value(m, uo.Hiding), 0)
}

func TestHidingLastsUntilAStepOrAWord(t *testing.T) {
	s, anna := pupil(t)
	bruno := s.Join("Bruno")
	anna.Mobile.SetSkill(uo.Hiding, 1000)
	seen := func() (ok bool) {
		bruno.See(func(p *client.Picture) { _, ok = p.Mobile(anna.Mobile.Serial()) })
		return ok
	}
	for _, slip := range []func(){func() { anna.Walk(uo.East, 1) }, func() { anna.Say("psst") }} {
		anna.Send(&packet.UseSkill{Skill: uo.Hiding}, &packet.UseSkill{Skill: uo.Anatomy})
		require.Equal(t, "You have hidden yourself well.\nYou must wait a few moments to use another skill.", anna.Journal())
		s.Advance(10 * time.Second)
		require.False(t, seen())
		slip()
		require.True(t, seen())
		require.Contains(t, anna.Journal(), "You have been revealed!")
	}
	require.Equal(t, "psst", bruno.Journal())
}

func TestAnatomyTellsAGrandmasterTheTruth(t *testing.T) {
	s, anna := pupil(t)
	anna.Mobile.SetSkill(uo.Anatomy, 1000)
	anna.Send(&packet.UseSkill{Skill: uo.Anatomy})
	anna.Target(s.Join("Bruno").Mobile)
	anna.Send(&packet.UseSkill{Skill: uo.Tactics}, &packet.UseSkill{Skill: 200})
	require.Equal(t, "Whom will you examine?\nThat one looks strong and fairly nimble. It has 100% of its stamina.\n"+
		"That skill works by itself when you fight.\nThere is no such skill.", anna.Journal())
}

func TestMeditationDoublesManaAndPlateHindersIt(t *testing.T) {
	s, anna := pupil(t)
	m := anna.Mobile
	m.SetStat(uo.Int, 100)
	m.SetSkill(uo.Meditation, 1000)
	regained := func(before func()) int {
		m.SetVital(uo.Mana, 100)
		require.False(t, skills.SpendMana(m, 101))
		require.True(t, skills.SpendMana(m, 70))
		before()
		s.Advance(20 * time.Second)
		return m.Vital(uo.Mana) - 30
	}
	meditate := func() { anna.Send(&packet.UseSkill{Skill: uo.Meditation}) }
	require.Equal(t, 20, regained(func() {}))
	require.Equal(t, 40, regained(meditate))
	require.Equal(t, 20, regained(func() { meditate(); anna.Walk(uo.East, 1) }))
	require.Contains(t, anna.Journal(), "You stop meditating.")
	require.Equal(t, 4, regained(func() { s.NewItem("armour.plate_chest", 1, world.WornBy(m)) }))
	regained(func() { s.NewItem("weapon.katana", 1, world.WornBy(m)); meditate() })
	require.Equal(t, "Your hands must be free to meditate.", anna.Journal())
}
