package skills_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestEachButtonSaysSomething(t *testing.T) {
	focus := engine.Plugin{Name: "focus", After: []string{skills.Name}, Configure: func(s *engine.Setup) error {
		skills.Hint(s, uo.Focus, "It works by itself.")
		return nil
	}}
	s := shardtest.New(t, standard.Plugin(), focus)
	anna, told := s.Join("Anna"), map[uo.Skill]string{}
	for skill := range uo.Skill(uo.SkillCount) {
		s.Advance(time.Minute)
		anna.Journal()
		anna.Send(&packet.UseSkill{Skill: skill})
		told[skill] = anna.Journal()
		require.True(t, told[skill] != "" || len(anna.Gumps()) > 0, skill)
		if skill >= uo.Necromancy && skill != uo.Focus {
			require.Equal(t, "This shard lacks the skill "+skill.String()+".", told[skill])
		}
	}
	require.Equal(t, "Use a pickaxe or a shovel on rock.", told[uo.Mining])
	require.Equal(t, "It works by itself.", told[uo.Focus])
}

func TestAnAuthorsUseWinsEvenIfItsPluginRunsFirst(t *testing.T) {
	own := engine.Plugin{Name: "own", Needs: []string{skills.Name}, Configure: func(s *engine.Setup) error {
		skills.Handle(s, uo.Stealing, func(m *world.Mobile) time.Duration {
			m.Tell("Mine.")
			return 0
		})
		return nil
	}}
	anna := shardtest.New(t, own, standard.Plugin()).Join("Anna")
	anna.Journal()
	anna.Send(&packet.UseSkill{Skill: uo.Stealing})
	require.Equal(t, "Mine.", anna.Journal())
}
