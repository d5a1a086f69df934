package arena_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/arena"
	"github.com/uokit/uokit/net/uo"
)

func TestTheArenaOpensOnSaturdaysAndPaysTheLastOneIn(t *testing.T) {
	s := shardtest.Options{Set: []string{"shard.time_zone=America/New_York", "arena.prize=500"}}.New(t, goods.Plugin(), money.Plugin(), arena.Plugin())
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	require.Equal(t, 14, anna.Walk(uo.East, 20))
	require.Equal(t, "The arena opens on Saturday at five.", anna.Journal())

	s.AdvanceTo(time.Date(2025, time.January, 4, 22, 0, 1, 0, time.UTC))
	require.Equal(t, 3, anna.Walk(uo.East, 3))
	anna.DropAt(anna.Give("food.apple", 1), anna.Mobile.Position())
	require.Equal(t, "The arena is open!\nNo littering in the arena.", anna.Journal())

	s.Restart()
	anna = s.Join("Anna")
	s.Advance(time.Hour)
	require.Equal(t, "Anna has won in the arena.", anna.Journal())
	require.Equal(t, money.Funds{Pack: 500}, money.FundsOf(anna.Mobile))
	require.Nil(t, anna.Mobile.Region())

	s.Advance(7 * 24 * time.Hour)
	require.Equal(t, "The arena is open!\nThe arena closes with no winner.", anna.Journal())
}
