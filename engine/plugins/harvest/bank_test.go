package harvest

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/uo"
)

func TestNothingIsKeptOfRegrownBanks(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, goods.Plugin(), arms.Plugin(), followers.Plugin(), skills.Plugin(), crafting.Plugin(), Plugin())
	st, anna := stateOf(s.World()), s.Join("Anna")
	anna.Mobile.SetSkill(uo.Lumberjacking, 1000)
	axe, tree := goods.Wear(anna.Mobile, "weapon.axe"), s.NewItem("resource.tree", 1, anna.Near(1, 0))
	for range 2 {
		s.Advance(2 * time.Second)
		anna.Use(axe)
		anna.Target(tree)
	}
	require.Equal(t, 1, st.banks().Len())
	anna.Mobile.Delete()
	s.Advance(41 * time.Minute)
	require.Zero(t, st.banks().Len())
}
