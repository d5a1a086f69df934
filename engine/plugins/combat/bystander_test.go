package combat_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
)

func TestABlastSparesTheInnocent(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna, bruno := s.Join("Anna").Mobile, s.Join("Bruno").Mobile
	require.True(t, combat.IsExposed(anna, anna))
	require.True(t, combat.IsExposed(nil, bruno))
	require.False(t, combat.IsExposed(anna, bruno))
	combat.Incriminate(bruno)
	require.True(t, combat.IsExposed(anna, bruno))
	combat.Kill(bruno)
	require.False(t, combat.IsExposed(anna, bruno))
}
