package standard_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestStartingGearSurvivesADeath(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	gear := slices.Collect(s.World().Items())
	require.Greater(t, len(gear), 5)
	combat.Kill(anna.Mobile)
	for _, it := range gear {
		require.Equal(t, !it.Is(goods.GoldKind), it.Carrier() == anna.Mobile, it)
	}
}

func TestACastersWeaponGoesToAFullPack(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	m := anna.Mobile
	for m.Backpack().Count() < 125 {
		anna.Give(junk, 1)
	}
	if held := m.Worn(uo.LayerOneHand); held != nil {
		held.Delete()
	}
	weapon := s.NewItem(sword, 1, world.WornBy(m))
	require.NoError(t, magic.Cast(m, "create_food", nil))
	require.True(t, weapon.Within(m.Backpack()))
}
