package magic_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/magic"
)

func TestAnEnchantmentOfOnesOwnLastsItsTimeOrUntilDeath(t *testing.T) {
	g := tower(t)
	ward := magic.Enchantment{Icon: 0x3F6, Title: 1075814}
	ward.Lay(g.Mobile, time.Minute)
	g.s.Restart()
	m := g.s.Join("Anna").Mobile
	g.s.Advance(59 * time.Second)
	require.True(t, ward.On(m))
	g.s.Advance(2 * time.Second)
	require.False(t, ward.On(m))

	ward.Lay(m, time.Minute)
	ward.Lift(m)
	require.False(t, ward.On(m))
	ward.Lay(m, time.Minute)
	combat.Kill(m)
	require.False(t, ward.On(m))
}
