package creatures_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// specials collects the wounds that are neither blows, spells nor poison.
func specials(s *shardtest.Shard) *[]combat.Wound {
	var all []combat.Wound
	world.On(s.World(), func(e *combat.Harm) {
		if e.Cause == combat.ByOther && e.Amount > 0 {
			all = append(all, e.Wound)
		}
	})
	return &all
}

func attacker(a creatures.Attack) world.MobileKind {
	return creatures.Creature{ID: "beast", Body: 1, Hits: 500, Traits: []world.Trait{creatures.Attacks{a}}}.Kind()
}

func TestADragonBreathesByItsHealth(t *testing.T) {
	s, anna := start(t)
	wounds := specials(s)
	dragon := s.NewMobile("monster.dragon", anna.Near(8, 0))
	s.Advance(30 * time.Second)
	require.Equal(t, []combat.Wound{{Victim: anna.Mobile, By: dragon, Amount: 24, Element: uo.Fire}}, withoutBlame(*wounds))
	dragon.SetRegeneration(uo.Hits, time.Hour)
	dragon.SetVital(uo.Hits, 200)
	s.Advance(10 * time.Second)
	require.Len(t, *wounds, 2)
	require.Equal(t, 10, (*wounds)[1].Amount)

	anna.Mobile.SetHidden(true)
	s.Advance(time.Minute)
	require.Len(t, *wounds, 2)
}

func withoutBlame(wounds []combat.Wound) (bare []combat.Wound) {
	for _, w := range wounds {
		bare = append(bare, combat.Wound{Victim: w.Victim, By: w.By, Amount: w.Amount, Element: w.Element})
	}
	return bare
}

func TestABlowCanStunAndDrain(t *testing.T) {
	s, anna := start(t, attacker(creatures.Attack{When: creatures.Hit, Every: time.Minute, MinDamage: 30, Drains: true, Stuns: 5 * time.Second}))
	beast := s.NewMobile("beast", anna.Near(20, 0))
	beast.SetVital(uo.Hits, 300)
	require.NoError(t, combat.Hurt(combat.Wound{Victim: anna.Mobile, By: beast, Amount: 1, Cause: combat.ByMelee}))
	require.False(t, anna.Mobile.Frozen(), "she is out of its range")

	require.NoError(t, beast.Teleport(beast.Map(), anna.Near(1, 0).Point()))
	for range 2 {
		require.NoError(t, combat.Hurt(combat.Wound{Victim: anna.Mobile, By: beast, Amount: 1, Cause: combat.ByMelee}))
	}
	require.True(t, anna.Mobile.Frozen())
	require.Equal(t, 330, beast.Vital(uo.Hits), "once in a minute")
	s.Advance(6 * time.Second)
	require.False(t, anna.Mobile.Frozen())
}

func TestTwoThatAnswerBlowsDoNotEcho(t *testing.T) {
	s, anna := start(t, attacker(creatures.Attack{When: creatures.Struck, MinDamage: 7}))
	wounds := specials(s)
	a, b := s.NewMobile("beast", anna.Near(100, 0)), s.NewMobile("beast", anna.Near(101, 0))
	require.NoError(t, combat.Hurt(combat.Wound{Victim: b, By: a, Amount: 1, Cause: combat.ByMelee}))
	require.Equal(t, []combat.Wound{{Victim: a, By: b, Amount: 7}}, withoutBlame(*wounds))
}

func TestAnAnswerThatKillsTheStrikerLeavesTheWorldWhole(t *testing.T) {
	s, anna := start(t, attacker(creatures.Attack{When: creatures.Struck, MinDamage: 1000}))
	beast, wolf := s.NewMobile("beast", anna.Near(6, 6)), s.NewMobile("animal.dire_wolf", anna.Near(6, 7))
	anna.Mobile.SetHidden(true)
	require.NoError(t, combat.Attack(wolf, beast))
	s.Advance(time.Minute)
	require.True(t, wolf.Deleted())
	require.NoError(t, s.World().Check())
}

func TestABlastAtDeathStrikesFoesAlone(t *testing.T) {
	s, anna := start(t)
	wounds := specials(s)
	ghost, far := hero(s, "Ghost"), hero(s, "Far")
	combat.Kill(ghost.Mobile)
	far.Teleport(anna.Near(5, 0))
	s.NewMobile("monster.orc", anna.Near(0, 1))
	combat.Kill(s.NewMobile("monster.dull_copper_elemental", anna.Near(1, 0)))
	require.Len(t, *wounds, 1)
	require.Equal(t, anna.Mobile, (*wounds)[0].Victim)

	pet := s.NewMobile("monster.dull_copper_elemental", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(pet, far.Mobile))
	combat.Kill(pet)
	require.Len(t, *wounds, 1, "a pet spares bystanders")
}

func TestAnAttackThatCannotWorkIsRefused(t *testing.T) {
	require.ErrorContains(t, creatures.Attacks{{MinDamage: 5}}.Check(), "needs an Every")
	require.ErrorContains(t, creatures.Attacks{{When: creatures.Hit}}.Check(), "it does nothing")
}
