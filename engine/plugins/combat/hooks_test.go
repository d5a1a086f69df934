package combat_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestHooksCanRefuseAidAndRevivalAndLetAGhostUseAThing(t *testing.T) {
	s, anna := fight(t)
	m, bruno, cursed := anna.Mobile, join(s, "Bruno"), true
	ouija, bag := s.NewItem("tool.saw", 1, anna.Near(1, 0)), s.NewItem("container.bag", 1, anna.Near(0, 1))
	curse := func(v *world.Veto) {
		if cursed {
			v.Deny("A curse forbids it.")
		}
	}
	world.On(s.World(), func(e *combat.Aid) { curse(&e.Veto) })
	world.On(s.World(), func(e *combat.Revive) { curse(&e.Veto) })
	world.On(s.World(), func(e *act.Haunt) { e.Allowed = e.Item == ouija })
	require.ErrorContains(t, combat.Help(bruno.Mobile, m), "A curse")
	require.ErrorContains(t, combat.Resurrect(m), "Only the dead")

	combat.Kill(m)
	require.NoError(t, m.Use(ouija))
	require.ErrorContains(t, m.Use(bag), "You are dead")
	require.ErrorContains(t, combat.Resurrect(m), "A curse")
	require.True(t, m.Dead())

	cursed = false
	require.NoError(t, combat.Help(bruno.Mobile, m))
	require.NoError(t, combat.Resurrect(m))
	require.Equal(t, 10, m.Vital(uo.Hits))
}
