package creatures_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestWhoAttacksWhom(t *testing.T) {
	s, anna := start(t)
	red := hero(s, "Red")
	red.Mobile.SetNotoriety(uo.Murderer)
	who := func(id string) *world.Mobile {
		switch id {
		case "Anna":
			return anna.Mobile
		case "Red":
			return red.Mobile
		}
		return s.NewMobile(id, anna.Near(100, 0))
	}
	for _, c := range []struct {
		by, other string
		want      bool
	}{
		{"monster.orc", "Anna", true},
		{"monster.orc", "monster.ratman", false},
		{"monster.orc", "monster.savage", true},
		{"monster.ophidian_mage", "monster.terathan_drone", true},
		{"monster.terathan_drone", "monster.ophidian_mage", true},
		{"monster.wisp", "Red", false},
		{"monster.pixie", "Anna", false},
		{"monster.pixie", "Red", true},
		{"monster.pixie", "monster.orc", true},
		{"monster.pixie", "animal.hind", false},
	} {
		require.Equal(t, c.want, creatures.RulesOf(s.World()).Hostile(who(c.by), who(c.other)), "%+v", c)
	}
}

func TestTeamsFightAlsoAfterARestart(t *testing.T) {
	s, anna := start(t)
	a, b := s.NewMobile("monster.orc", anna.Near(20, 0)), s.NewMobile("monster.orc", anna.Near(21, 0))
	anna.Mobile.SetHidden(true)
	s.Advance(5 * time.Second)
	require.Nil(t, combat.Opponent(a))
	require.NoError(t, creatures.SetTeam(a, 1))
	s.Restart()
	s.Join("Anna").Mobile.SetHidden(true)
	s.Advance(3 * time.Second)
	require.Equal(t, s.Mobile(b), combat.Opponent(s.Mobile(a)))
}

func TestAPackOfOneMasterHitsHarder(t *testing.T) {
	s, anna := start(t)
	prey := s.NewMobile("monster.ogre_lord", anna.Near(5, 0))
	hunter := func(kind string, dx, dy int, tame bool) *world.Mobile {
		m := s.NewMobile(kind, anna.Near(5+dx, dy))
		if tame {
			require.NoError(t, followers.SetMaster(m, anna.Mobile))
		}
		require.NoError(t, combat.Attack(m, prey))
		return m
	}
	bite := func(by *world.Mobile) int {
		before := prey.Vital(uo.Hits)
		require.NoError(t, combat.Hurt(combat.Wound{Victim: prey, By: by, Amount: 20, Cause: combat.ByMelee}))
		return before - prey.Vital(uo.Hits)
	}
	wolf := hunter("animal.grey_wolf", 1, 0, true)
	wild := hunter("animal.grey_wolf", 1, 1, false)
	hunter("animal.grey_wolf", -1, 1, false)
	hunter("animal.cougar", 0, 1, true)
	require.Equal(t, []int{20, 20}, []int{bite(wolf), bite(wild)})
	hunter("animal.dog", -1, 0, true)
	hunter("animal.timber_wolf", 0, -1, true)
	require.Equal(t, 30, bite(wolf))
}

func TestCreaturesOfAKindDiffer(t *testing.T) {
	s, anna := start(t)
	names, hues, bodies := map[string]bool{}, map[uo.Hue]bool{}, map[uo.Body]bool{}
	for range 40 {
		bird := s.NewMobile("animal.bird", anna.Near(100, 0))
		names[bird.Name()], hues[bird.Hue()] = true, true
		bodies[s.NewMobile("monster.dragon", anna.Near(100, 0)).Body()] = true
	}
	require.Greater(t, len(names), 5)
	require.Greater(t, len(hues), 2)
	require.Equal(t, map[uo.Body]bool{0x0C: true, 0x3B: true}, bodies)
}
